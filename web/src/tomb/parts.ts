// What the tomb's pages share.

import { h } from "../shell/dom";

export const LEVEL_FILES = ".csv,.txt";

/** Make one entry of a `.figures` list. */
export function figure(name: string, value: HTMLElement): HTMLElement {
  return h("div", {}, h("dt", {}, name), value);
}

/** Put a label above a control. */
export function labelled(name: string, control: HTMLElement, className = ""): HTMLElement {
  control.ariaLabel = name; // Otherwise a list's name would include its options.
  return h("label", { className: `labelled ${className}` }, h("span", {}, name), control);
}

/** Make a list of words to choose from. */
export function chooser(words: string[], chosen: string, onChoose: (word: string) => unknown) {
  const options = words.map((word) => h("option", { selected: word === chosen }, word));
  const select: HTMLSelectElement = h(
    "select",
    { onchange: () => onChoose(select.value) },
    ...options,
  );
  return select;
}

/** Change an element's text only if it differs, so that a screen reader says it once. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
