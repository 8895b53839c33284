// Closes the page's menu on a touch elsewhere, or on Escape.

const menu = document.querySelector(".menu");

document.addEventListener("click", (event) => {
  if (menu && !event.composedPath().includes(menu)) menu.open = false;
});
document.addEventListener("keydown", (event) => {
  if (menu && event.key === "Escape") menu.open = false;
});
