// Warnings and errors, which float over the page until they are dismissed.

import { Refusal } from "../python/refusal";
import { byId, h } from "./dom";

const warned = new Set<string>();

function show(...content: (Node | string)[]): HTMLElement {
  const dismiss = h("button", { className: "button", onclick: () => notice.remove() }, "Dismiss");
  const notice = h(
    "div",
    { className: "notice", role: "alert" },
    h("div", {}, ...content),
    dismiss,
  );
  byId("notices").replaceChildren(notice);
  return notice;
}

/** Show a warning, unless this tab has shown it before. */
export function warnOnce(message: string): void {
  if (!warned.has(message)) show(message);
  warned.add(message);
}

/** Tell whether an error only means that the visitor has left the page. */
export function isLeaving(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** Explain an error: a refusal in its own words, and anything else as a fault, with its details. */
export function explanation(error: unknown): HTMLElement[] {
  if (error instanceof Refusal) return [h("p", {}, error.message)];
  console.error(error);
  return [
    h("p", {}, "Something went wrong in Huntbox. Reloading the page may help."),
    h("details", {}, h("summary", {}, "Details"), h("pre", {}, String(error))),
  ];
}

/** Show an error. Every promise that is rejected and not caught comes here. */
export function showError(error: unknown): void {
  if (isLeaving(error)) return;
  const notice = show(...explanation(error));
  addEventListener("hashchange", () => notice.remove(), { once: true }); // It was about this page.
}
