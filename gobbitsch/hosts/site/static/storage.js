// Keeps the store's files in IndexedDB, for all tabs. Each change gets the next revision.

const FILES = "files";
const OPENING_PATIENCE = 3000; // ms; Safari sometimes never answers

export class Storage {
  #database = null;
  #isOpening = false;
  #revision = 0; // the latest that this tab has seen
  #tabs = new BroadcastChannel("gobbitsch");

  constructor(onChange) {
    this.#tabs.onmessage = onChange;
  }

  /** Resolves when it is open, or refused, or has taken too long. */
  open() {
    this.#isOpening = true;
    const opening = new Promise((resolve, reject) => {
      const request = indexedDB.open("gobbitsch", 1);
      request.onupgradeneeded = () => {
        const files = request.result.createObjectStore(FILES, { keyPath: "name" });
        files.createIndex("revision", "revision");
      };
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    })
      .then((database) => this.#use(database))
      .catch(() => {}) // `exchange` tells, once there is something to store
      .finally(() => {
        this.#isOpening = false;
      });
    return Promise.race([opening, new Promise((done) => setTimeout(done, OPENING_PATIENCE))]);
  }

  /**
   * Calls `work` once with what other tabs have changed, and stores the changes that it gives.
   * No tab comes in between. Resolves to "", or to the name of the browser's refusal.
   */
  async exchange(work) {
    let files;
    let news;
    try {
      files = this.#database.transaction(FILES, "readwrite").objectStore(FILES);
      news = await result(
        files.index("revision").getAll(IDBKeyRange.lowerBound(this.#revision, true)),
      );
    } catch (error) {
      this.#drop();
      if (!this.#isOpening) this.open();
      work([]);
      return error.name;
    }
    this.#revision = news.at(-1)?.revision ?? this.#revision;
    const changes = work(news);
    return changes.length ? this.#store(files, changes).catch((error) => error.name) : "";
  }

  async #store(files, changes) {
    const revision = this.#revision + 1;
    const { transaction } = files;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error());
      for (const change of changes) files.put({ ...change, revision });
      transaction.commit();
    });
    this.#revision = revision;
    this.#tabs.postMessage(revision);
    return "";
  }

  #use(database) {
    this.#database = database;
    this.#revision = 0; // the user may have cleared it
    database.onversionchange = () => this.#drop();
  }

  #drop() {
    this.#database?.close();
    this.#database = null;
  }
}

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
