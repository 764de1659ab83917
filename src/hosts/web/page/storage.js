// Keeps a copy of the app's data folder in IndexedDB. Each save is one transaction, so the copy is always whole.

export const dataFolder = "/data";
const retryInterval = 20_000;

/** @typedef {import("./app.js").Files} Files */
/** @typedef {Map<string, Uint8Array>} Snapshot */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error());
    };
  });
}

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  const request = indexedDB.open("fifteen-coach", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("data");
  const database = await result(request);
  const store = database.transaction("data", mode).objectStore("data");
  // It closes after the transaction. A connection that is kept can be lost while a phone sleeps.
  database.close();
  return store;
}

/** @param {IDBObjectStore} store */
async function readGeneration(store) {
  /** @type {unknown} */
  const stored = await result(store.get("generation"));
  return typeof stored === "number" ? stored : undefined;
}

/** @param {IDBObjectStore} store */
async function readSnapshot(store) {
  /** @type {unknown} */
  const stored = await result(store.get("files"));
  return /** @type {Snapshot} */ (stored ?? new Map());
}

/**
 * @param {Files} files
 * @param {string} folder
 * @param {Snapshot} snapshot
 */
function readFolder(files, folder, snapshot = new Map()) {
  for (const name of files.readdir(folder)) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    if (files.isDir(files.stat(path).mode)) readFolder(files, path, snapshot);
    else snapshot.set(path, files.readFile(path));
  }
  return snapshot;
}

/** @param {unknown} error */
const nameOf = (error) => (error instanceof Error ? error.name : "Error");

export class DataCopy {
  /** The name of the error that the last load or save met; empty if none. */
  error = "";
  /** Called when `error` may have changed. */
  onResult = () => undefined;
  /** Called if another tab has saved since this one loaded. */
  onOvertaken = () => undefined;

  #files;
  /** Counts the saves of all tabs. Unknown if the copy could not be read: then it must not be written over. */
  #generation = /** @type {number | undefined} */ (undefined);
  #changed = false;
  #saving = Promise.resolve();
  #retry = 0;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(dataFolder);
  }

  async load() {
    try {
      const store = await openStore("readonly");
      const [generation, snapshot] = await Promise.all([readGeneration(store), readSnapshot(store)]);
      for (const [path, bytes] of snapshot) {
        this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#files.writeFile(path, bytes);
      }
      this.#generation = generation ?? 0;
    } catch (error) {
      this.error = nameOf(error);
    }
  }

  /** Says that the folder has changed. Changes that come during a save share the next one. */
  changed() {
    this.#changed = true;
    void this.save();
  }

  /** Resolves once every change so far has been saved, or has failed to be. */
  save() {
    this.#saving = this.#saving.then(async () => {
      if (!this.#changed || this.#generation === undefined) return;
      clearTimeout(this.#retry);
      try {
        await this.#write(this.#generation);
        this.error = "";
      } catch (error) {
        this.error = nameOf(error);
        this.#changed = true;
        this.#retry = window.setTimeout(() => void this.save(), retryInterval);
      }
      this.onResult();
    });
    return this.#saving;
  }

  /** @param {number} generation */
  async #write(generation) {
    const store = await openStore("readwrite");
    const stored = await readGeneration(store);
    // If there is none, the player has cleared the site's data while this tab was open.
    if (stored !== undefined && stored !== generation) {
      this.#generation = undefined;
      this.onOvertaken();
      return;
    }
    // All threads reach the files through this one, so none changes meanwhile. A transaction that is under way
    // comes with its journal, and SQLite would roll it back at the next start, as after a power cut.
    const snapshot = readFolder(this.#files, dataFolder);
    this.#changed = false;
    store.put(snapshot, "files");
    store.put(generation + 1, "generation");
    const { transaction } = store;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => {
        reject(transaction.error ?? new Error());
      };
      transaction.commit();
    });
    this.#generation = generation + 1;
  }
}
