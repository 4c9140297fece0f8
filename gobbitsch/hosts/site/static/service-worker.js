// Keeps one whole version of the site for offline use. `SITE` is put before this by the build.
// Every file but the document is named after its content, so no page can get another version's.

import { attempt, download } from "./download.js";

const OURS = `gobbitsch ${registration.scope} `;
const CACHE = OURS + SITE.version;
const DOCUMENT = new URL("index.html", registration.scope).href;

async function keepFile(cache, { url, size, digest }) {
  if (await cache.match(url)) return;
  const response = await download({ url, size });
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const found = `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
  if (found !== digest) throw new Error(`${url} has other bytes than were built.`);
  await cache.put(url, response);
}

/** If a file is missing or half uploaded, this fails. The others are kept for the next attempt. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const results = await Promise.allSettled(SITE.files.map((file) => keepFile(cache, file)));
  const failure = results.find((result) => result.reason);
  if (failure) throw failure.reason;
  if (await cache.match(DOCUMENT)) return;
  const html = await (await attempt({ url: DOCUMENT }, "reload")).text();
  const isWhole = html.includes(SITE.version) && html.trimEnd().endsWith("</html>");
  if (!isWhole) throw new Error("The document is cut, or is another version's.");
  await cache.put(DOCUMENT, new Response(html, { headers: { "Content-Type": "text/html" } }));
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

addEventListener("install", (event) => event.waitUntil(fillCache().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
// A page reports its version. The browser may have emptied our cache since the install.
addEventListener("message", (event) => event.waitUntil(fillCache().then(() => tidy(event.data))));
addEventListener("fetch", (event) => {
  // A page that asks for this script must be able to cancel the request if it stalls.
  if (event.request.method === "GET" && event.request.url !== location.href)
    event.respondWith(respond(event.request));
});
