// Runs Python. It replaces Flet's own worker, so as to start before the client has and to keep
// the data folder in IndexedDB.
import { download, gunzip, loadPython } from "./python.js";
import { restoreSnapshot } from "./snapshot.js";
// Named here too, so that the browser asks for all four at once.
import "./pyodide/pyodide.asm.mjs";
import "./pyodide/pyodide.mjs";

// Also the name of the database: changing it would hide everyone's data.
const DATA_DIR = "/companion";
const RETRY_MS = 5000;

const tell = (kind, more) => postMessage({ kind, ...more });
const flet = {};
let status = null;
let started = false;
/** What the client sent before Python could listen. */
let early = [];

/** What Python sees as the module `companion_page`. It sets the functions that do nothing here. */
const bridge = {
  dataDir: DATA_DIR,
  appUrl: new URL("./", import.meta.url).href,
  language: "en",
  /** Set by an app that goes on loading after it has connected to the client. */
  loaded: null,
  /** Says that the next packet is not the screen yet. */
  preload: () => tell("preload"),
  restart: () => tell("restart"),
  persist: () => {},
  flush: () => true,
  onStatus: () => {},
  onSync: () => {},
  onAnswer: () => {},
};

/** From the snapshot if there is one and it works, else the slow way. */
async function startPython(snapshot) {
  if (snapshot) {
    try {
      const pyodide = await restoreSnapshot(snapshot);
      tell("snapshot");
      tell("step");
      return pyodide;
    } catch (error) {
      console.warn("The snapshot did not load:", error);
    }
  }
  return loadPython({
    app: gunzip(download("app.bin")).finally(() => tell("step")),
    stdlib: gunzip(download("stdlib.bin")),
  });
}

/** Mounts the data folder. Returns a function that resolves once pending writes were tried. */
async function mountData(FS) {
  const { IDBFS } = FS.filesystems;
  const sync = (load) =>
    new Promise((resolve, reject) => FS.syncfs(load, (error) => (error ? reject(error) : resolve())));
  let dirty = false;
  let failed = false;
  let running = null;
  let retry;

  async function drain() {
    // Waiting a turn lets Python finish, so that one transaction holds the whole action.
    await new Promise((resolve) => setTimeout(resolve));
    while (dirty) {
      dirty = false;
      clearTimeout(retry);
      const error = await sync(false).catch((error) => error ?? new Error());
      if (error) {
        console.warn("Saving failed:", error);
        IDBFS.quit(); // Browsers drop the connection at times. The next try opens a new one.
        retry = setTimeout(persist, RETRY_MS);
      }
      if (failed !== Boolean(error)) tell("unsaved", { unsaved: (failed = Boolean(error)) });
      try {
        bridge.onSync(error ? error.name || "Error" : "");
      } catch (error) {
        console.error(error);
      }
    }
    running = null;
  }
  function persist() {
    dirty = true;
    running ??= drain();
  }

  // IDBFS calls this after every change. Its own version would swallow a failure.
  IDBFS.queuePersist = () => {};
  FS.mkdirTree(DATA_DIR);
  FS.mount(IDBFS, { autoPersist: true }, DATA_DIR);
  await sync(true);
  IDBFS.queuePersist = bridge.persist = persist;
  return async () => {
    if (failed) persist();
    await running;
    return !failed;
  };
}

let settle = async () => true;

async function start({ entry, url, language, snapshot }) {
  bridge.language = language;
  let reason = "failed";
  try {
    const pyodide = await startPython(snapshot);
    tell("step");
    reason = "noStorage";
    settle = await mountData(pyodide.FS);
    reason = "failed";
    tell("step");

    flet.documentUrl = url;
    pyodide.registerJsModule("flet_js", flet);
    pyodide.registerJsModule("companion_page", bridge);
    pyodide._api.on_fatal = (error) => tell("failed", { reason: "stopped", detail: String(error) });
    await pyodide.runPythonAsync(`web_boot.start("${entry}")`);
    await flet.start_connection((packet) => {
      const bytes = packet.toJs();
      postMessage(bytes, [bytes.buffer]);
    });
    early.forEach((packet) => flet.send(packet));
    early = null;
    await bridge.loaded;
    pyodide.runPython("web_boot.finish()");
    started = true;
    bridge.onStatus(status);
    tell("step");
  } catch (error) {
    console.error(error);
    tell("failed", { reason, detail: String(error).trim().split("\n").pop() });
  }
}

onmessage = async ({ data, ports }) => {
  if (data instanceof Uint8Array) {
    early ? early.push(data) : flet.send(data);
  } else if (data.kind === "start") {
    start(data);
  } else if (data.kind === "status") {
    const changed = status !== (status = JSON.stringify(data.status));
    if (started && changed) bridge.onStatus(status);
  } else if (data.kind === "answer") {
    bridge.onAnswer(data.text);
  } else if (data.kind === "flush") {
    // Let Python first handle the taps and letters that arrived before this message.
    await new Promise((resolve) => setTimeout(resolve, 20));
    const written = bridge.flush();
    ports[0].postMessage((await settle()) && written);
  }
};
