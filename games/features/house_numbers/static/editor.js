// Keeps the editor's address up to date, so that a reload or the way back loses nothing.

const unsent = document.getElementById("unsent");
let underWay = 0;
let triesNext = false;

document.addEventListener("htmx:beforeRequest", () => { underWay += 1; });
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  underWay -= 1;
  unsent.hidden = Boolean(detail.successful);
  triesNext = triesNext && unsent.hidden;
  history.replaceState(null, "", document.getElementById("editor").dataset.address);
  // The next touch in the queue is sent only after this event.
  setTimeout(() => {
    if (triesNext && !underWay) document.getElementById("try").submit();
  });
});
// The bots must get the numbers with the last touch in them.
document.addEventListener("submit", (event) => {
  triesNext = event.target.id === "try" && underWay > 0;
  if (triesNext) event.preventDefault();
});
