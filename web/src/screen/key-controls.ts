// Buttons and a thumb pad that press a screen's keys, for people who have no keyboard.

import { h } from "../shell/dom";

/** The part of a `ScreenView` that these need. */
export interface Keys {
  focus(): void;
  setKey(key: string, isDown: boolean): void;
  pressKey(key: string): void;
}

const DEAD_ZONE = 0.2; // share of the pad's radius
const DIAGONAL = Math.sin(Math.PI / 8); // This gives eight equal sectors.

/** Keep a click on a control from taking the keyboard, which would pause the game. */
function leaveFocusWith(keys: Keys, control: HTMLElement): void {
  control.addEventListener("mousedown", (event) => {
    event.preventDefault();
    keys.focus();
  });
}

/** Make a button that presses a key. */
export function keyButton(keys: Keys, label: string, key: string, className = "button") {
  const button = h("button", { type: "button", className }, label);
  // A second finger makes no click, so pointers act as they land. A keyboard's click has no detail.
  button.addEventListener("pointerdown", () => keys.pressKey(key));
  leaveFocusWith(keys, button);
  button.addEventListener("click", (event) => {
    if (event.detail === 0 && !event.pointerType) keys.pressKey(key);
  });
  return button;
}

/** Make a round pad on which a thumb holds the arrow keys. */
export function arrowPad(keys: Keys): HTMLElement {
  const knob = h("span");
  const pad = h("div", { className: "arrow-pad", ariaHidden: "true" }, knob);
  const held = new Set<string>();

  const lean = (x: number, y: number) => {
    const length = Math.hypot(x, y);
    const least = length < DEAD_ZONE ? Number.POSITIVE_INFINITY : DIAGONAL * length;
    const pushes = { ArrowLeft: -x, ArrowRight: x, ArrowUp: -y, ArrowDown: y };
    for (const [key, push] of Object.entries(pushes)) {
      const isDown = push > least;
      if (isDown !== held.has(key)) keys.setKey(key, isDown);
      held[isDown ? "add" : "delete"](key);
    }
    const percent = 65 / Math.max(length, 1);
    knob.style.translate = `${x * percent}% ${y * percent}%`;
  };
  const follow = (event: PointerEvent) => {
    const { left, top, width } = pad.getBoundingClientRect();
    lean((2 * (event.clientX - left)) / width - 1, (2 * (event.clientY - top)) / width - 1);
  };

  pad.addEventListener("pointerdown", (event) => {
    pad.setPointerCapture(event.pointerId);
    follow(event);
  });
  pad.addEventListener("pointermove", (event) => {
    if (pad.hasPointerCapture(event.pointerId)) follow(event);
  });
  pad.addEventListener("lostpointercapture", () => lean(0, 0));
  leaveFocusWith(keys, pad);
  return pad;
}

/** Make a button that acts on a click, so that a finger may scroll the page from it. */
export function clickButton(keys: Keys, label: string, onclick: () => unknown) {
  const button = h("button", { type: "button", className: "button", onclick }, label);
  leaveFocusWith(keys, button);
  return button;
}

/** Make a large button that holds a key down for as long as a thumb is on it. */
export function holdButton(keys: Keys, label: string, key: string): HTMLElement {
  const button = h("button", { type: "button", className: "fire", tabIndex: -1 }, label);
  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    keys.setKey(key, true);
  });
  button.addEventListener("lostpointercapture", () => keys.setKey(key, false));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  leaveFocusWith(keys, button);
  return button;
}

/** Make a button that holds a key down until it is pressed again, or the screen is left. */
export function latchButton(keys: Keys & { element: HTMLElement }, label: string, key: string) {
  const hold = (isDown: boolean) => {
    button.ariaPressed = `${isDown}`;
    keys.setKey(key, isDown);
  };
  const button = clickButton(keys, label, () => hold(button.ariaPressed !== "true"));
  button.ariaPressed = "false";
  keys.element.addEventListener("focusout", () => hold(false));
  return button;
}
