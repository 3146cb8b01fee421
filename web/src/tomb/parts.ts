// What the tomb's pages share.

import { h } from "../shell/dom";

export const LEVEL_FILES = ".csv,.txt";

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
