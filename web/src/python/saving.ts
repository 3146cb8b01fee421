// Saves a game as it changes, since a tab that is closing may end before Python can answer.

import { showError } from "../shell/notices";
import type { PythonPage } from "./python";

const REST = 200; // milliseconds from the end of one save to the start of the next

type SavingPage = PythonPage<"tomb_campaign" | "tomb_descent" | "garden_watch" | "garden_contest">;

/** Return a function to call on each change. The game is also saved when its tab is hidden. */
export function autosaver(python: SavingPage): () => void {
  let [hasChanged, isSaving, hasBegun] = [false, false, false];
  const save = () => python.call("save", {});
  const saveChanges = async () => {
    isSaving = true;
    while (hasChanged) {
      hasChanged = false;
      await save();
      await new Promise((done) => setTimeout(done, REST));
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
