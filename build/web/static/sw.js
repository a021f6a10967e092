// The service worker. The build defines VERSION, FILES as { path: [sha256, bytes] }, and LATER,
// those of them that no start has to wait for.
// Files are stored under their hash, so two versions never mix, an update fetches only what
// changed, and an interrupted one goes on where it stopped.
const CACHE = `companion ${registration.scope}`;
const PAGE = "./";
const STALLED_MS = 30_000;

const urlOf = (path) => new URL(path, registration.scope).href;
const keyOf = (path) => `${urlOf(path)}?${FILES[path][0]}`;

async function isIntact(path, blob) {
  // Some hosts add to HTML on the way, so the page is known by the version it names.
  if (path === PAGE) return (await blob.text()).includes(VERSION);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === FILES[path][0];
}

/** Resolves to this version's file. The host may have another version by now, or half of one. */
async function download(path, onBytes = () => {}) {
  for (const cache of ["force-cache", "reload"]) {
    const stall = new AbortController();
    let timer = setTimeout(() => stall.abort(), STALLED_MS);
    const response = await fetch(urlOf(path), { cache, signal: stall.signal });
    const reader = response.clone().body.getReader();
    const chunks = [];
    let size = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALLED_MS);
      chunks.push(chunk.value);
      onBytes((size += chunk.value.length));
    }
    clearTimeout(timer);
    if (response.ok && (await isIntact(path, new Blob(chunks)))) return response;
  }
  throw new Error(`${path} is missing, or is not the file of version ${VERSION}`);
}

async function install() {
  const cache = await caches.open(CACHE);
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const paths = Object.keys(FILES).filter((path) => !LATER.includes(path));
  const total = paths.reduce((sum, path) => sum + FILES[path][1], 0);
  const received = {};
  let told = 0;
  function count(path, bytes) {
    received[path] = Math.min(bytes, FILES[path][1]);
    const fraction = Object.values(received).reduce((sum, each) => sum + each) / total;
    if (fraction - told < 0.01) return;
    told = fraction;
    for (const page of pages) page.postMessage({ fraction });
  }
  const queue = [...paths];
  async function fetchQueued() {
    for (let path; (path = queue.pop()); count(path, Infinity)) {
      if (await cache.match(keyOf(path))) continue;
      await cache.put(keyOf(path), await download(path, (bytes) => count(path, bytes)));
    }
  }
  await Promise.all(Array.from({ length: 4 }, fetchQueued));
  const { stored, needed } = await countFiles();
  if (stored < needed) throw new Error("The copy is incomplete");
}

async function activate() {
  await clients.claim();
  if (registration.installing || registration.waiting) return; // The spare files may be theirs.
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

async function answer(path, request) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(keyOf(path), { ignoreVary: true });
  if (stored) return stored;
  // The copy was cleared from under us. Mend it, or else let the host's version run.
  const response = await download(path).catch(() => null);
  if (!response) return fetch(request);
  await cache.put(keyOf(path), response.clone()).catch(console.warn);
  return response;
}

/** How much of what a start needs is on the device. */
async function countFiles() {
  const keys = await (await caches.open(CACHE)).keys();
  const stored = new Set(keys.map((request) => request.url));
  const needed = Object.keys(FILES).filter((path) => !LATER.includes(path));
  return { stored: needed.filter((path) => stored.has(keyOf(path))).length, needed: needed.length };
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
// Only a page that is starting, and has the app to itself, asks for this.
addEventListener("message", (event) => event.data === "take over" && skipWaiting());
addEventListener("message", (event) => {
  if (event.data !== "fetch the rest") return;
  event.waitUntil(Promise.allSettled(LATER.map((path) => answer(path, urlOf(path)))));
});
addEventListener("message", (event) => {
  if (event.data !== "count the files") return;
  event.waitUntil(countFiles().then((files) => event.ports[0].postMessage(files)));
});
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length).replace(/^(index\.html)?$/, PAGE);
  if (Object.hasOwn(FILES, path)) event.respondWith(answer(path, event.request));
});
