// Turns a canvas's events into the inputs that huntbox.web.backend.window reads.

export type Input =
  | ["keydown", code: string, key: string, ctrl: boolean, shift: boolean]
  | ["keyup", code: string]
  | ["move", x: number, y: number]
  | ["button", name: string, x: number, y: number, isDown: boolean, isTouch: boolean]
  | ["wheel", notches: number]
  | ["blur"];

/** The arguments of `Window.frame`. */
export interface Frame {
  seconds: number;
  width: number;
  height: number;
  density: number;
  inputs: Input[];
  is_touch: boolean;
}

/** It matches on a device that has a touch screen and no mouse. The styles ask the same. */
export const TOUCH = matchMedia("(hover: none) and (pointer: coarse)");

type Send = (input: Input) => void;
type Point = [x: number, y: number];

/** The bit of each button in an event's `buttons`. */
const BUTTONS = { left: 1, right: 2, middle: 4 };
/** How far one notch of a wheel scrolls: in pixels, in lines and in pages. */
const NOTCH = [100, 3, 1];
const NOTCHES_TO_DOUBLE = 3;
/** With Ctrl, only these keys are a screen's. The rest reload, zoom and switch tabs. */
const SCREEN_SHORTCUT = /^([syz]|backspace)$/i;
/** Tab always leaves the canvas, so that the keyboard is never trapped. F1 lists the keys. */
const BROWSER_KEY = /^(Tab|F[2-9]|F1\d)$/;

/** Send every key, click and touch on a canvas, until `signal` aborts. */
export function listenTo(canvas: HTMLCanvasElement, send: Send, signal: AbortSignal): void {
  listenToKeys(canvas, send);
  listenToPointers(canvas, send, signal);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("blur", () => send(["blur"]));
}

function pixelUnder(event: MouseEvent, canvas: HTMLCanvasElement): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
}

function listenToKeys(canvas: HTMLCanvasElement, send: Send): void {
  canvas.addEventListener("keydown", (event) => {
    // On Windows, Ctrl with Alt is AltGr, which types a character.
    const ctrl = (event.ctrlKey || event.metaKey) && !event.altKey;
    const isModifier = event.key === "Control" || event.key === "Meta";
    const isBackOrForward = event.altKey && event.key.startsWith("Arrow");
    if (BROWSER_KEY.test(event.key) || isBackOrForward) return;
    if (ctrl && !isModifier && !SCREEN_SHORTCUT.test(event.key)) return;
    event.preventDefault();
    send(["keydown", event.code, event.key, ctrl, event.shiftKey]);
    // A Mac never reports that a key came up while Command was down.
    if (event.metaKey && !isModifier) send(["keyup", event.code]);
  });
  canvas.addEventListener("keyup", (event) => send(["keyup", event.code]));
}

function listenToPointers(canvas: HTMLCanvasElement, send: Send, signal: AbortSignal): void {
  const fingers = new Map<number, Point>();
  /** The pointers that went down on the canvas. They are followed wherever they go. */
  const dragging = new Set<number>();
  let pressed = 0;
  let spread = 0;
  let isPinching = false;

  /** A second button makes no event of its own, so the buttons are compared on every event. */
  const press = (buttons: number, at: Point, isTouch: boolean) => {
    for (const [name, bit] of Object.entries(BUTTONS)) {
      if ((buttons ^ pressed) & bit) send(["button", name, ...at, (buttons & bit) > 0, isTouch]);
    }
    pressed = buttons;
  };

  /** Two fingers zoom about their middle, as the wheel does about the pointer. */
  const pinch = () => {
    const [first, second] = fingers.values();
    const before = spread;
    spread = first && second ? Math.hypot(first[0] - second[0], first[1] - second[1]) : 0;
    if (first && second && before && spread) {
      send(["move", (first[0] + second[0]) / 2, (first[1] + second[1]) / 2]);
      send(["wheel", NOTCHES_TO_DOUBLE * Math.log2(spread / before)]);
    }
  };

  const follow = (event: PointerEvent) => {
    const [at, isTouch] = [pixelUnder(event, canvas), event.pointerType === "touch"];
    const isOver = event.type === "pointerup" || event.type === "pointercancel";
    if (event.type === "pointerdown" && event.target === canvas) {
      canvas.focus({ preventScroll: true });
      dragging.add(event.pointerId);
    }
    const isDragging = dragging.has(event.pointerId);
    if (isOver) dragging.delete(event.pointerId);
    if (!isDragging && (isTouch || event.target !== canvas)) return;
    if (isOver) fingers.delete(event.pointerId);
    else if (isTouch) fingers.set(event.pointerId, at);
    if (isPinching || fingers.size > 1) {
      press(0, [...fingers.values()][0] ?? at, true);
      pinch();
      isPinching = fingers.size > 0;
      return;
    }
    if (event.type !== "pointercancel") send(["move", ...at]);
    if (isDragging) press(isOver ? 0 : event.buttons, at, isTouch);
  };

  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    // Pointer capture would not do: Chromium ends it when any one button comes up.
    addEventListener(type, follow, { signal });
  }
}

/** Send each turn of the wheel, which then no longer scrolls the page. */
export function listenToWheel(canvas: HTMLCanvasElement, send: Send): void {
  const turn = (event: WheelEvent) => {
    event.preventDefault();
    send(["move", ...pixelUnder(event, canvas)]);
    send(["wheel", -event.deltaY / (NOTCH[event.deltaMode] ?? 1)]);
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}
