// Closes a menu on a touch elsewhere, when the focus leaves it, or on Escape.

const menus = document.querySelectorAll(".menu");

document.addEventListener("click", (event) => {
  for (const menu of menus) menu.open &&= event.composedPath().includes(menu);
});
document.addEventListener("focusin", ({ target }) => {
  for (const menu of menus) menu.open &&= menu.contains(target);
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  target.closest(".menu")?.querySelector("summary").focus();
  for (const menu of menus) menu.open = false;
});
