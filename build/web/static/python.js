// Starts Pyodide with the app's files in place. Also run by the build, under Node.
import "./touch.js";
import createModule from "./pyodide/pyodide.asm.mjs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const APP_DIR = "/app";
const STDLIB_URL = "given://stdlib/";
// Emscripten would put the browser's language here.
const ENVIRONMENT = { LANG: "C.UTF-8" };

export async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

export async function gunzip(response) {
  const unpacked = (await response).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** The files of a ustar archive that holds plain files only, each also with its header. */
export function* filesOf(archive) {
  const decoder = new TextDecoder();
  const field = (at, size) => decoder.decode(archive.subarray(at, at + size)).split("\0")[0];
  for (let at = 0; archive[at]; ) {
    const path = [APP_DIR, field(at + 345, 155), field(at, 100)].filter(Boolean).join("/");
    const size = parseInt(field(at + 124, 12), 8);
    const next = at + 512 + Math.ceil(size / 512) * 512;
    yield { path, content: archive.subarray(at + 512, at + 512 + size), entry: archive.subarray(at, next) };
    at = next;
  }
}

/** Returns the paths of the files. */
function unpack(FS, archive) {
  const folders = new Set();
  const paths = [];
  for (const { path, content } of filesOf(archive)) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, content, { canOwn: true });
    paths.push(path);
  }
  return paths;
}

/**
 * `app` and `stdlib` are the unzipped archives, or promises of them. `beforePython` gets
 * Emscripten's module and the paths of the app's files. The rest is for `loadPyodide`.
 */
export async function loadPython({ app, stdlib, beforePython, ...options }) {
  // Pyodide takes only an address for its standard library, so its request is answered here.
  const plainFetch = globalThis.fetch;
  globalThis.fetch = async (url, more) =>
    String(url) === STDLIB_URL ? { ok: true, arrayBuffer: () => stdlib } : plainFetch(url, more);

  // Emscripten waits for good once one of its hooks has failed.
  let fail;
  const failure = new Promise((_, reject) => (fail = reject));
  Promise.all([app, stdlib]).catch(fail);
  let paths;
  const fsInit = (FS) => (async () => (paths = unpack(FS, await app)))().catch(fail);
  function createPyodideModule(module) {
    module.onRuntimeInitialized = () => {
      try {
        beforePython?.(module, paths);
      } catch (error) {
        module.noInitialRun = true;
        fail(error);
      }
    };
    // Pyodide would go on with memory that was never filled.
    return Promise.race([failure, createModule(module)]);
  }
  try {
    const pyodide = await Promise.race([
      failure,
      loadPyodide({
        indexURL: new URL("pyodide/", import.meta.url).href.replace(/^file:\/\//, ""),
        stdLibURL: STDLIB_URL,
        env: { ...ENVIRONMENT },
        fsInit,
        createPyodideModule,
        ...options,
      }),
    ]);
    pyodide.runPython(`import sys\nif "${APP_DIR}" not in sys.path: sys.path.insert(0, "${APP_DIR}")`);
    pyodide.runPython("import web_boot");
    return pyodide;
  } finally {
    globalThis.fetch = plainFetch;
  }
}
