// node check_snapshot.mjs ENTRY [PYTHON], beside the site's files.
// Makes a snapshot and wakes it, as a device would. Then runs PYTHON in two that were woken.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { makeSnapshot, restoreSnapshot } from "./snapshot.js";

const [entry, code] = process.argv.slice(2);
const unzipped = (name) => new Uint8Array(gunzipSync(readFileSync(new URL(name, import.meta.url))));
try {
  const snapshot = await makeSnapshot({ entry, app: unzipped("app.bin"), stdlib: unzipped("stdlib.bin") });
  for (const each of code ? [code, code] : [""]) (await restoreSnapshot(snapshot)).runPython(each);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
