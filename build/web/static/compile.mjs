// node compile.mjs PYODIDE SCRIPT FOLDER
// Runs a Python script under the Pyodide that we ship, with the folder mounted at /job.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, script, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// Tracebacks keep their line numbers. Columns mean nothing without the source, and are large.
// A fixed hash seed makes the same sources give the same files, and so the same version.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ indexURL: runtime, env });
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
