// Closes a menu on a touch elsewhere, or on Escape.

const menus = document.querySelectorAll(".menu");

document.addEventListener("click", (event) => {
  for (const menu of menus) menu.open &&= event.composedPath().includes(menu);
});
document.addEventListener("keydown", (event) => {
  for (const menu of menus) menu.open &&= event.key !== "Escape";
});
