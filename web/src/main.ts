// Starts the site.

import { allowSound } from "./screen/sound";
import { byId } from "./shell/dom";
import { python } from "./shell/loading";
import { showError } from "./shell/notices";
import { showPage } from "./shell/router";

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  showError(event.reason);
});
addEventListener("hashchange", showPage);
addEventListener("keydown", allowSound);
addEventListener("pointerup", allowSound);
byId("skip").addEventListener("click", () => byId("main").focus());
void showPage();

// This waits for Python, so that the two do not download the same files at once.
python.ready
  .then(() => navigator.serviceWorker.register("service-worker.js"))
  .catch((error: unknown) => console.warn("Huntbox will not work offline.", error));
