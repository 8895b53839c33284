// The public lists are pushed. One's own are fetched again whenever they may have changed.

import "../site/connection.js";
import { recount } from "../over_days/turns.js";

const POLL_MS = 15_000;

let due = null;

const refresh = () => document.hidden || htmx.trigger(document.body, "tafel:refresh");

function refreshSoon() {
  due ??= setTimeout(() => {
    due = null;
    refresh();
  }, 2000);
}

for (const news of ["htmx:wsAfterMessage", "htmx:wsClose", "tafel:chat"]) document.addEventListener(news, refreshSoon);
document.addEventListener("htmx:wsBeforeMessage", ({ detail }) => /^\{"(people|alerts)"/.test(detail.message) && refreshSoon());
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, POLL_MS);
document.addEventListener("htmx:afterRequest", recount);
