// What only the page knows of the device, as `Platform` in companion/ui/engine/platform.py.
const platform = (() => {
  const SIDES = ["Left", "Top", "Right", "Bottom"];
  const KEYBOARD_FROM = 150;
  // An iPad calls itself a Mac.
  const ios =
    /iPad|iPhone|iPod/.test(navigator.userAgent) ||
    (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);
  const standalone = navigator.standalone ?? matchMedia("(display-mode: standalone)").matches;
  // Before 18.4, iOS grants a home-screen app the lock and turns the screen off all the same.
  const [, major, minor] = / OS (\d+)_(\d+) /.exec(navigator.userAgent) ?? [];
  const lockIsEmpty = ios && standalone && major * 100 + Number(minor) < 1804;

  // The insets are all zero without this, and Flutter replaces the tag that would hold it.
  new MutationObserver(() => {
    const tag = document.querySelector("meta[name=viewport]");
    if (tag && !tag.content.includes("viewport-fit")) tag.content += ", viewport-fit=cover";
  }).observe(document.head, { childList: true });

  const gauge = document.documentElement.appendChild(document.createElement("div"));
  gauge.style.cssText = "position: fixed; visibility: hidden";
  for (const side of SIDES) {
    gauge.style[`padding${side}`] = `env(safe-area-inset-${side.toLowerCase()})`;
  }

  function insets() {
    const style = getComputedStyle(gauge);
    const sizes = SIDES.map((side) => Math.round(parseFloat(style[`padding${side}`]) || 0));
    const hasKeyboard = document.documentElement.clientHeight - visualViewport.height > KEYBOARD_FROM;
    return hasKeyboard ? [...sizes.slice(0, 3), 0] : sizes;
  }

  const facts = () => ({
    ios,
    standalone: ios && standalone,
    vibrates: Boolean(navigator.vibrate),
    stays_awake: Boolean(navigator.wakeLock) && !lockIsEmpty,
    insets: insets(),
  });

  // An answer redraws the app, so there is one only when Python's picture is wrong.
  let correct = () => {};
  pageChannel.handle("platform", (known, answer) => {
    correct = () => {
      const now = facts();
      if (Object.keys(now).some((name) => `${now[name]}` !== `${known[name]}`)) answer((known = now));
    };
    correct();
  });
  new ResizeObserver(() => correct()).observe(gauge, { box: "border-box" });
  // Turning a phone over moves an inset from left to right, and the gauge keeps its size.
  addEventListener("orientationchange", () => setTimeout(correct, 300));
  visualViewport.addEventListener("resize", () => correct());

  return { ios, standalone, facts };
})();
