// Opening a visitor's file, by picking it or by dropping it on the page.

import { h } from "./dom";
import type { Visit } from "./page";

type OnFile = (file: File) => unknown;

/** Make a button that asks for a file. `accept` lists suffixes, as in ".csv,.txt". */
export function fileButton(label: string, accept: string, onFile: OnFile, className = "button") {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    input.value = ""; // Otherwise the same file could not be picked twice.
    if (file) onFile(file);
  });
  return h("span", {}, h("button", { className, onclick: () => input.click() }, label), input);
}

/** Take a file that is dropped anywhere on the page, which is outlined while one is over it. */
export function acceptDrops({ root, signal }: Visit, onFile: OnFile): void {
  const follow = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("dropping", event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) onFile(file);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, follow, { signal });
  }
}
