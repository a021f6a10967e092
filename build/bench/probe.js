// Runs before the page's own scripts, in our app and in the floor alike. It notes when a finger
// lifts, when Python's answer arrives, and when the first frame built after that is presented.
globalThis.probe = (() => {
  const QUIET_MS = 120;
  const decoder = new TextDecoder();
  let watch = null;
  let frameBegan = 0;
  let busyAt = 0;

  /** Waits for a message that holds `text`. Times count from `since`, or from the next tap. */
  function expect(text, since) {
    watch = { text, since };
    watch.done = new Promise((resolve) => (watch.resolve = resolve));
  }

  function received({ data }) {
    if (!(data instanceof ArrayBuffer || data instanceof Uint8Array)) return;
    busyAt = performance.now();
    if (watch?.since === undefined || watch.answered) return;
    if (decoder.decode(data).includes(watch.text)) watch.answered = busyAt;
  }

  // The browser tells when text was presented, so a speck of it goes out with Flutter's frame.
  function drawn() {
    busyAt = performance.now();
    const covered = document.getElementById("loading");
    if (!watch?.answered || watch.drawn || frameBegan < watch.answered) return;
    watch.drawn = busyAt;
    if (!covered) return mark();
    new MutationObserver((_, observer) => covered.isConnected || (observer.disconnect(), mark()))
      .observe(document.body, { childList: true });
  }

  function mark() {
    const speck = Object.assign(document.createElement("div"), { textContent: "." });
    speck.setAttribute("elementtiming", "speck");
    speck.style = "position: fixed; top: 0; font-size: 8px; z-index: 9; pointer-events: none";
    document.body.append(speck);
  }

  new PerformanceObserver((list) => {
    const [{ element, renderTime }] = list.getEntries();
    const { since, answered, drawn, resolve } = watch;
    element.remove();
    resolve({ answered: answered - since, drawn: drawn - since, shown: renderTime - since });
  }).observe({ type: "element" });

  for (const name of ["Worker", "WebSocket"]) {
    globalThis[name] = class extends globalThis[name] {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", received);
      }
    };
  }
  const nextFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) =>
    nextFrame((time) => {
      frameBegan = busyAt = performance.now();
      callback(time);
    });
  const canvas = ImageBitmapRenderingContext.prototype;
  const transfer = canvas.transferFromImageBitmap;
  canvas.transferFromImageBitmap = function (bitmap) {
    transfer.call(this, bitmap);
    drawn();
  };
  addEventListener("pointerup", (event) => watch && (watch.since ??= event.timeStamp), true);

  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  expect("Roll", 0);
  return {
    expect,
    outcome: (patience) => Promise.race([watch.done, pause(patience)]),
    async quiet() {
      while (performance.now() - busyAt < QUIET_MS) await pause(20);
    },
  };
})();
