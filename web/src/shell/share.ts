// Showing a share link. huntbox.storage.share_links makes the code that goes in it.

import { h } from "./dom";

/** Make a button that shows a link to copy. `makeAddress` returns what `address` does. */
export function shareButton(makeAddress: () => Promise<string>): HTMLButtonElement {
  const onclick = async () => showLink(button, new URL(await makeAddress(), location.href));
  const button = h("button", { className: "button", onclick }, "Share");
  return button;
}

function showLink(opener: HTMLElement, { href, hostname }: URL): void {
  const isLocal = hostname === "127.0.0.1" || hostname === "localhost";
  const field = h("input", { readOnly: true, value: href, ariaLabel: "The link" });
  const outcome = h("span", { role: "status" });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(href);
      outcome.textContent = "Copied.";
    } catch {
      outcome.textContent = "The link is selected. Copy it by hand.";
    }
  };
  const dialog = h(
    "dialog",
    { className: "card share", ariaLabel: "Share", onclose: () => dialog.remove() },
    h("h2", {}, "Share by link"),
    h("p", {}, "Everything is in the link itself, as it is now. Nothing is uploaded."),
    isLocal &&
      h("p", {}, "This site is served only to this computer, so the link works only here."),
    field,
    h(
      "div",
      { className: "row" },
      h("button", { className: "button primary", autofocus: true, onclick: copy }, "Copy"),
      h("button", { className: "button", onclick: () => dialog.close() }, "Close"),
      outcome,
    ),
  );
  opener.closest(".page")?.append(dialog);
  dialog.showModal();
}
