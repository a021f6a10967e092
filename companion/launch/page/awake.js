// Keeps the screen on. Safari grants the lock only within a tap, and every browser takes it back
// from a hidden page, so each tap asks again while it is wanted and not held.
(() => {
  let wanted = false;
  let lock = null;

  async function follow() {
    if (!wanted) return release();
    if (lock || document.hidden || !navigator.wakeLock) return;
    const asked = (lock = navigator.wakeLock.request("screen"));
    const forget = () => void (lock === asked && (lock = null));
    asked.then((held) => held.addEventListener("release", forget), forget);
  }

  function release() {
    lock?.then((held) => held.release()).catch(() => {});
    lock = null;
  }

  pageChannel.handle("awake", (isWanted) => ((wanted = isWanted), follow()));
  document.addEventListener("visibilitychange", follow);
  for (const event of ["pointerup", "click", "keydown"]) addEventListener(event, follow, true);
})();
