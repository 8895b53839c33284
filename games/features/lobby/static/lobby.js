// The public lists are pushed. One's own are fetched again whenever they may have changed.

import "../site/connection.js";
import { recount } from "../over_days/turns.js";

let due = null;

function refreshSoon() {
  due ??= setTimeout(() => {
    due = null;
    htmx.trigger(document.body, "tafel:refresh");
  }, 2000);
}

for (const news of ["htmx:wsAfterMessage", "htmx:wsClose", "tafel:chat"]) document.addEventListener(news, refreshSoon);
document.addEventListener("htmx:wsBeforeMessage", ({ detail }) => /^\{"(people|alerts)"/.test(detail.message) && refreshSoon());
document.addEventListener("visibilitychange", () => document.hidden || htmx.trigger(document.body, "tafel:refresh"));
document.addEventListener("htmx:afterRequest", recount);
