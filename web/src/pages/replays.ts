// Replays: opening a recording, and `?name=FILE` to play one that this browser has kept.

import type { replays } from "python-pages";
import type { PythonPage } from "../python/python";
import { replayAddress } from "../replay/buttons";
import { ReplayPlayer } from "../replay/player";
import { h, heading } from "../shell/dom";
import { acceptDrops, fileButton } from "../shell/files";
import { address, type Visit } from "../shell/page";

type Python = PythonPage<"replays">;
type Summary = replays.RecordingSummary;

export async function open(visit: Visit): Promise<void> {
  const name = visit.query.get("name");
  if (name === null) {
    const summary = "Watch any game again, move by move. Each is checked as it plays.";
    visit.root.append(heading("Replays", summary));
  }
  const python = await visit.python("replays");
  const openFile = async (file: File) => {
    location.assign(replayAddress(await python.call("add", { file: await python.upload(file) })));
  };
  acceptDrops(visit, openFile);
  if (name === null) return list(visit, python, openFile);
  const back = h("a", { className: "back", href: address("replays") }, "All replays");
  return watch(visit, python, await python.call("play_kept", { name }), back);
}

async function list(visit: Visit, python: Python, openFile: (file: File) => unknown) {
  const rows = h("ul", { className: "item-list" });
  const title = h("h2", { className: "list-title", tabIndex: -1 }, "In this browser");
  const refresh = async () => {
    const recordings = await python.call("recordings", {});
    const none = h("li", { className: "empty" }, "Games that you finish or open will be here.");
    rows.replaceChildren(...(recordings.length ? recordings.map(row) : [none]));
  };
  const row = (recording: Summary) => {
    const remove = async () => {
      await python.call("delete", { name: recording.name });
      await refresh();
      title.focus();
    };
    const ariaLabel = `Delete ${recording.title}`;
    return h(
      "li",
      {},
      h(
        "a",
        { href: replayAddress(recording.name) },
        h("strong", {}, recording.title),
        h("span", {}, [recording.game, ...recording.facts].join(" · ")),
      ),
      downloadButton(python, recording),
      h("button", { className: "button", ariaLabel, onclick: remove }, "Delete"),
    );
  };
  await refresh();
  visit.root.append(
    h(
      "div",
      { className: "drop-zone" },
      h("h2", {}, "Drop a recording here"),
      h("p", {}, "From this site, from --record on the command line, or from a tournament."),
      fileButton("Open a recording", ".json", openFile, "button primary"),
    ),
    title,
    rows,
  );
}

function downloadButton(python: Python, { path, title }: Summary): HTMLElement {
  const [ariaLabel, onclick] = [`Download ${title}`, () => python.download(path)];
  return h("button", { className: "button", ariaLabel, onclick }, "Download");
}

/** Fill the page with the player, for the recording that Python has loaded. */
export async function watch(visit: Visit, python: Python, recording: Summary, back: HTMLElement) {
  const player = new ReplayPlayer(python);
  const facts = h("p", {}, recording.facts.join(" · "));
  document.title = `${recording.title} · ${document.title}`;
  visit.root.classList.add("replay");
  visit.root.append(
    h(
      "header",
      {},
      back,
      h("div", {}, h("h1", {}, recording.title), facts),
      downloadButton(python, recording),
    ),
    player.element,
  );
  await player.start();
  player.focus();
}
