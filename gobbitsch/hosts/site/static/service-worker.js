// Keeps one whole version of the site for offline use. `SITE` is put before this by the build.
// Every file but the document is named after its content, so no page can get another version's.

const OURS = `gobbitsch ${registration.scope} `;
const CACHE = OURS + SITE.version;
const DOCUMENT = new URL("index.html", registration.scope).href;

async function install() {
  const cache = await caches.open(CACHE);
  // A file that is missing or half uploaded fails the install, and the last version stays.
  const keep = async ([url, integrity]) =>
    cache.put(url, (await caches.match(url)) ?? (await fetch(url, { integrity })));
  await Promise.all(Object.entries(SITE.files).map(keep));
  const html = await (await fetch(DOCUMENT, { cache: "reload" })).text();
  if (!html.includes(SITE.version)) throw new Error("The document is another version's.");
  await cache.put(DOCUMENT, new Response(html, { headers: { "Content-Type": "text/html" } }));
  await skipWaiting();
}

async function respond(request) {
  const url = request.url.split(/[?#]/)[0];
  const isDocument = url === registration.scope || url === DOCUMENT;
  const kept = isDocument ? caches.match(DOCUMENT, { cacheName: CACHE }) : caches.match(url);
  return (await kept) ?? fetch(request);
}

/** A tab of an earlier version may still need its files, so they go when ours is the only one. */
async function tidy(tabsVersion) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => tab.url.startsWith(registration.scope)).length === 1;
  const names = await caches.keys();
  if (!isAlone || tabsVersion !== SITE.version || registration.installing || registration.waiting)
    return;
  const earlier = names.filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
