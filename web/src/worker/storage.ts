// Keeps Python's data folder in IndexedDB, so that saves and best times outlast the tab.
//
// Python reads and writes ordinary files. Only the files that this tab has changed are stored, so
// two tabs do not undo each other's work. Lines that two tabs add to one `.jsonl` file are all
// kept. For any other file the later write wins, and the other tab is then given it.

import { type IDBPDatabase, openDB } from "idb";
import type { PyodideAPI } from "pyodide";

export const DATA_FOLDER = "/data";

const NAME = "huntbox";
const VERSION = 1;
const STORE = "files";

interface StoredFile {
  path: string;
  bytes: Uint8Array;
  /** Milliseconds since 1970. Python orders saves by it. */
  modified: number;
}
type Database = IDBPDatabase<{ files: { key: string; value: StoredFile } }>;
/** For each path, a text that changes when the file does. */
type Stamps = Map<string, string>;

function startsWith(whole: Uint8Array, start: Uint8Array): boolean {
  return start.length <= whole.length && start.every((byte, at) => byte === whole[at]);
}

/** Return a changed file as it should be stored, given its `earlier` bytes in this tab. */
function merged(file: StoredFile, earlier: Uint8Array, stored?: StoredFile): StoredFile {
  if (!stored || !file.path.endsWith(".jsonl") || !startsWith(file.bytes, earlier)) return file;
  const added = file.bytes.subarray(earlier.length);
  return { ...file, bytes: Uint8Array.from([...stored.bytes, ...added]) };
}

export class DataFolder {
  private database?: Promise<Database>;
  /** Each file as it was when it last agreed with the database. */
  private readonly agreed = new Map<string, { stamp: string; bytes: Uint8Array }>();
  private readonly otherTabs = new BroadcastChannel(NAME);
  private queue = Promise.resolve();
  private lastSeen = "";

  constructor(
    private readonly fs: PyodideAPI["FS"],
    private readonly onFailure: () => void,
  ) {
    this.otherTabs.onmessage = () => this.synchronise();
  }

  /** Store this tab's changes and take those of other tabs. A failure leaves the files in memory. */
  synchronise(): Promise<void> {
    this.queue = this.queue.then(() => this.exchange()).catch(this.onFailure);
    return this.queue;
  }

  /** Store what Python has written since the last call. It is quick when there is nothing. */
  storeChanges(): Promise<void> {
    const seen = JSON.stringify([...this.stamps()]);
    if (seen === this.lastSeen) return this.queue;
    this.lastSeen = seen;
    return this.synchronise();
  }

  private async exchange(): Promise<void> {
    this.database ??= openDB(NAME, VERSION, {
      upgrade: (database) => database.createObjectStore(STORE, { keyPath: "path" }),
    });
    const database = await this.database;
    const stamps = this.stamps();
    const deleted = [...this.agreed.keys()].filter((path) => !stamps.has(path));
    const changed = [...stamps]
      .filter(([path, stamp]) => this.agreed.get(path)?.stamp !== stamp)
      .map(([path, stamp]) => ({ stamp, file: this.read(path) }));

    const { store, done } = database.transaction(STORE, "readwrite");
    const write = async () => {
      for (const path of deleted) await store.delete(path);
      for (const { file } of changed) {
        const earlier = this.agreed.get(file.path)?.bytes ?? new Uint8Array();
        await store.put(merged(file, earlier, await store.get(file.path)));
      }
      return store.getAll();
    };
    const [stored] = await Promise.all([write(), done]);

    for (const path of deleted) this.agreed.delete(path);
    for (const { stamp, file } of changed) this.agreed.set(file.path, { stamp, bytes: file.bytes });
    if (deleted.length || changed.length) this.otherTabs.postMessage("changed");
    this.take(stored);
  }

  /** Make the folder match the database, except for files that Python has changed meanwhile. */
  private take(stored: StoredFile[]): void {
    const stamps = this.stamps();
    const isUntouched = (path: string) => stamps.get(path) === this.agreed.get(path)?.stamp;
    for (const path of stamps.keys()) {
      if (isUntouched(path) && !stored.some((file) => file.path === path)) {
        this.fs.unlink(path);
        this.agreed.delete(path);
      }
    }
    for (const { path, bytes, modified } of stored) {
      const ours = this.agreed.get(path)?.bytes;
      if (isUntouched(path) && !(ours?.length === bytes.length && startsWith(ours, bytes))) {
        this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.fs.writeFile(path, bytes);
        this.fs.utime(path, modified, modified);
        this.agreed.set(path, { stamp: this.stampOf(path), bytes });
      }
    }
  }

  private read(path: string): StoredFile {
    return { path, bytes: this.fs.readFile(path), modified: Number(this.fs.stat(path).mtime) };
  }

  private stampOf(path: string): string {
    const { ino, size, mtime } = this.fs.stat(path);
    return `${ino} ${size} ${Number(mtime)}`;
  }

  /** List the files under a folder. Hidden ones are outputs that are still being written. */
  private stamps(folder = DATA_FOLDER, found: Stamps = new Map()): Stamps {
    for (const name of this.fs.readdir(folder)) {
      if (name.startsWith(".")) continue;
      const path = `${folder}/${name}`;
      if (this.fs.isDir(this.fs.stat(path).mode)) this.stamps(path, found);
      else found.set(path, this.stampOf(path));
    }
    return found;
  }
}
