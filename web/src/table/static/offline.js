// The service worker: keeps the page and its files, so that a reload works with the network down.
const CACHE = "evenhand-table";
const PAGE = new URL("./", self.location).href;
const PATIENCE_MS = 3000;

/** The page is stored last, so the stored page never names a file that is not stored. */
async function keep(page) {
  const cache = await caches.open(CACHE);
  const html = await page.clone().text();
  const files = [...html.matchAll(/"(\.\/assets\/[^"]+)"/g)].map(([, path]) => new URL(path, PAGE).href);
  // A captive portal answers with a page of its own.
  if (!files.length) return;
  const stored = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(files.filter((url) => !stored.includes(url)));
  await cache.put(PAGE, page);
  await Promise.all(stored.filter((url) => url !== PAGE && !files.includes(url)).map((url) => cache.delete(url)));
}

async function openPage(event) {
  const stored = await caches.match(PAGE);
  try {
    const page = await fetch(PAGE, { cache: "no-cache", signal: stored && AbortSignal.timeout(PATIENCE_MS) });
    if (!page.ok) return stored ?? page;
    event.waitUntil(keep(page.clone()));
    return page;
  } catch {
    return stored ?? Response.error();
  }
}

self.addEventListener("install", (event) => {
  event.waitUntil(
    fetch(PAGE)
      .then(keep)
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate") event.respondWith(openPage(event));
  else if (url.startsWith(`${PAGE}assets/`)) {
    event.respondWith(caches.match(url, { ignoreVary: true }).then((stored) => stored ?? fetch(event.request)));
  }
});
