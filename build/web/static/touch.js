// Pyodide avoids a crash of WebKit on iPads, which it tells from Macs by their touch points. A
// worker has none, so the page gives them as its name. Import this before Pyodide.
if (globalThis.navigator && globalThis.name && !("maxTouchPoints" in navigator)) {
  Object.defineProperty(navigator, "maxTouchPoints", { value: Number(name.split(" ")[1]) });
}
