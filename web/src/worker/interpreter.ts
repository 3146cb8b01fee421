// Starts Pyodide in a worker, with Huntbox's code.

import { loadPyodide, type PyodideAPI } from "pyodide";

const FILES_FOLDER = "/files";
/** In a zip, each file's header begins with this number, and is this long before the name. */
const ZIP_ENTRY = 0x04034b50;
const ZIP_HEADER = 30;

const here = (file: string) => new URL(file, import.meta.url).href;

/** Fetch one of the archives that huntbox.web.building.archives writes. */
async function expanded(file: string): Promise<Response> {
  const { body } = await fetch(here(file));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
}

/** Unpack a zip that is not compressed. Pyodide's own way takes a quarter of a second longer. */
function unpack(zip: ArrayBuffer, fs: PyodideAPI["FS"]): void {
  const [view, names] = [new DataView(zip), new TextDecoder()];
  let folder = "";
  for (let at = 0; view.getUint32(at, true) === ZIP_ENTRY; ) {
    const [size, nameLength] = [view.getUint32(at + 22, true), view.getUint16(at + 26, true)];
    const name = names.decode(new Uint8Array(zip, at + ZIP_HEADER, nameLength));
    const [path, before] = [`${FILES_FOLDER}/${name}`, folder];
    folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== before) fs.mkdirTree(folder);
    at += ZIP_HEADER + nameLength + view.getUint16(at + 28, true);
    fs.writeFile(path, new Uint8Array(zip, at, size));
    at += size;
  }
}

/** Return a Python that has these environment variables, and can import `huntbox`. */
export async function loadPython(variables: Record<string, string>): Promise<PyodideAPI> {
  const files = expanded("files.bin").then((zip) => zip.arrayBuffer());
  const library = expanded("library.bin").then((zip) => zip.blob());
  const [zip, stdLibURL] = await Promise.all([files, library.then(URL.createObjectURL)]);
  const env = { ...variables, PYTHONPATH: FILES_FOLDER, PYTHONDONTWRITEBYTECODE: "1" };
  const fsInit = async (fs: PyodideAPI["FS"]) => unpack(zip, fs);
  const python = await loadPyodide({ indexURL: here("."), stdLibURL, env, fsInit });
  URL.revokeObjectURL(stdLibURL);
  return python;
}
