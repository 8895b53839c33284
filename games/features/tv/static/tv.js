// The TV page: it follows its group, has the sound, and stays awake.

import { narrate } from "../site/announcer.js";
import { onChange } from "../site/changes.js";
import "../site/clock.js";
import "../site/connection.js";
import { byId, table } from "../site/elements.js";
import "../site/ending.js";
import { play } from "../site/sound.js";

const sound = byId("sound");

// Browsers allow this only over https, and take it back when the page is hidden.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

function turnSoundOn() {
  sound.setAttribute("aria-pressed", true);
  stayAwake();
}

onChange((before) => {
  const { status, onward } = table().dataset;
  if (onward) location.replace(onward);
  if (status === "playing" && before.status === "open") play("start");
  if (status === "finished" && before.status === "playing") document.body.classList.add("just-ended");
});

sound.setAttribute("aria-pressed", false);
for (const kind of ["click", "keyup"]) document.addEventListener(kind, turnSoundOn);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
narrate();

// A browser that was pressed on this site's last page still allows sound, so the next match has it too.
const probe = new AudioContext();
probe.resume().then(() => {
  probe.close();
  document.dispatchEvent(new Event("keyup", { bubbles: true }));
});
