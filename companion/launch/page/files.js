// Pasting, sharing and saving. A browser allows them only within a tap, which is over by the time
// Python has heard of it. The other end is companion/ui/data/page_files.py.
(() => {
  // Safari reads a download only once the player has agreed to it.
  const KEEP_ADDRESS_MS = 10 * 60 * 1000;
  /** The file that the buttons on screen hand over. */
  let held = null;

  function hold({ id, base64 }) {
    const letters = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
    held = { id, bytes };
  }

  async function save(file) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    document.body.appendChild(link).click();
    link.remove();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
    return "downloading";
  }

  async function share(file) {
    if (!navigator.canShare?.({ files: [file] })) return "failed";
    await navigator.share({ files: [file] });
    return "shared";
  }

  /** Resolves to an `Outcome`. Nothing may be awaited before the browser is asked. */
  async function handOver({ id, way, name, type, late }) {
    if (held?.id !== id) return "gone";
    if (late && (platform.ios || !navigator.userActivation?.isActive)) return "needs_tap";
    try {
      return await { save, share }[way](new File([held.bytes], name, { type }));
    } catch (error) {
      // The second of two quick taps finds the sheet open already.
      if (["AbortError", "InvalidStateError"].includes(error.name)) return "dismissed";
      return late && error.name === "NotAllowedError" ? "needs_tap" : "failed";
    }
  }

  pageChannel.handle("hold", hold);
  pageChannel.handle("file", (order, answer) => {
    if (order.base64 !== undefined) hold(order);
    handOver(order).then((outcome) => answer({ way: order.way, outcome }));
  });
  pageChannel.handle("paste", async (_nothing, answer) => {
    try {
      answer(await navigator.clipboard.readText());
    } catch {
      answer(null);
    }
  });

  // Plain HTTP has no clipboard object, and Flutter knows no other way to copy.
  if (navigator.clipboard) return;
  async function writeText(text) {
    const fill = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault());
    // Safari copies only if something is selected.
    const chosen = document.body.appendChild(document.createElement("span"));
    chosen.textContent = ".";
    chosen.style.cssText = "position: fixed; opacity: 0; -webkit-user-select: text; user-select: text";
    getSelection().selectAllChildren(chosen);
    addEventListener("copy", fill, true);
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill, true);
    chosen.remove();
    if (!copied) throw new DOMException("The browser did not copy", "NotAllowedError");
  }
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
})();
