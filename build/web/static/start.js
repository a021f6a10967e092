// Starts the web app: one tab at a time, from its offline copy, Python beside Flutter.
// Follows loading.js, client.js, offline.js and quick-start.js in the page; the build defines ENTRY.
const LOCK = "companion-data";
const HAND_OVER_MS = 3000;
const CLIENT_STEPS = 3;
const PYTHON_STEPS = 4;

const tabs = new BroadcastChannel(LOCK);
const status = { offline: "ready", persistent: true };
let python = null;
let fromSnapshot = false;
let unsaved = false;
let releaseLock = () => {};

function report(change) {
  python?.postMessage({ kind: "status", status: Object.assign(status, change) });
}

/** Resolves to whether this tab now owns the data. */
function takeLock(options) {
  return new Promise((resolve) => {
    let owned = false;
    const hold = (lock) => {
      resolve((owned = Boolean(lock)));
      return lock && new Promise((release) => (releaseLock = release));
    };
    navigator.locks.request(LOCK, options, hold).catch(() => (owned ? stepAside() : resolve(false)));
  });
}

/** Waits until the other tab closes, or the player asks to go on here. */
function waitForOtherTab() {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    let timer;
    const done = (owned) => {
      if (!owned) return;
      clearTimeout(timer);
      waiting.abort();
      loading.resume();
      resolve();
    };
    function takeOver() {
      clearTimeout(timer);
      tabs.postMessage("leave");
      // A tab that the phone has frozen cannot answer. It saved when it was hidden.
      timer = setTimeout(() => takeLock({ steal: true }).then(done), HAND_OVER_MS);
    }
    tabs.onmessage = ({ data }) => {
      if (data !== "unsaved") return;
      clearTimeout(timer);
      loading.halt("unsavedElsewhere", { label: "takeOver", action: takeOver });
    };
    takeLock({ signal: waiting.signal }).then(done);
    loading.halt("elsewhere", { label: "takeOver", action: takeOver });
    if (sessionStorage.getItem("take-over")) takeOver();
    sessionStorage.removeItem("take-over");
  });
}

function stop() {
  python?.terminate();
  quickStart.stop();
  python = tabs.onmessage = null;
  unsaved = false;
  releaseLock();
}

function stepAside() {
  stop();
  const action = () => {
    sessionStorage.setItem("take-over", "yes");
    location.reload();
  };
  loading.halt("elsewhere", { label: "takeOver", action });
}

/** Resolves to whether everything has reached the browser's database. */
function flush() {
  if (!python) return Promise.resolve(true);
  const { port1, port2 } = new MessageChannel();
  python.postMessage({ kind: "flush" }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Until the function that it returns is called. Each frame would only hold up the screen. */
function holdFrames() {
  const plain = requestAnimationFrame;
  const held = [];
  globalThis.requestAnimationFrame = (draw) => -held.push(draw);
  return () => {
    globalThis.requestAnimationFrame = plain;
    held.splice(0).forEach((draw) => plain(draw));
  };
}

/** Resolves once Python has drawn its first screen. */
function runPython(reached) {
  const worker = (python = new Worker("worker.js", WORKER_OPTIONS));
  let toClient;
  let releaseFrames;
  // The three functions through which Flet's client talks to Python.
  globalThis.jsConnect = async (_app, _args, receive) => {
    toClient = receive;
    releaseFrames = holdFrames();
  };
  globalThis.jsSend = (_app, packet) => worker.postMessage(packet, [packet.buffer]);
  globalThis.jsDisconnect = () => {};
  pageChannel.deliver = (text) => worker.postMessage({ kind: "answer", text });

  const start = { kind: "start", entry: ENTRY, url: document.URL, language: loading.language };
  quickStart.find().then((snapshot) => worker.postMessage({ ...start, snapshot }));
  report({});
  return new Promise((drawn) => {
    let packets = 0;
    let screenAt = 2; // The first packet only greets the client.
    async function fail(reason, more) {
      stop();
      console.error(more);
      // The snapshot may be the cause, so the next start does without it.
      const mayHelp = fromSnapshot && reason !== "noStorage" && (await quickStart.discard());
      mayHelp && packets < screenAt ? location.reload() : loading.halt(reason, { more });
    }
    const handlers = {
      step: reached,
      preload: () => screenAt++,
      snapshot: () => (fromSnapshot = true),
      // If the storage is full, the player's data needs the room more.
      unsaved: (message) => (unsaved = message.unsaved) && quickStart.discard(),
      restart: async () => (await flush()) && location.reload(),
      failed: ({ reason, detail }) => fail(reason, detail),
    };
    worker.onerror = (event) =>
      packets < screenAt ? fail("failed", event.message) : console.error(event);
    worker.onmessage = ({ data }) => {
      if (!(data instanceof Uint8Array)) return handlers[data.kind](data);
      toClient(data);
      if (++packets === 2) releaseFrames();
      if (packets === screenAt) requestAnimationFrame(drawn);
    };
  });
}

async function askToKeepData() {
  const storage = navigator.storage;
  report({ persistent: (await storage?.persisted?.()) ?? false });
  if (!status.persistent) report({ persistent: (await storage?.persist?.()) ?? false });
}

async function startApp() {
  loading.progress("starting", 0);
  // Plain HTTP has no locks. There the newest tab wins: the other saves while Python starts here.
  if (!navigator.locks) tabs.postMessage("leave");
  else if (!(await takeLock({ ifAvailable: true }))) await waitForOtherTab();
  sessionStorage.removeItem("take-over");
  tabs.onmessage = async ({ data }) => {
    if (data === "leave") (await flush()) ? stepAside() : tabs.postMessage("unsaved");
    if (data === "unsaved" && !navigator.locks) stop(), loading.halt("unsavedElsewhere");
  };

  status.offline = await offlineCopy.prepare();
  if (!tabs.onmessage) return; // Another tab took over meanwhile.
  const head = status.offline === "installed" ? offlineCopy.SHARE : 0;
  let steps = 0;
  const reached = () =>
    loading.progress("starting", head + ((1 - head) * ++steps) / (CLIENT_STEPS + PYTHON_STEPS));

  document.addEventListener("visibilitychange", () => document.hidden && flush());
  addEventListener("pagehide", flush);
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  flet.pyodide = true;
  await Promise.all([runPython(reached), runClient(reached)]);
  loading.finish();

  offlineCopy.watch((offline) => report({ offline }));
  quickStart.started(fromSnapshot);
  askToKeepData().catch(console.warn);
}

startApp().catch((error) =>
  loading.halt(error.name === "SecurityError" ? "noStorage" : "failed", { more: String(error) }),
);
