// Starts the service worker, and leads back from its offline page.

const reload = document.querySelector("[data-reload]");

if (reload) {
  const reloadIfReachable = () => fetch("/healthz").then(({ ok }) => ok && location.reload(), () => {});
  reload.addEventListener("click", () => location.reload());
  addEventListener("online", reloadIfReachable);
  setInterval(reloadIfReachable, 5000);
} else {
  // There is none on a plain http:// address, and a private window may refuse it.
  addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {}));
}
