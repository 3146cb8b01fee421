// Saves a game as it changes, since a tab that is closing may end before Python can answer.

import { showError } from "../shell/notices";
import type { PythonPage } from "./python";

const SHORTEST_REST = 150; // milliseconds between two saves
const REST_PER_WORK = 8; // A slow save gets a longer rest, so that play stays smooth.

type SavingPage = PythonPage<"tomb_campaign" | "tomb_descent" | "garden_watch" | "garden_contest">;

/** Return a function to call on each change. The game is also saved when its tab is hidden. */
export function autosaver(python: SavingPage): () => void {
  let [hasChanged, isSaving, hasBegun] = [false, false, false];
  const save = () => python.call("save", {});
  const saveChanges = async () => {
    isSaving = true;
    while (hasChanged) {
      hasChanged = false;
      const began = performance.now();
      await save();
      const rest = Math.max(SHORTEST_REST, REST_PER_WORK * (performance.now() - began));
      await new Promise((done) => setTimeout(done, rest));
    }
    isSaving = false;
  };
  const saveNow = () => {
    if (hasBegun) save().catch(showError);
  };
  const { signal } = python;
  // This comes earlier than `pagehide`, while the worker still has time.
  addEventListener("beforeunload", saveNow, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && saveNow(), { signal });
  return () => {
    hasChanged = hasBegun = true;
    if (!isSaving) saveChanges().catch(showError);
  };
}
