// Keeps the store's files in IndexedDB, for all tabs. Each change gets the next revision.

const FILES = "files";
const OPENING_PATIENCE = 3000; // ms; Safari sometimes never answers

export class Storage {
  #database = null;
  #isOpening = false;
  #isNew = true; // Nothing has been read over this connection yet.
  #revision = 0; // This is the latest that this tab has seen.
  #tabs = new BroadcastChannel("gobbitsch");
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
    this.#tabs.onmessage = onChange;
  }

  /** Resolves when it is open, or refused, or has taken too long. */
  async open() {
    if (this.#isOpening) return;
    this.#isOpening = true;
    const opening = connect()
      .then((database) => this.#use(database))
      .catch(() => {}) // `exchange` tells, once there is something to store.
      .finally(() => {
        this.#isOpening = false;
      });
    await Promise.race([opening, new Promise((done) => setTimeout(done, OPENING_PATIENCE))]);
  }

  /**
   * Calls `work` once with the `files` that other tabs have changed, and stores the changes that it
   * gives. No tab comes in between. Over a new connection, `work` gets all files, with `isAll`,
   * since the user may have cleared them. Resolves to "", or to the name of the browser's refusal.
   */
  async exchange(work) {
    let store;
    let files;
    try {
      // Safari cuts the connection of a tab in the background, so one failure means nothing.
      [store, files] = await this.#begin().catch(() => this.open().then(() => this.#begin()));
    } catch (error) {
      work({ files: [], isAll: false });
      return error.name;
    }
    this.#revision = files.at(-1)?.revision ?? this.#revision;
    const changes = work({ files, isAll: this.#isNew });
    this.#isNew = false;
    return changes.length ? this.#store(store, changes).catch((error) => error.name) : "";
  }

  async #begin() {
    try {
      const store = this.#database.transaction(FILES, "readwrite").objectStore(FILES);
      const later = IDBKeyRange.lowerBound(this.#revision, true);
      return [store, await result(store.index("revision").getAll(later))];
    } catch (error) {
      this.#drop();
      throw error;
    }
  }

  async #store(store, changes) {
    const revision = this.#revision + 1;
    const { transaction } = store;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error());
      for (const change of changes) store.put({ ...change, revision });
      transaction.commit();
    });
    this.#revision = revision;
    this.#tabs.postMessage(revision);
    return "";
  }

  #use(database) {
    this.#database = database;
    this.#revision = 0;
    this.#isNew = true;
    database.onversionchange = () => this.#drop();
    database.onclose = this.#onChange;
  }

  #drop() {
    this.#database?.close();
    this.#database = null;
  }
}

async function connect() {
  const request = indexedDB.open("gobbitsch", 1);
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore(FILES, { keyPath: "name" });
    files.createIndex("revision", "revision");
  };
  return result(request);
}

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
