// Has the service worker keep a copy of the site, and tells the home page when that is whole.

import { attempt } from "./download.js";

const SCRIPT = "service-worker.js";
const CHECK = 2000; // ms between two looks at the copy
const RETRY = 10_000; // ms between two attempts to make it

/** The page shows one of three sentences, by the root's `data-copy`. */
export class OfflineCopy {
  #root;
  #site;
  #nextAttempt = 0;

  constructor(root, site) {
    this.#root = root;
    this.#site = site;
    if (!navigator.serviceWorker)
      root.dataset.copy = "impossible"; // Plain HTTP has none.
    else this.#show();
  }

  /** Makes the copy and keeps checking it, since the user may clear the browser's data any time. */
  async keep() {
    if (!navigator.serviceWorker) return;
    await this.#install();
    for (;;) {
      await new Promise((done) => setTimeout(done, CHECK));
      const isWatched = this.#root.querySelector(".gob-offline-copy");
      if (this.#root.dataset.copy === "ready" && !isWatched) continue;
      if (!(await this.#show()) && Date.now() > this.#nextAttempt) await this.#install();
    }
  }

  async #show() {
    const isWhole = await this.#isWhole().catch(() => false);
    this.#root.dataset.copy = isWhole ? "ready" : "loading";
    return isWhole;
  }

  async #isWhole() {
    const { cache, files } = this.#site;
    if (!(await navigator.serviceWorker.getRegistration())?.active) return false;
    if (!(await caches.has(cache))) return false;
    const kept = (await (await caches.open(cache)).keys()).map((request) => request.url);
    const document = new URL("index.html", location).href;
    return [document, ...Object.values(files).map(({ url }) => url)].every((url) =>
      kept.includes(url),
    );
  }

  async #install() {
    try {
      (await navigator.serviceWorker.getRegistration())?.active?.postMessage(this.#site.version);
      // The browser would wait for minutes if the script stalled, and take no second attempt.
      await attempt({ url: SCRIPT }, "no-cache");
      const registration = await navigator.serviceWorker.register(SCRIPT);
      if (!registration.installing) await registration.update();
    } catch {} // Offline, there is nothing to fetch.
    this.#nextAttempt = Date.now() + RETRY;
  }
}
