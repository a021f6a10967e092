// Starts Flet's Flutter client with nothing but this origin's files.
const BASE = new URL(document.baseURI).pathname;

// The client reads its settings from this global.
var flet = {
  pyodide: false,
  multiView: false,
  noCdn: true,
  webSocketEndpoint: `${BASE}ws`,
  entrypointBaseUrl: BASE,
  assetBase: BASE,
  routeUrlStrategy: "hash",
};

// The client adds a script from a CDN, for animations that this app does not have.
document.body.append = (...nodes) => {
  const isForeign = (node) => node.src && new URL(node.src).origin !== location.origin;
  Element.prototype.append.apply(document.body, nodes.filter((node) => !isForeign(node)));
};

// For a glyph that no font has, the client asks for a fallback until it is given a font. What it
// appends to this address is ignored, so it is given one at the first try.
const FALLBACK = `${BASE}assets/fonts/roboto.woff2#`;

// The first fallback is the emoji font, which then serves all text. If that cannot be had, the
// small font still ends the asking, and the next missing glyph tries again.
const plainFetch = fetch.bind(window);
let hasEmoji = false;
window.fetch = async (address, ...options) => {
  if (!hasEmoji && String(address).includes(FALLBACK)) {
    hasEmoji = true;
    const response = await plainFetch(BASE + EMOJI_FONT).catch(() => null);
    if (response?.ok) return response;
    hasEmoji = false;
  }
  return plainFetch(address, ...options);
};

// The app answers an import link by adding a step to the history. The link's own step loses its
// code then, so that neither a reload nor the back button opens it again.
const plainPush = history.pushState.bind(history);
history.pushState = (...step) => {
  if (location.hash.startsWith("#/import/")) history.replaceState(history.state, "", "#/");
  plainPush(...step);
};

// Flutter never paints again in a page that comes back from the back/forward cache.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** Resolves at the first frame. `reached` is called after each of three steps. */
function runClient(reached) {
  const config = {
    renderer: "canvaskit",
    entrypointBaseUrl: BASE,
    assetBase: BASE,
    canvasKitBaseUrl: `${BASE}canvaskit/`,
    canvasKitVariant: "full",
    fontFallbackBaseUrl: FALLBACK,
  };
  _flutter.buildConfig = { builds: [{ compileTarget: "dart2js", renderer: "canvaskit" }] };
  return new Promise((resolve, reject) => {
    addEventListener("flutter-first-frame", () => resolve(reached()), { once: true });
    const scriptFailed = ({ target }) => target.src?.endsWith("main.dart.js") && reject(target.src);
    addEventListener("error", scriptFailed, true);
    async function onEntrypointLoaded(initializer) {
      reached();
      const engine = await initializer.initializeEngine(config);
      reached();
      flet.flutterApp = await engine.runApp();
    }
    _flutter.loader
      .load({ config, onEntrypointLoaded: (it) => onEntrypointLoaded(it).catch(reject) })
      .catch(reject);
  });
}

/** The whole start, when Python runs on the local server. */
function startClient() {
  let steps = 0;
  loading.progress("starting", 0);
  runClient(() => loading.progress("starting", ++steps / 3)).then(loading.finish, (error) =>
    loading.halt("failed", { more: String(error) }),
  );
}
