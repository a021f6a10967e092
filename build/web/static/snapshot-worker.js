// Makes the snapshot and stores it, in a worker that has neither the data folder nor the page.
import { download, gunzip } from "./python.js";
import { makeSnapshot } from "./snapshot.js";

/** The snapshot may take this share of the free space at most. The rest is for the player. */
const SHARE = 0.25;

async function archive(path, sha256) {
  const bytes = await (await download(path)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) {
    throw new Error(`${path} is of another version`);
  }
  return gunzip(new Response(bytes));
}

async function store({ entry, digests, cache, key }) {
  const [app, stdlib] = await Promise.all(
    ["app.bin", "stdlib.bin"].map((path) => archive(path, digests[path])),
  );
  const snapshot = await makeSnapshot({ entry, app, stdlib });
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (snapshot.size > SHARE * (quota - usage)) throw new Error("The storage is too full");
  await (await caches.open(cache)).put(key, new Response(snapshot));
}

onmessage = ({ data }) =>
  store(data).then(
    () => postMessage(""),
    (error) => postMessage(String(error)),
  );
