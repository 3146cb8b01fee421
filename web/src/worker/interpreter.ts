// Starts Pyodide in a worker, with Huntbox's code.

import { loadPyodide, type PyodideAPI } from "pyodide";

const FILES_FOLDER = "/files";

const here = (file: string) => new URL(file, import.meta.url).href;

/** Fetch one of the archives that huntbox.web.building.archives writes. */
async function expanded(file: string): Promise<Blob> {
  const { body } = await fetch(here(file));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function loadInterpreter(variables: Record<string, string>): Promise<PyodideAPI> {
  const stdLibURL = URL.createObjectURL(await expanded("library.bin"));
  const env = { ...variables, PYTHONPATH: FILES_FOLDER, PYTHONDONTWRITEBYTECODE: "1" };
  const interpreter = await loadPyodide({ indexURL: here("."), stdLibURL, env });
  URL.revokeObjectURL(stdLibURL);
  return interpreter;
}

/** Return a Python that has these environment variables, and can import `huntbox`. */
export async function loadPython(variables: Record<string, string>): Promise<PyodideAPI> {
  const [python, files] = await Promise.all([
    loadInterpreter(variables),
    expanded("files.bin").then((zip) => zip.arrayBuffer()),
  ]);
  python.unpackArchive(files, "zip", { extractDir: FILES_FOLDER });
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python;
}
