// A canvas that shows a Python screen.

import type { Arguments, PageName, PythonPage, ScreenMethod, Status } from "../python/python";
import { h } from "../shell/dom";
import { showError } from "../shell/notices";
import { type Input, listenTo, listenToWheel, TOUCH } from "./input";

export interface ScreenOptions<Name extends PageName> {
  /** What a screen reader says of the canvas. */
  label: string;
  /** Its width divided by its height. A stylesheet may size `.screen` in another way. */
  proportion: number;
  /** Whether the wheel goes to the screen. Otherwise it scrolls the page. */
  usesWheel?: boolean;
  /** Called with the Python page's `status()` after the first frame, and whenever it changes. */
  onStatus?: (status: Status<Name>) => void;
  /** Called when the screen has closed itself, as most do on Esc. */
  onDone?: (status: Status<Name>) => void;
}

/** Put its `element` in the page, and then `show` a screen. It stops when the visitor leaves. */
export class ScreenView<Name extends PageName> {
  readonly element: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private readonly number: number;
  private inputs: Input[] = [];
  private shown?: symbol;
  private lastStatus = "";

  constructor(
    private readonly python: PythonPage<Name>,
    private readonly options: ScreenOptions<Name>,
  ) {
    this.canvas = h("canvas", { tabIndex: 0, role: "application", ariaLabel: options.label });
    this.element = h("div", { className: "screen", ariaBusy: "true" }, this.canvas);
    this.element.style.setProperty("--proportion", `${options.proportion}`);
    this.number = python.addCanvas(this.canvas);
    const send = (input: Input) => this.shown && this.inputs.push(input);
    listenTo(this.canvas, send, python.signal);
    if (options.usesWheel) listenToWheel(this.canvas, send);
    // A hidden tab gets no frames, so it is given one more in which to pause.
    const pause = () => {
      if (!document.hidden || !this.shown) return;
      this.inputs.push(["blur"]);
      void this.frame(0);
    };
    document.addEventListener("visibilitychange", pause, { signal: python.signal });
  }

  /** Show the screen that a Python method returns, in place of any other, and draw it once. */
  async show<Method extends ScreenMethod<Name>>(
    method: Method,
    values: Arguments<Name, Method>,
  ): Promise<void> {
    await this.python.mount(method, values, this.number);
    const shown = Symbol();
    this.shown = shown;
    this.inputs = [];
    await this.frame(0);
    this.element.ariaBusy = "false";
    this.animate(shown).catch(showError);
  }

  /** Draw no more frames, until the next `show`. */
  stop(): void {
    this.shown = undefined;
  }

  /** Give the canvas the keyboard. */
  focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  /** Hold down or let go of a key, named as in a key event: "r", " ", "ArrowLeft", "Escape". */
  setKey(key: string, isDown: boolean): void {
    const code = `button ${key}`;
    this.inputs.push(isDown ? ["keydown", code, key, false, false] : ["keyup", code]);
  }

  /** Press a key and let it go. */
  pressKey(key: string): void {
    this.setKey(key, true);
    this.setKey(key, false);
  }

  /** Ask for each frame only when the last is drawn, so that slow frames never pile up. */
  private async animate(shown: symbol): Promise<void> {
    let before = await new Promise(requestAnimationFrame);
    while (this.shown === shown) {
      const now = await new Promise(requestAnimationFrame);
      if (this.shown === shown) await this.frame((now - before) / 1000);
      before = now;
    }
  }

  private async frame(seconds: number): Promise<void> {
    const [box, density, shown] = [
      this.canvas.getBoundingClientRect(),
      devicePixelRatio,
      this.shown,
    ];
    const pixels = (length: number) => Math.max(Math.round(length * density), 1);
    const size = { width: pixels(box.width), height: pixels(box.height) };
    const inputs = this.inputs.splice(0);
    const frame = { seconds, ...size, density, inputs, is_touch: TOUCH.matches };
    const { isDone, status } = await this.python.frame(this.number, frame);
    if (status === undefined) return;
    if (JSON.stringify(status) !== this.lastStatus) {
      this.lastStatus = JSON.stringify(status);
      this.options.onStatus?.(status);
    }
    if (isDone && this.shown === shown) {
      this.shown = undefined;
      this.options.onDone?.(status);
    }
  }
}
