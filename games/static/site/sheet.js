// The sheet of rules over a table.

import { byId } from "./elements.js";
import "./piece-help.js";
import { onShortcut } from "./shortcuts.js";

const OWN = "#sheet, #open-sheet";

const sheet = byId("sheet");
let opener = null;

function toggleWithoutPopover(open) {
  if (open === sheet.hasAttribute("open")) return open;
  if (open) opener = document.activeElement;
  const hadFocus = sheet.contains(document.activeElement);
  sheet.toggleAttribute("open", open);
  byId("open-sheet").setAttribute("aria-expanded", open);
  if (open) sheet.querySelector("[autofocus]").focus();
  else if (hadFocus) opener.focus();
  return open;
}

const toggle = (open) => (sheet.togglePopover ? sheet.togglePopover(open) : toggleWithoutPopover(open));

// One that the server has opened is closed by its link.
if (sheet.hasAttribute("popover")) {
  // The sheet would hide whatever had the focus behind it.
  sheet.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !relatedTarget.closest(OWN) && toggle(false));
  onShortcut((key) => key === "?" && toggle(true));
  if (!sheet.togglePopover) {
    document.addEventListener("click", ({ target }) => target.closest("[popovertarget=sheet]") && toggle(!sheet.hasAttribute("open")));
    document.addEventListener("pointerdown", ({ target }) => target.closest(OWN) || toggle(false));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && toggle(false));
  }
}
