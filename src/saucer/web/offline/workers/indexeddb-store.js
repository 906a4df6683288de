/**
 * The rooms' logs in IndexedDB. An entry's key is its room and number, so of two tabs that write at
 * once only one succeeds, and the other catches up.
 */

const VERSION = 1;

const otherTabs = new BroadcastChannel("saucer.rooms");

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @param {(room: string) => void} listener Called with the room that another tab has written to.
 */
export function onChange(listener) {
  otherTabs.onmessage = ({ data }) => listener(data);
}

/** @param {string} request JSON: `[method, ...arguments]`. The reply has `result` or `failure`. */
export async function callStore(request) {
  const [method, ...values] = JSON.parse(request);
  try {
    return JSON.stringify({ result: (await METHODS[method](...values)) ?? null });
  } catch (error) {
    // Safari drops the connections of a page that has slept, and a new one works.
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
    return JSON.stringify({ failure: error instanceof Error ? error.name : "Error" });
  }
}

/** @type {{[method: string]: (...values: any[]) => Promise<unknown>}} */
const METHODS = {
  create: (room, code, entries) =>
    write((transaction) => {
      transaction.objectStore("rooms").add({ code }, room);
      addEntries(transaction, room, 0, entries);
    }),

  async append(room, number, entries, previous) {
    const written = await write((transaction) => {
      // The entry before may be gone: the browser's data can be cleared while this page is open.
      const before = transaction.objectStore("entries").get([room, number - 1]);
      before.onsuccess = () => {
        const found = JSON.stringify(before.result);
        if (!found || (previous && found !== JSON.stringify(previous))) transaction.abort();
      };
      addEntries(transaction, room, number, entries);
    });
    if (written) otherTabs.postMessage(room);
    return written;
  },

  async read(room, since) {
    const range = IDBKeyRange.bound([room, since], [room, Infinity]);
    return resultOf((await store("entries")).getAll(range));
  },

  find: async (code) => resultOf((await store("rooms")).index("code").getKey(code)),
};

function database() {
  if (opening) return opening;
  const request = indexedDB.open("saucer", VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("rooms").createIndex("code", "code", { unique: true });
    request.result.createObjectStore("entries");
  };
  opening = resultOf(request).then((opened) => {
    // A later release must be able to migrate while a tab of this one is still open.
    opened.onversionchange = opened.onclose = () => {
      opened.close();
      opening = undefined;
    };
    return opened;
  });
  return opening;
}

/** @param {string} name */
async function store(name) {
  return (await database()).transaction(name).objectStore(name);
}

/**
 * @param {(transaction: IDBTransaction) => void} work
 * @returns {Promise<boolean>} True once it is on disk; false if a key was taken.
 */
async function write(work) {
  const stores = ["rooms", "entries"];
  const transaction = (await database()).transaction(stores, "readwrite", { durability: "strict" });
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => {
      const { error } = transaction;
      if (error && error.name !== "ConstraintError") reject(error);
      else resolve(false);
    };
    work(transaction);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @param {string} room
 * @param {number} first
 * @param {unknown[]} entries
 */
function addEntries(transaction, room, first, entries) {
  for (const [place, entry] of entries.entries()) {
    transaction.objectStore("entries").add(entry, [room, first + place]);
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
