// Tells a browser that is too old so. It has a script element of its own and keeps to the
// JavaScript of 2009, because such a browser may not even parse the other scripts.
var isTooOld = (function () {
  var WORDS = {
    en: "This browser is too old for Companion. Update it, or open this address in one of these:",
    es: "Este navegador es demasiado antiguo para Companion. " +
      "Actualízalo o abre esta dirección en uno de estos:",
    de: "Dieser Browser ist zu alt für Companion. " +
      "Aktualisiere ihn, oder öffne diese Adresse in einem von diesen:"
  };
  var OLDEST = "Safari (iOS 16.4+), Chrome 112+, Firefox 114+";
  // Bodies of a WebAssembly function: try … end, ref.null extern, and i8x16.splat.
  var EXCEPTIONS = [6, 64, 11];
  var REFERENCES = [208, 111, 26];
  var VECTORS = [65, 0, 253, 15, 26];

  function compiles(body) {
    var head = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
    var code = [10, body.length + 4, 1, body.length + 2, 0].concat(body, 11);
    return WebAssembly.validate(new Uint8Array(head.concat(code)));
  }

  // Only a browser with module workers reads the option. Throwing there starts no worker.
  function hasModuleWorkers() {
    var wasRead = false;
    try {
      new Worker("data:,", { get type() { wasRead = true; throw new Error(); } });
    } catch (error) {}
    return wasRead;
  }

  if (
    window.WebAssembly && [EXCEPTIONS, REFERENCES, VECTORS].every(compiles) &&
    window.DecompressionStream && window.BroadcastChannel && Object.hasOwn && hasModuleWorkers()
  ) return false;

  var language = String(navigator.language).slice(0, 2);
  var screen = document.getElementById("loading");
  screen.lang = language in WORDS ? language : "en";
  screen.removeChild(screen.querySelector("progress"));
  document.getElementById("loading-text").textContent = WORDS[screen.lang];
  document.getElementById("loading-detail").textContent = OLDEST;
  return true;
})();
