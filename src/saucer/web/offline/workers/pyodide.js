/** Fetches and starts Pyodide, with the Python modules that the site's build chose. */

/** @import { loadPyodide } from "pyodide" */

/**
 * @typedef {{url: string, size: number}} Packed A gzipped file; not every host would compress it.
 */

/** The share of the progress bar that is kept for starting up, after the download. */
const LAST_STRETCH = 0.1;

/** @param {(share: number) => void} report */
export async function startPython(report) {
  const { folder, wasm, modules, pyodide } = await download(report).catch(() => {
    throw new Error("Python did not download.", { cause: "download" });
  });
  // Pyodide would wait for ever on a browser that cannot run it.
  if (!WebAssembly.validate(wasm)) throw new Error("This browser's WebAssembly is too old.");

  // Pyodide fetches these two by name, and has no setting that takes them as bytes.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(modules);
  return pyodide.load({
    indexURL: folder,
    lockFileContents: pyodide.lock,
    createPyodideModule: pyodide.create,
  });
}

/** @param {(share: number) => void} report */
async function download(report) {
  const list = new URL("python.json", import.meta.url);
  /** @type {{folder: string, lock: string, wasm: Packed, modules: Packed}} */
  const parts = await (await fetch(list)).json();
  const folder = new URL(parts.folder, list).href;

  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    report(((1 - LAST_STRETCH) * arrived) / (parts.wasm.size + parts.modules.size));
  };
  const [wasm, modules, loader, runtime] = await Promise.all([
    unpack(new URL(parts.wasm.url, list), count),
    unpack(new URL(parts.modules.url, list), count),
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
  ]);
  /** @type {typeof loadPyodide} */
  const load = loader.loadPyodide;
  return { folder, wasm, modules, pyodide: { load, lock: parts.lock, create: runtime.default } };
}

/**
 * @param {URL} url
 * @param {(bytes: number) => void} count
 */
async function unpack(url, count) {
  const { ok, body } = await fetch(url);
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
