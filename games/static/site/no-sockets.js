// Tells an outage from a proxy or a network that lets pages through but no sockets.

const FAILURES_TO_BE_SURE = 3;

const notice = document.getElementById("no-sockets");
let hasOpened = false;
let failures = 0;

const address = () => document.querySelector("[ws-connect]").getAttribute("ws-connect");
const statusOf = (path) => fetch(path).then(({ status }) => status, () => 0);

/** Whether the site is there, although its socket isn't. */
export const lacksOnlySockets = () => !notice.hidden;

document.addEventListener("htmx:wsOpen", () => {
  hasOpened = notice.hidden = true;
});
document.addEventListener("htmx:wsClose", async () => {
  if (hasOpened) return;
  failures = (await statusOf("/readyz")) === 200 ? failures + 1 : 0;
  if (failures === 0) notice.hidden = true;
  // This request also puts the cause in the site's log.
  else if (failures >= FAILURES_TO_BE_SURE && notice.hidden) notice.hidden = (await statusOf(address())) !== 426 || hasOpened;
});
