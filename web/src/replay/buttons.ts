// Buttons that offer a page's game as a recording.

import type { PageName, PythonPage } from "../python/python";
import { h } from "../shell/dom";
import { address } from "../shell/page";

/** Return the address at which a kept recording plays. */
export const replayAddress = (name: string) => address("replays", { name });

/** Make Replay and Download. `keep` returns the path that Python's `keep_recording` gave. */
export function recordingButtons<Name extends PageName>(
  python: PythonPage<Name>,
  keep: () => Promise<string>,
): HTMLButtonElement[] {
  const replay = async () => location.assign(replayAddress((await keep()).replace(/.*\//, "")));
  const download = async () => python.download(await keep());
  return [
    h("button", { className: "button", onclick: replay }, "Replay"),
    h("button", { className: "button", onclick: download }, "Download recording"),
  ];
}
