// A phone beside a paired TV can leave the table to it. Without the TV, the whole table is back.

import { onChange } from "../site/changes.js";
import { byId } from "../site/elements.js";

const KEY = "only-hand";

function show() {
  const toggle = byId("only-hand");
  const isOn = Boolean(toggle && sessionStorage.getItem(KEY));
  toggle?.setAttribute("aria-pressed", isOn);
  document.body.classList.toggle("only-hand", isOn);
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#only-hand")) return;
  sessionStorage.setItem(KEY, sessionStorage.getItem(KEY) ? "" : "on");
  show();
});
onChange(show);
show();
