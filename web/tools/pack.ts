// Runs huntbox.web.building.archives in Pyodide, under Node.js.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide = "", wheels = "", huntbox = "", out = ""] = process.argv.slice(2);
const entry = pathToFileURL(join(pyodide, "pyodide.mjs")).href;
const { loadPyodide }: typeof import("pyodide") = await import(entry);
// Bytecode is smaller if a traceback names only lines, and not columns.
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ env });
python.mountNodeFS("/wheels", wheels);
python.mountNodeFS("/source/huntbox", huntbox);
python.mountNodeFS("/out", out);
try {
  python.runPython(`
import sys
sys.path += ["/wheels", "/source"]
sys.pycache_prefix = "/tmp/bytecode"
from huntbox.web.building.archives import pack
pack(next(path for path in sys.path if path.endswith(".zip")), "/wheels", "/source/huntbox", "/out")
`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
