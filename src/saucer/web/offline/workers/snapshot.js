/**
 * Keeps a started Python on the device, so that a later visit need not unpack and start it again.
 *
 * The device makes its own snapshot, since Python's memory depends on what the browser can do. One
 * is kept, for one release and one version of the browser. Without it a start is only slower.
 */

/** @typedef {{wasm: ArrayBuffer, modules: ArrayBuffer, memory: ArrayBuffer}} Snapshot */

const PARTS = /** @type {const} */ (["wasm", "modules", "memory"]);
const CACHE = `saucer-snapshot ${new URL("../../../../", import.meta.url)}`;

/** A snapshot must never take the space that the games need. */
const LEAST_FREE_BYTES = 250e6;

/** @param {string} part */
const keyOf = (part) =>
  new URL(`snapshot/${part}?${encodeURIComponent(navigator.userAgent)}`, import.meta.url);

/**
 * Rejects if there is no snapshot, or this part of it is missing.
 * @param {keyof Snapshot} part
 */
export async function readSnapshot(part) {
  const kept = await caches.match(keyOf(part), { cacheName: CACHE });
  if (!kept) throw new Error(`There is no snapshot of Python's ${part}.`);
  return kept;
}

/** @param {Snapshot} snapshot */
export async function replaceSnapshot(snapshot) {
  await caches.delete(CACHE);
  // Safari 16 gives no estimate.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < LEAST_FREE_BYTES) return;
  const cache = await caches.open(CACHE);
  for (const part of PARTS) {
    const headers = { "Content-Type": `application/${part === "wasm" ? part : "octet-stream"}` };
    await cache.put(keyOf(part), new Response(snapshot[part], { headers }));
  }
}
