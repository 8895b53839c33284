// Shows pushes and keeps them coming, and has a page of our own for when there is no network.
// It caches no personal data.

const site = {{ site|safe }};
let renewal;

self.addEventListener("install", (event) => {
  const requests = [site.offlinePage, ...site.offlineNeeds].map((path) => new Request(path, { credentials: "omit" }));
  event.waitUntil(caches.open(site.version).then((cache) => cache.addAll(requests)));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    const page = fromNetwork(event);
    event.respondWith(page.catch(() => kept(site.offlinePage)));
    // Not every browser says that a subscription has changed, so look once each time this worker starts.
    renewal ??= page.then(renewPushes).catch(() => (renewal = null));
    event.waitUntil(renewal);
  } else if (site.offlineNeeds.includes(pathname)) {
    event.respondWith(fetch(request).catch(() => kept(pathname)));
  }
});

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renewPushes()));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(new URL(event.notification.data.path, location.origin).href));
});

async function takeOver() {
  // With this, a page is requested while the worker is still starting.
  await self.registration.navigationPreload?.enable();
  const old = (await caches.keys()).filter((name) => name !== site.version);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fromNetwork(event) {
  return (await event.preloadResponse) ?? fetch(event.request);
}

async function kept(path) {
  return (await caches.match(path, { ignoreVary: true })) ?? Response.error();
}

// Only for a login that has turned pushes on: a browser's permission outlasts both that and the login.
async function renewPushes() {
  const manager = self.registration.pushManager;
  if ((await manager?.permissionState({ userVisibleOnly: true })) !== "granted") return;
  const answer = await fetch(site.ownPushes);
  if (answer.status !== 200) return;
  const known = await answer.json();
  const current = await manager.getSubscription();
  if (current?.endpoint === known.endpoint) {
    if (!known.hasLapsed) return;
    await current.unsubscribe();
  }
  // This gives the browser's own replacement, if it has made one.
  const { endpoint, keys } = (await manager.subscribe({ userVisibleOnly: true, applicationServerKey: known.key })).toJSON();
  await fetch(site.startPushes, { method: "POST", body: new URLSearchParams({ endpoint, ...keys, csrfmiddlewaretoken: known.csrfToken }) });
}

async function show({ title, body, path, tag, count }) {
  const { icon, badge } = site;
  await self.registration.showNotification(title, { body, icon, badge, tag, renotify: Boolean(tag), data: { path } });
  await navigator.setAppBadge?.(count).catch(() => {});
}

// A window that shows something else is left alone: it may be a live match.
async function visit(url) {
  const windows = await self.clients.matchAll({ type: "window" });
  const there = windows.find((client) => client.url === url);
  return there ? there.focus() : self.clients.openWindow(url);
}
