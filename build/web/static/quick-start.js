// The page's side of the snapshot (snapshot.js): when one is used, made and thrown away.
// The build defines ENTRY, and DIGESTS of Python's archives.
// The name is for touch.js.
const WORKER_OPTIONS = { type: "module", name: `touch ${navigator.maxTouchPoints}` };

const quickStart = (() => {
  const MAKE_AFTER_MS = 5000;
  const MAKING_MS = 5 * 60 * 1000;
  const TRIES_A_DAY = 3;
  const UNFINISHED_STARTS = 2;
  // The service worker's own cache, which it clears of all else when a new version takes over.
  const cache = `companion ${document.baseURI}`;
  const address = `${document.baseURI}snapshot?`;
  const year = new Date().getFullYear();
  // Python reads the time zone once, and Pyodide what the browser can do.
  const key =
    address +
    new URLSearchParams({
      version: document.querySelector("meta[name=version]").content,
      zone: [0, 6].map((month) => new Date(year, month, 1).getTimezoneOffset()),
      browser: navigator.userAgent,
    });

  // A phone that runs out of memory ends the page without a word, so tries are counted beforehand.
  const LOG = `${cache} snapshot`;
  function log(change = () => ({})) {
    const stored = JSON.parse(localStorage.getItem(LOG));
    const of = `${new Date().toDateString()} ${key}`;
    const counts = stored?.of === of ? stored : { of, tries: 0, unfinished: 0 };
    localStorage.setItem(LOG, JSON.stringify(Object.assign(counts, change(counts))));
    return counts;
  }

  /** Resolves to whether there was one. */
  async function discard() {
    const files = await caches.open(cache);
    const found = (await files.keys()).filter(({ url }) => url.startsWith(address));
    return (await Promise.all(found.map((request) => files.delete(request)))).some(Boolean);
  }

  let maker = null;
  let stopped = false;
  async function make() {
    if (stopped) return "The app has stopped";
    if (!navigator.serviceWorker?.controller) return "There is no offline copy";
    if (log(({ tries }) => ({ tries: tries + 1 })).tries > TRIES_A_DAY) return "Not again today";
    maker = new Worker("snapshot-worker.js", WORKER_OPTIONS);
    maker.postMessage({ entry: ENTRY, digests: DIGESTS, cache, key });
    return new Promise((resolve) => {
      maker.onmessage = ({ data }) => resolve(data);
      maker.onerror = ({ message }) => resolve(message ?? "Its worker did not start");
      setTimeout(resolve, MAKING_MS, "It took too long");
    }).finally(() => maker.terminate());
  }

  const note = (state) => (document.documentElement.dataset.snapshot = state);
  return {
    /** Resolves to the snapshot for this start, as a blob, or to nothing. */
    async find() {
      try {
        const stored = await caches.match(key, { cacheName: cache });
        if (!stored) return null;
        const counts = log(({ unfinished }) => ({ unfinished: unfinished + 1 }));
        return counts.unfinished > UNFINISHED_STARTS ? null : await stored.blob();
      } catch {
        return null; // Plain HTTP has no caches.
      }
    },

    /** The app is on screen. `<html data-snapshot>` says "used", or "due", "made" or "none". */
    async started(fromSnapshot) {
      try {
        note(fromSnapshot ? "used" : "due");
        log(() => ({ unfinished: 0 }));
        if (fromSnapshot) return;
        await discard();
        await new Promise((resolve) => setTimeout(resolve, MAKE_AFTER_MS));
        const problem = await make();
        if (problem) throw new Error(problem);
        note("made");
      } catch (error) {
        console.info("No snapshot for the next start:", error.message);
        if (!fromSnapshot) note("none");
      }
    },

    stop() {
      stopped = true;
      maker?.terminate();
    },

    discard: () => discard().catch(() => false),
  };
})();
