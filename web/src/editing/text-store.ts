// Keeps visitors' bots and scenarios in localStorage, which is written at each keystroke.

import { Refusal } from "../python/refusal";
import { warnOnce } from "../shell/notices";

const VERSION = 1;
const LONGEST_NAME = 40;
const NOT_IN_A_NAME = /[^\p{L}\p{N}_-]|^-/gu;
const NOT_STORED =
  "This browser's storage is blocked or full, so your code lasts only until you close this tab. " +
  "Download it to keep it.";

/** One state of a text's code. */
export interface Revision {
  code: string;
  id: string;
  /** The id of the revision that was edited to make this one. */
  parent: string;
}

/** The text that storage has refused, by its key. It is kept while the tab is open. */
const unstored = new Map<string, string>();

addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());

/** Use storage, or warn that it cannot be used. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    warnOnce(NOT_STORED);
    return undefined;
  }
}

/** Read what is stored. Anything that is not a revision is shown as code, so it is not lost. */
function revisionIn(text: string): Revision {
  try {
    const stored = JSON.parse(text);
    if (typeof stored.code === "string") return stored;
  } catch {}
  return { code: text, id: "", parent: "" };
}

/** The texts of one kind, by name. */
export class TextStore {
  private readonly prefix: string;

  /** `noun` is "bot" or "scenario". */
  constructor(
    private readonly noun: string,
    game: string,
  ) {
    this.prefix = `huntbox ${noun} ${game} `;
  }

  names(): string[] {
    const keys = new Set([...(withStorage(Object.keys) ?? []), ...unstored.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length))
      .sort((one, other) => one.localeCompare(other, undefined, { numeric: true }));
  }

  read(name: string): Revision | undefined {
    const key = this.prefix + name;
    const text = unstored.get(key) ?? withStorage((storage) => storage.getItem(key));
    return text ? revisionIn(text) : undefined;
  }

  /** Tell whether a text's latest code would outlast the tab. */
  isStored(name: string): boolean {
    return !unstored.has(this.prefix + name);
  }

  write(name: string, code: string, parent = ""): Revision {
    const revision = { code, id: crypto.getRandomValues(new Uint32Array(2)).join("-"), parent };
    const [key, text] = [this.prefix + name, JSON.stringify({ version: VERSION, ...revision })];
    unstored.set(key, text);
    withStorage((storage) => {
      storage.setItem(key, text);
      unstored.delete(key);
    });
    return revision;
  }

  /** Keep code as a new text, and return its name: one like `wanted` that no other text has. */
  add(wanted: string, code: string): string {
    const stem = [...wanted.replace(NOT_IN_A_NAME, "_")].slice(0, LONGEST_NAME - 4).join("");
    const taken = this.names();
    let name = stem || this.noun;
    for (let number = 2; taken.includes(name); number++) name = `${stem || this.noun}_${number}`;
    this.write(name, code);
    return name;
  }

  /** Refuse a name that is taken, or that would not suit a file and a command line. */
  checkNewName(name: string): void {
    if (!name || name.length > LONGEST_NAME || name.search(NOT_IN_A_NAME) >= 0) {
      throw new Refusal(
        `A name has up to ${LONGEST_NAME} letters, digits, _ and -, as in my_${this.noun}.`,
      );
    }
    if (this.read(name)) throw new Refusal(`You already have a ${this.noun} called ${name}.`);
  }

  delete(name: string): void {
    unstored.delete(this.prefix + name);
    withStorage((storage) => storage.removeItem(this.prefix + name));
  }

  /** Hear of each text that another tab writes or deletes. */
  watch(signal: AbortSignal, onChange: (name: string, revision?: Revision) => void): void {
    const listen = ({ key, newValue }: StorageEvent) => {
      if (!key?.startsWith(this.prefix)) return;
      onChange(key.slice(this.prefix.length), newValue ? revisionIn(newValue) : undefined);
    };
    addEventListener("storage", listen, { signal });
  }
}
