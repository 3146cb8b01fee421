// Opening a visitor's file, by picking it or by dropping it on the page, and offering one.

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

/** Take up to `most` files that are dropped on the page, which is outlined while any are over it. */
export function acceptDrops({ root, signal }: Visit, onFile: OnFile, most = 1): void {
  const follow = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("dropping", event.type === "dragover");
    if (event.type !== "drop") return;
    for (const file of [...event.dataTransfer.files].slice(0, most)) onFile(file);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, follow, { signal });
  }
}

/** Let the visitor save a file. It is forgotten when `signal` aborts. */
export function offerFile(name: string, content: Blob, signal: AbortSignal): void {
  const link = h("a", { href: URL.createObjectURL(content), download: name });
  link.click();
  signal.addEventListener("abort", () => URL.revokeObjectURL(link.href));
}
