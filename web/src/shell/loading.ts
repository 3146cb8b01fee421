// Starts the site's Python, and shows how far it has got.

import { Python } from "../python/python";
import { Refusal } from "../python/refusal";
import { byId, h } from "./dom";

const DOWNLOAD_SHARE = 0.9; // of the bar; starting Python takes the rest
const CANNOT_START =
  "Python could not start. Check your connection and reload the page. " +
  "Huntbox needs a browser from 2023 or later.";

let progress = 0;

function bar(): HTMLProgressElement {
  return h("progress", {
    className: "python-progress",
    ariaLabel: "Loading Python",
    value: progress,
  });
}

function showProgress(downloaded: number): void {
  progress = DOWNLOAD_SHARE * downloaded;
  for (const each of document.querySelectorAll<HTMLProgressElement>(".python-progress")) {
    each.value = progress;
  }
}

export const python = new Python(showProgress);

const indicator = byId("python-state");
indicator.replaceChildren(h("span", {}, "Loading Python"), bar());
python.ready.then(
  () => indicator.replaceChildren(h("span", { className: "ready" }, "Ready to play")),
  (error: unknown) => {
    console.error(error);
    indicator.replaceChildren(h("span", { className: "failed" }, "Python did not load"));
  },
);

/** Show the progress at the end of an element until Python has started. */
export async function whenLoaded(root: HTMLElement): Promise<void> {
  const words = "The games run on your own device. Only the first visit has to download them.";
  const panel = h(
    "div",
    { className: "loading" },
    h("h2", {}, "Loading Python"),
    bar(),
    h("p", {}, words),
  );
  root.append(panel);
  try {
    await python.ready.catch(() => Promise.reject(new Refusal(CANNOT_START)));
  } finally {
    panel.remove();
  }
}
