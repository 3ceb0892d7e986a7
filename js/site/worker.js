// The worker that runs Python for a whole visit, or that makes a snapshot of it. The page's end is python.js.

const VISIT = "solitaire_widget.site.browser.visit";
// For the puzzles. No board is answered meanwhile.
const LONGEST_WAIT = 60_000;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {unknown} error */
function fail(error) {
  const old = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  tell({ failed: old ? "old" : error instanceof NoDownload ? "download" : "fault", detail: String(error) });
}

class NoDownload extends Error {}

/**
 * Pyodide only logs a download or a compilation that fails, and then waits for ever. So both are watched.
 * @param {Record<string, number>} sizes In bytes, by the name of the file.
 * @param {string} handOver
 */
function watchDownloads(sizes, handOver) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const never = () => new Promise(() => {});
  /** @param {unknown} error */
  const lost = (error) => fail(new NoDownload(String(error)));
  // Scripts are imported, and so cannot be counted.
  const due = new Set(Object.keys(sizes).filter((name) => !name.endsWith("js")));
  const total = [...due].reduce((sum, name) => sum + sizes[name], 0);
  let bytes = 0;
  let told = -1;

  /**
   * @param {string} name
   * @param {ReadableStream<Uint8Array>} body
   */
  async function count(name, body) {
    const reader = body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes += part.value.length;
      const percent = Math.min(100, Math.floor((100 * bytes) / total));
      if (percent > told) tell({ stage: "download", percent });
      told = percent;
    }
    due.delete(name);
    if (!due.size) tell({ stage: "start" });
  }

  globalThis.fetch = async (url, options) => {
    const name = new URL(String(url), location.href).pathname.split("/").pop() ?? "";
    try {
      const response = await fetch(url, options);
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      const copy = due.has(name) && response.clone().body;
      if (copy) count(name, copy).catch(lost);
      if (handOver) {
        const spare = response.clone();
        caches
          .open(handOver)
          .then((cache) => cache.put(String(url), spare))
          .catch(() => {});
      }
      // Some hosts do not know this type, and the browser insists on it.
      const type = "application/wasm";
      const mistyped = name.endsWith(".wasm") && response.headers.get("content-type") !== type;
      return mistyped ? new Response(response.body, { headers: { "content-type": type } }) : response;
    } catch (error) {
      lost(error);
      return never();
    }
  };
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiateStreaming(source, imports).catch((error) => {
      (error instanceof TypeError ? lost : fail)(error);
      return never();
    });
  return () => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}

/**
 * Some hosts give a script a type that a browser will not run, and others forbid running a copy. So both
 * ways are tried.
 * @param {string} url
 * @param {boolean} copyFirst On a first visit, since only what is fetched can be handed over.
 */
function importScript(url, copyFirst) {
  const itself = () => import(url);
  const copy = async () => {
    const response = await fetch(url);
    // Such as a network's page for signing in, which would pass for a script too new for this browser.
    if (response.headers.get("content-type")?.startsWith("text/html"))
      throw new TypeError(`${url} is a page`);
    return import(URL.createObjectURL(new Blob([await response.blob()], { type: "text/javascript" })));
  };
  return (copyFirst ? copy().catch(itself) : itself().catch(copy)).catch((error) => {
    throw error instanceof TypeError ? new NoDownload(String(error)) : error;
  });
}

/** Its checksum finds a file that is damaged or cut short. @param {Blob} packed */
const gunzip = (packed) =>
  new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/**
 * Python, with our files unpacked. A snapshot holds only memory, and so no files.
 * @param {Start} start
 */
async function load({ pyodide: folder, archive, sizes, handOver, snapshot, makeSnapshot }) {
  const unwatch = watchDownloads(sizes, handOver);
  const packed = fetch(archive).then((response) => response.arrayBuffer());
  const [memory, { loadPyodide }, runtime] = await Promise.all([
    snapshot && gunzip(snapshot),
    importScript(`${folder}pyodide.mjs`, !!handOver),
    importScript(`${folder}pyodide.asm.mjs`, !!handOver),
  ]);
  const quiet = () => {};
  const python = await loadPyodide({
    indexURL: folder,
    async createPyodideModule(/** @type {object} */ settings) {
      const module = await runtime.default(settings);
      // Pyodide makes no room for a snapshot that is larger than the memory it starts with.
      if (memory && memory.byteLength > module.HEAP8.length)
        module._emscripten_resize_heap(memory.byteLength);
      return module;
    },
    // What the cells print is on the page already.
    stdout: quiet,
    stderr: quiet,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    _loadSnapshot: memory,
    _makeSnapshot: makeSnapshot,
  });
  // Pyodide would keep this copy for the whole visit.
  if (memory) structuredClone(memory, { transfer: [memory] });
  const zip = await gunzip(new Blob([await packed]));
  unwatch();
  tell({ stage: "cards" });
  if (memory) {
    python.FS.writeFile("/site.zip", new Uint8Array(zip));
    python.pyimport(VISIT).unpack_rest("/site.zip", "/site");
    python.FS.unlink("/site.zip");
  } else {
    python.unpackArchive(zip, "zip", { extractDir: "/site" });
    // Importing makes no garbage, so looking for some only delays the first board. Visit turns it on again.
    python.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/site')");
  }
  return python;
}

/** @param {Start} start */
async function boot(start) {
  const python = await load(start);
  // Python is in the middle of a call, and cannot wait for a promise.
  function fetchPuzzles() {
    const request = new XMLHttpRequest();
    request.open("GET", start.puzzles, false);
    request.responseType = "arraybuffer";
    request.timeout = LONGEST_WAIT;
    try {
      request.send();
      python.unpackArchive(request.response, "zip", { extractDir: "/site" });
      return true;
    } catch {
      return false;
    }
  }
  return python.pyimport(VISIT).Visit(
    "/site/files",
    /** @type {(board: number, _record: string, _changes: string, _frame: string) => void} */
    (board, _record, _changes, _frame) => tell({ board, texts: { _record, _changes, _frame } }),
    fetchPuzzles,
  );
}

/** This worker runs no cell and hears no player. @param {Start} start */
async function takeSnapshot(start) {
  const python = await load(start);
  python.runPython(`__import__("importlib").import_module("${VISIT}").import_all()`);
  const memory = /** @type {ReadableStream} */ (new Response(python.makeMemorySnapshot()).body);
  postMessage({ snapshot: await new Response(memory.pipeThrough(new CompressionStream("gzip"))).blob() });
}

/** @type {Promise<{answer(request: string): string}> | undefined} */
let visit;

/** @param {MessageEvent<Start | {id: number, request: string}>} event */
globalThis.onmessage = ({ data }) => {
  if ("request" in data) {
    visit
      ?.then((python) => {
        const answer = python.answer(data.request);
        if (data.id) tell({ id: data.id, answer });
      })
      .catch(fail);
  } else if (data.makeSnapshot) takeSnapshot(data).catch(fail);
  else {
    visit = boot(data);
    visit.catch(fail);
  }
};

export {};
