// Shows pushes, and a page of our own when there is no network. It keeps nothing of anyone's.

const site = {{ site|safe }};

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
    event.respondWith(fromNetwork(event).catch(() => kept(site.offlinePage)));
  } else if (site.offlineNeeds.includes(pathname)) {
    event.respondWith(fetch(request).catch(() => kept(pathname)));
  }
});

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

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
