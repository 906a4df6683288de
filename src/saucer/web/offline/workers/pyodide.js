/** Starts Pyodide, with the Python modules that the site's build chose, and imports Saucer. */

/** @import { loadPyodide, PyodideAPI } from "pyodide" */
import { readSnapshot, replaceSnapshot } from "./snapshot.js";

/**
 * @typedef {{url: string, size: number}} Packed A gzipped file; not every host would compress it.
 * @typedef {{folder: string, lock: string, wasm: Packed, modules: Packed}} Parts
 * @typedef {{wasm: ArrayBuffer, modules: ArrayBuffer}} Unpacked
 * @typedef {NonNullable<Parameters<typeof loadPyodide>[0]>} Options
 */

/** The share of the progress bar that is kept for starting up, after the download. */
const LAST_STRETCH = 0.1;

const LIST = new URL("python.json", import.meta.url);

/** `load` replaces the global one. */
const fetchFile = fetch.bind(self);

/** @param {(share: number) => void} report */
export async function startPython(report) {
  /** @type {Promise<Parts>} */
  const parts = fetchFile(LIST).then((response) => response.json());
  const scripts = parts.then(importScriptsOf).catch(notDownloaded);
  return resume(scripts).catch(() => startAfresh(parts, scripts, report));
}

/** @param {Promise<Scripts>} scripts */
async function resume(scripts) {
  const [pyodide, program, modules, memory] = await Promise.all([
    scripts,
    WebAssembly.compileStreaming(readSnapshot("wasm")),
    readSnapshot("modules").then((response) => response.arrayBuffer()),
    readSnapshot("memory").then((response) => response.arrayBuffer()),
  ]);
  const python = await load(pyodide, program, modules, { _loadSnapshot: memory });
  // A plug-in that uses this module's own generator would draw the same numbers at every visit.
  python.pyimport("random").seed();
  return python;
}

/**
 * @param {Promise<Parts>} parts
 * @param {Promise<Scripts>} scripts
 * @param {(share: number) => void} report
 */
async function startAfresh(parts, scripts, report) {
  const downloading = parts.then((list) => download(list, report)).catch(notDownloaded);
  const [pyodide, files] = await Promise.all([scripts, downloading]);
  const program = await WebAssembly.compile(files.wasm);
  const python = await load(pyodide, program, files.modules, { _makeSnapshot: true });
  python.runPython("import saucer.offline");
  keep(python, files).catch((error) => console.warn("No snapshot of Python is kept.", error));
  return python;
}

/**
 * Copies the memory at once, before Python holds any game or any object of this worker's.
 * @param {PyodideAPI} python
 * @param {Unpacked} files
 */
async function keep(python, files) {
  if (!("caches" in self)) return;
  // Pyodide's snapshots are not yet public, so package.json names one version of it.
  const memory = /** @type {ArrayBuffer} */ (python.makeMemorySnapshot().buffer);
  await replaceSnapshot({ ...files, memory });
}

/**
 * @param {Scripts} pyodide
 * @param {WebAssembly.Module} program Pyodide would compile it later, and hang if that failed.
 * @param {ArrayBuffer} modules
 * @param {Options} options
 */
function load(pyodide, program, modules, options) {
  // Pyodide fetches these two by name, and has no setting that takes them as they are.
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? null : modules);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: program,
    instance: await WebAssembly.instantiate(program, imports),
  });
  return pyodide.load({ ...pyodide.options, ...options });
}

/** @typedef {{load: typeof loadPyodide, options: Options}} Scripts */

/**
 * @param {Parts} parts
 * @returns {Promise<Scripts>}
 */
async function importScriptsOf({ folder, lock }) {
  const indexURL = new URL(folder, LIST).href;
  const [loader, runtime] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  const options = { indexURL, lockFileContents: lock, createPyodideModule: runtime.default };
  return { load: loader.loadPyodide, options };
}

/**
 * @param {Parts} parts
 * @param {(share: number) => void} report
 * @returns {Promise<Unpacked>}
 */
async function download(parts, report) {
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    report(((1 - LAST_STRETCH) * arrived) / (parts.wasm.size + parts.modules.size));
  };
  const [wasm, modules] = await Promise.all([
    unpack(new URL(parts.wasm.url, LIST), count),
    unpack(new URL(parts.modules.url, LIST), count),
  ]);
  return { wasm, modules };
}

/** @returns {never} */
function notDownloaded() {
  throw new Error("Python did not download.", { cause: "download" });
}

/**
 * @param {URL} url
 * @param {(bytes: number) => void} count
 */
async function unpack(url, count) {
  const { ok, body } = await fetchFile(url);
  if (!ok || !body) throw new Error(`${url} did not load.`);
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const plain = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(plain).arrayBuffer();
}
