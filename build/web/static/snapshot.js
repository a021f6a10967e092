// A snapshot is the memory of a Python that has imported the whole app and started none of it,
// with the app's files. It is made by a Python of its own, which never sees the data folder.
// As a blob: the length of its description, that description as JSON, and the parts it lists.
import { filesOf, loadPython } from "./python.js";

const PAGE = 4096;

/** Sums of the words and of the sums, so that their order counts. SHA-256 would slow the start. */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = bytes.length;
  let sums = 0;
  for (let at = 0; at < words.length; at++) sums = (sums + (sum = (sum + words[at]) | 0)) | 0;
  return [sum, sums, ...bytes.subarray(words.length * 4)].join();
}

/**
 * Compiled modules are more than memory. Linked before anything else runs, they get the same
 * addresses at every start. Returns what shows that they did.
 */
function link(module, paths) {
  for (const path of paths.filter((path) => path.endsWith(".so"))) {
    module.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
  }
  return { nextAddress: module._malloc(1 << 16), functions: module.wasmTable.length };
}

/** The stretches of memory that hold more than zeros, as [from, to]. */
function stretchesOf(memory) {
  const words = new Int32Array(memory.buffer);
  const stretches = [];
  for (let at = 0; at < memory.length; at += PAGE) {
    if (!words.subarray(at / 4, (at + PAGE) / 4).some(Boolean)) continue;
    if (stretches.at(-1)?.[1] === at) stretches.at(-1)[1] += PAGE;
    else stretches.push([at, at + PAGE]);
  }
  return stretches;
}

export async function makeSnapshot({ entry, app, stdlib }) {
  let layout;
  const beforePython = (module, paths) => (layout = link(module, paths));
  // Python's file system gets a copy, so that nothing it writes is kept.
  const pyodide = await loadPython({ app: app.slice(), stdlib, beforePython, _makeSnapshot: true });
  const spent = new Set(pyodide.runPython(`web_boot.prepare("${entry}")`).split("\n"));
  const module = pyodide._module;
  if (module.wasmTable.length !== layout.functions) throw new Error("Python linked more code");

  // Pyodide's own snapshot is its handles on JavaScript, then all of the memory.
  const { HEAPU8: heap } = module;
  const whole = pyodide.makeMemorySnapshot();
  const handles = whole.slice(0, whole.length - heap.length);
  const stretches = stretchesOf(heap);
  let used = 0;
  for (const [from, to] of stretches) {
    whole.set(heap.subarray(from, to), used);
    used += to - from;
  }
  const files = [...filesOf(app)].filter(({ path }) => !spent.has(path)).map(({ entry }) => entry);
  const unread = new Uint8Array(await new Blob(files).arrayBuffer());
  const parts = { handles, app: unread, stdlib, memory: whole.subarray(0, used) };
  const libraries = Object.entries(module.LDSO.loadedLibsByHandle).map(([at, it]) => [at, it.name]);
  const about = { layout, libraries, stretches, heapSize: heap.length, parts: {} };
  let offset = 0;
  for (const [name, bytes] of Object.entries(parts)) {
    about.parts[name] = { from: offset, to: (offset += bytes.length), sum: checksum(bytes) };
  }
  const description = new TextEncoder().encode(JSON.stringify(about));
  const head = new TextEncoder().encode(`${description.length} ${checksum(description)}`.padEnd(64));
  return new Blob([head, description, ...Object.values(parts)]);
}

/** Rejects if the snapshot is damaged, or does not fit this Pyodide. */
export async function restoreSnapshot(blob) {
  async function read(from, to, sum) {
    const bytes = new Uint8Array(await blob.slice(from, to).arrayBuffer());
    if (checksum(bytes) !== sum) throw new Error("The snapshot is damaged");
    return bytes;
  }
  const [length, sum] = (await blob.slice(0, 64).text()).split(" ");
  const start = 64 + Number(length);
  const about = JSON.parse(new TextDecoder().decode(await read(64, start, sum)));
  const part = ({ from, to, sum }) => read(start + from, start + to, sum);
  const { handles, app, stdlib, memory } = about.parts;

  let used;
  function beforePython(module, paths) {
    if (JSON.stringify(link(module, paths)) !== JSON.stringify(about.layout)) {
      throw new Error("The compiled modules lie elsewhere than in the snapshot");
    }
    const { LDSO } = module;
    for (const [at, name] of about.libraries) LDSO.loadedLibsByHandle[at] = LDSO.loadedLibsByName[name];
    module.HEAPU8.fill(0, 0, module._sbrk(0));
    if (!module.growMemory(about.heapSize)) throw new Error("No memory for the snapshot");
    for (const [from, to] of about.stretches) {
      module.HEAPU8.set(used.subarray(0, to - from), from);
      used = used.subarray(to - from);
    }
    used = null;
  }
  const pyodide = await loadPython({
    app: Promise.all([part(app), part(memory)]).then(([files, bytes]) => ((used = bytes), files)),
    stdlib: part(stdlib),
    beforePython,
    _loadSnapshot: await part(handles),
  });
  pyodide.runPython("web_boot.wake()");
  return pyodide;
}
