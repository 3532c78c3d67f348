// The service worker: keeps the page and its files, so that a reload works with the network down.
const CACHE = "evenhand-table";
const PAGE = new URL("./", self.location).href;
const PATIENCE_MS = 3000;

async function filesOf(page) {
  const html = (await page?.clone().text()) ?? "";
  return [...html.matchAll(/"(\.\/assets\/[^"]+)"/g)].map(([, path]) => new URL(path, PAGE).href);
}

/** Gives the server's page once it and its files are stored. The page goes last, so it never names a missing file. */
async function refresh() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const files = await filesOf(page);
  if (!page.ok || !files.length) throw new Error("A proxy or a captive portal answered in place of the server.");
  const cache = await caches.open(CACHE);
  // The page stored before may be opening at this moment.
  const wanted = [PAGE, ...files, ...(await filesOf(await cache.match(PAGE)))];
  const stored = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(files.filter((url) => !stored.includes(url)));
  await cache.put(PAGE, page.clone());
  await Promise.all(stored.filter((url) => !wanted.includes(url)).map((url) => cache.delete(url)));
  return page;
}

/** A page that comes slowly, or only in part, gives way to the stored one. */
async function openPage(event) {
  const stored = await caches.match(PAGE, { ignoreVary: true });
  const fresh = refresh().catch(() => stored ?? fetch(event.request));
  event.waitUntil(fresh);
  if (!stored) return fresh;
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored))]);
}

// If this fails, the browser tries again when the page next opens.
self.addEventListener("install", (event) => event.waitUntil(refresh().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate") event.respondWith(openPage(event));
  else if (url.startsWith(`${PAGE}assets/`)) {
    event.respondWith(caches.match(url, { ignoreVary: true }).then((stored) => stored ?? fetch(event.request)));
  }
});
