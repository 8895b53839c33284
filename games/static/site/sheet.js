// The sheet of rules over a table.

import { byId } from "./finding.js";
import "./meaning.js";
import { onShortcut } from "./shortcuts.js";

const sheet = byId("sheet");

// The sheet would hide whatever had the focus behind it.
sheet.addEventListener("focusout", ({ relatedTarget }) => {
  if (sheet.popover && relatedTarget && !relatedTarget.closest("#sheet, #open-sheet")) sheet.hidePopover();
});
onShortcut((key) => key === "?" && sheet.popover && sheet.togglePopover(true));
