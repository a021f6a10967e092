// The page's side of the service worker: first download, updates, and switching to them.
const offlineCopy = (() => {
  const SHARE = 0.8; // of the progress bar, for the first download
  const SWITCH_MS = 4000;
  const QUIET_MS = 300;
  const CHECK_EVERY_MS = 60 * 60 * 1000;
  const workers = navigator.serviceWorker;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const register = () => workers.register("sw.js", { updateViaCache: "none" });

  /** Resolves to whether `worker` got to `state`, rather than being discarded. */
  const reaches = (worker, state) =>
    new Promise((resolve) => {
      const check = () => {
        if ([state, "activated"].includes(worker.state)) resolve(true);
        if (worker.state === "redundant") resolve(false);
      };
      worker.addEventListener("statechange", check);
      check();
    });

  // The first visit runs from the copy too, so that no file is fetched twice.
  async function install() {
    const percent = new Intl.NumberFormat(loading.language, { style: "percent" });
    workers.onmessage = ({ data }) =>
      loading.progress("downloading", data.fraction * SHARE, percent.format(data.fraction));
    try {
      const { installing, waiting, active } = await register();
      return await reaches(installing ?? waiting ?? active, "activated");
    } finally {
      workers.onmessage = null;
    }
  }

  async function switchTo(update) {
    loading.progress("updating", 0);
    // A request that reaches the old worker as it is being stopped can put the switch off.
    if (document.readyState !== "complete") {
      await new Promise((resolve) => addEventListener("load", resolve));
    }
    await pause(QUIET_MS);
    update.postMessage("take over");
    await Promise.race([reaches(update, "activated"), pause(SWITCH_MS)]);
    location.reload();
    await new Promise(() => {});
  }

  let hasCopy = false;
  return {
    SHARE,
    /** Resolves to a value of `Offline` in companion/ui/engine/host.py, when the app may start. */
    async prepare() {
      if (!isSecureContext) return "try_out";
      try {
        const registration = await workers.getRegistration();
        hasCopy = registration?.scope === document.baseURI && Boolean(registration.active);
        if (!hasCopy) return (hasCopy = await install()) ? "installed" : "unavailable";
        const triedAt = Number(sessionStorage.getItem("switched-at"));
        if (registration.waiting && Date.now() - triedAt > 2 * SWITCH_MS) {
          sessionStorage.setItem("switched-at", Date.now());
          await switchTo(registration.waiting);
        }
        // A switch that comes late must not give one start the files of two versions.
        workers.oncontrollerchange = () => location.reload();
        return "ready";
      } catch (error) {
        console.warn("No offline copy:", error);
        return "unavailable";
      }
    },

    /** Looks for a new version, or a missing first one, now and whenever it seems worthwhile. */
    watch(report) {
      if (!workers) return;
      workers.oncontrollerchange = null;
      let checkedAt = 0;
      async function follow(worker) {
        const isUpdate = hasCopy;
        if (!worker || !(await reaches(worker, isUpdate ? "installed" : "activated"))) return;
        report(isUpdate ? "update_ready" : "installed");
        hasCopy = true;
      }
      async function check() {
        checkedAt = Date.now();
        try {
          const registration = await register();
          registration.onupdatefound = () => follow(registration.installing);
          follow(registration.installing ?? registration.waiting ?? (!hasCopy && registration.active));
          workers.ready.then(({ active }) => active.postMessage("fetch the rest"));
          await registration.update();
        } catch {
          // No network: the next check will do.
        }
      }
      addEventListener("online", check);
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden && Date.now() - checkedAt > CHECK_EVERY_MS) check();
      });
      check();
    },
  };
})();
