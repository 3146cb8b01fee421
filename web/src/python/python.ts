// Calling Python from a page. The types come from the annotations in src/huntbox/web/pages.

import { proxy, type Remote, transfer, wrap } from "comlink";
import type { Pages } from "python-pages";
import type { Frame } from "../screen/input";
import { playSound, silence } from "../screen/sound";
import { offerFile } from "../shell/files";
import { warnOnce } from "../shell/notices";
import type { Message, WorkerMethods } from "../worker/worker";
import { Refusal } from "./refusal";
import { withoutUploadFolders } from "./uploads";

export type PageName = keyof Pages;
type Having<Name extends PageName, Shape> = {
  [Method in keyof Pages[Name]]: Pages[Name][Method] extends Shape ? Method : never;
}[keyof Pages[Name]] &
  string;
type Part<Method, Key extends string> = Method extends Record<Key, infer Value> ? Value : never;
/** The methods of a page that return a screen. */
export type ScreenMethod<Name extends PageName> = Having<Name, { screen: true }>;
export type Arguments<Name extends PageName, Method extends keyof Pages[Name]> = Part<
  Pages[Name][Method],
  "arguments"
>;
export type Status<Name extends PageName> = Part<Part<Pages[Name], "status">, "result">;

const LARGEST_UPLOAD = 100_000_000; // bytes; each of Python's readers has its own limit too
const NO_STORAGE =
  "This browser's storage is blocked or full. You can go on playing, but saves and best times " +
  "will be lost when you close this tab.";

let lastId = 0;

function valueIn<Value>(json: string): Value {
  const reply: { value: Value } | { refusal: string } = JSON.parse(json);
  if ("refusal" in reply) throw new Refusal(withoutUploadFolders(reply.refusal));
  return reply.value;
}

/** The site's Python, in a worker. A visitor's own code runs elsewhere: see `workshop/`. */
export class Python {
  /** It is rejected if Python cannot start. */
  readonly ready: Promise<void>;
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  private readonly remote = wrap<WorkerMethods>(this.worker);

  constructor(onProgress: (share: number) => void) {
    const listen = (message: Message) => {
      if (message.kind === "progress") onProgress(message.share);
      else if (message.kind === "sound") playSound(message.samples, message.rate);
      else if (message.kind === "silence") silence();
      else warnOnce(NO_STORAGE);
    };
    this.ready = new Promise((resolve, reject) => {
      this.worker.onerror = () => reject(new Error("The worker did not load."));
      this.remote.start(proxy(listen)).then(resolve, reject);
    });
  }

  /** Make the `PAGE` of a Python module. It is closed when `signal` aborts. */
  async open<Name extends PageName>(name: Name, signal: AbortSignal): Promise<PythonPage<Name>> {
    await this.ready;
    await this.remote.synchronise();
    signal.throwIfAborted();
    const id = ++lastId;
    signal.addEventListener("abort", () => this.remote.close(id).then(valueIn));
    await this.remote.open(id, name);
    return new PythonPage(this.remote, id, signal);
  }
}

/** The Python half of a page. Once the visitor has left, its calls throw an `AbortError`. */
export class PythonPage<Name extends PageName> {
  constructor(
    private readonly remote: Remote<WorkerMethods>,
    private readonly id: number,
    readonly signal: AbortSignal,
  ) {}

  /** Call a method that returns data. By the time it returns, what it wrote has been stored. */
  async call<Method extends Having<Name, { result: unknown }>>(
    method: Method,
    values: Arguments<Name, Method>,
  ): Promise<Part<Pages[Name][Method], "result">> {
    return this.ask(() => this.remote.call(this.id, method, JSON.stringify(values)));
  }

  /** Hand Python a visitor's file, and return its path, for an argument of the type `Path`. */
  async upload(file: File): Promise<string> {
    if (file.size > LARGEST_UPLOAD) {
      throw new Refusal(`${file.name}: the file is over ${LARGEST_UPLOAD / 1e6} MB.`);
    }
    return this.remote.upload(file);
  }

  /** Let the visitor save a file that Python has written, under the same name. */
  async download(path: string): Promise<void> {
    offerFile(path.slice(path.lastIndexOf("/") + 1), await this.remote.read(path), this.signal);
  }

  /** Give a canvas to Python, and return its number. This and the next two are for `ScreenView`. */
  addCanvas(canvas: HTMLCanvasElement): number {
    this.signal.throwIfAborted();
    const [number, offscreen] = [++lastId, canvas.transferControlToOffscreen()];
    void this.remote.addCanvas(this.id, number, transfer(offscreen, [offscreen]));
    return number;
  }

  mount(method: string, values: unknown, canvas: number): Promise<null> {
    return this.ask(() => this.remote.mount(this.id, method, JSON.stringify(values), canvas));
  }

  frame(canvas: number, frame: Frame): Promise<{ isDone: boolean; status?: Status<Name> }> {
    return this.ask(() => this.remote.frame(this.id, canvas, JSON.stringify(frame)));
  }

  private async ask<Value>(request: () => Promise<string>): Promise<Value> {
    this.signal.throwIfAborted();
    const reply = await request();
    this.signal.throwIfAborted();
    return valueIn(reply);
  }
}
