// One Python, off the page's thread. `python/python.ts` is the page's side of it.

import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import { uploadFolder } from "../python/uploads";
import { bitmaps, images, shownCanvases } from "./bitmaps";
import { draw, measure } from "./drawing";
import { loadFonts } from "./fonts";
import { loadPython } from "./interpreter";
import { DATA_FOLDER, DataFolder } from "./storage";

/** What the worker tells the page without being asked. */
export type Message =
  | { kind: "progress"; share: number }
  | { kind: "sound"; samples: string; rate: number }
  | { kind: "silence" }
  | { kind: "storage failed" };

/** `huntbox.web.bridge.OpenPage`. Each method returns the JSON of a reply. */
interface OpenPage {
  call(method: string, values: string): string;
  mount(method: string, values: string, canvas: number): string;
  frame(canvas: number, frame: string): string;
  close(): string;
  destroy(): void;
}

const LARGE_FILE = /\.(wasm|bin)$/;

let python: PyodideAPI;
let dataFolder: DataFolder | undefined;
let uploads = 0;
const pages = new Map<number, { page: OpenPage; canvases: Set<number> }>();

/**
 * Report how much of the large files has arrived, and any that fails to.
 * Pyodide fetches them itself, tells of no progress, and waits for ever after a failure.
 */
function watchDownloads(onShare: (share: number) => void, onFailure: (why: unknown) => void): void {
  const plainFetch = fetch;
  let received = 0;
  const write = (chunk: Uint8Array) => {
    received += chunk.length;
    onShare(received / PYTHON_BYTES);
  };
  const count = async (response: Response) => {
    if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
    if (LARGE_FILE.test(response.url)) {
      await response.clone().body?.pipeTo(new WritableStream({ write }));
    }
  };
  globalThis.fetch = (...request) => {
    const response = plainFetch(...request);
    response.then(count).catch(onFailure);
    return response;
  };
}

function opened(id: number) {
  const found = pages.get(id);
  if (!found) throw new Error("The page has closed.");
  return found;
}

/** Run some Python, and wait until whatever it wrote is stored. */
async function storing(run: () => string): Promise<string> {
  const reply = run();
  await dataFolder?.storeChanges();
  return reply;
}

const methods = {
  async start(tell: (message: Message) => void): Promise<void> {
    const failure = new Promise<never>((_, reject) => {
      watchDownloads((share) => tell({ kind: "progress", share }), reject);
    });
    const loading = Promise.all([loadPython({ HUNTBOX_DATA: DATA_FOLDER }), loadFonts()]);
    [python] = await Promise.race([loading, failure]);
    python.FS.mkdirTree(DATA_FOLDER);
    python.runPython("import huntbox.web.bridge");
    python.pyimport("huntbox.web.backend.browser").connect({
      draw,
      measure,
      play: (samples: string, rate: number) => void tell({ kind: "sound", samples, rate }),
      silence: () => void tell({ kind: "silence" }),
    });
    dataFolder = new DataFolder(python.FS, () => tell({ kind: "storage failed" }));
    // Tests and benchmarks run Python through these, read its pixels and see that bitmaps are freed.
    Object.assign(globalThis, { python, bitmaps, images, shownCanvases });
  },

  /** Bring the data folder up to date, with the last page's saves and those of other tabs. */
  synchronise: () => dataFolder?.synchronise(),

  open(id: number, name: string): void {
    const page: OpenPage = python.pyimport("huntbox.web.bridge").OpenPage(name);
    pages.set(id, { page, canvases: new Set() });
  },

  call: (id: number, method: string, values: string) =>
    storing(() => opened(id).page.call(method, values)),

  /** Take over one of the page's canvases. */
  addCanvas(id: number, number: number, canvas: OffscreenCanvas): void {
    opened(id).canvases.add(number);
    shownCanvases.set(number, canvas);
  },

  mount: (id: number, method: string, values: string, canvas: number) =>
    storing(() => opened(id).page.mount(method, values, canvas)),

  frame(id: number, canvas: number, frame: string): string {
    const reply = opened(id).page.frame(canvas, frame);
    void dataFolder?.storeChanges(); // A frame must not wait for the disk.
    return reply;
  },

  close: (id: number) =>
    storing(() => {
      const { page, canvases } = opened(id);
      pages.delete(id);
      for (const canvas of canvases) shownCanvases.delete(canvas);
      const reply = page.close();
      page.destroy();
      return reply;
    }),

  /** Put a visitor's file where Python can read it, under its own name, and return its path. */
  async upload(file: File): Promise<string> {
    const folder = uploadFolder(++uploads);
    const path = folder + file.name.replaceAll("/", "_");
    python.FS.mkdirTree(folder);
    python.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    return path;
  },

  read: (path: string) => new Blob([python.FS.readFile(path).slice()]),
};

export type WorkerMethods = typeof methods;

expose(methods);
