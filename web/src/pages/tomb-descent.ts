// The tomb's descent: choosing one, and playing it. `?seed=N` or `?daily` names one.

import type { tomb_descent } from "python-pages";
import { autosaver } from "../python/saving";
import { recordingButtons } from "../replay/buttons";
import { ScreenView } from "../screen/screen-view";
import { figure, h, heading, picture, setText } from "../shell/dom";
import { address, type Visit } from "../shell/page";
import { GamePanel, gameProportion } from "../tomb/game-panel";

const descentAddress = (query: Record<string, string> = {}) => address("tomb/descend", query);

export function open(visit: Visit): Promise<void> {
  return visit.query.has("seed") || visit.query.has("daily") ? play(visit) : choose(visit);
}

async function choose(visit: Visit): Promise<void> {
  const summary = "Floor below floor, each harder than the last, on one supply of energy.";
  visit.root.append(heading("The descent", `${summary} How deep can she go?`));
  const python = await visit.python("tomb_descent");
  const { best, today, best_today, saved } = await python.call("overview", {});

  const savedRow = ({ name, depth, query }: tomb_descent.SavedDescent) => {
    const giveUp = async () => {
      if (!confirm(`${name}: give up on floor ${depth}? Your best depth is kept.`)) return;
      await python.call("give_up", { query });
      row.remove();
    };
    const row: HTMLElement = h(
      "li",
      { className: "card row" },
      h("span", {}, h("strong", {}, `Floor ${depth}`), ` · ${name}`),
      h("a", { className: "button primary", href: descentAddress(query) }, "Carry on"),
      h("button", { className: "button", onclick: giveUp }, "Give up"),
    );
    return row;
  };
  const seed = h("input", {
    ariaLabel: "Seed",
    placeholder: "Any seed",
    inputMode: "numeric",
    pattern: " *[0-9]* *",
    title: "A whole number. The same seed gives the same floors.",
  });
  const begin = (event: Event) => {
    event.preventDefault();
    location.assign(descentAddress({ seed: seed.value.trim() }));
  };
  const descend = h("button", { className: "button primary" }, "Descend");
  const href = descentAddress({ daily: today });

  visit.root.append(
    h("ul", { className: "saved-descents" }, ...saved.map(savedRow)),
    h(
      "div",
      { className: "descents" },
      descentCard(
        ["tomb-descent", "A new descent", "New floors every time, unless you give a seed."],
        best ? `Your best: floor ${best}` : "No best yet",
        h("form", { className: "row", onsubmit: begin }, descend, seed),
      ),
      descentCard(
        ["tomb-daily", "Today's descent", `Everyone gets the same floors on ${today} (UTC).`],
        best_today ? `Your best today: floor ${best_today}` : "No best yet today",
        h("a", { className: "button primary", href }, "Play today's"),
      ),
    ),
  );
}

function descentCard(about: [string, string, string], best: string, start: HTMLElement) {
  const [pictureName, title, summary] = about;
  const words = [h("h2", {}, title), h("p", {}, summary), h("strong", {}, best)];
  return h("section", { className: "card" }, picture(pictureName), h("div", {}, ...words, start));
}

async function play(visit: Visit): Promise<void> {
  const python = await visit.python("tomb_descent");
  const [title, depth, best] = [h("h1"), h("dd"), h("dd")];
  const saveSoon = autosaver(python);
  const view = new ScreenView(python, {
    label: "The descent. Arrow keys walk, and the question mark lists all keys.",
    proportion: gameProportion(),
    onStatus(status) {
      panel.show(status.game);
      saveSoon();
      setText(title, status.name);
      setText(depth, `${status.depth}`);
      setText(best, `${status.best}`);
      // A reload must find this descent, even if its seed was drawn or the day has ended.
      const wanted = descentAddress(status.query);
      if (!visit.signal.aborted && location.hash !== wanted) history.replaceState(null, "", wanted);
    },
    onDone: () => location.assign(descentAddress()),
  });
  const figures = [figure("Floor", depth), figure("Best floor", best)];
  const panel = new GamePanel(view, { playerAims: true, figures, buttons: [] });

  visit.root.classList.add("tomb-game");
  visit.root.append(
    h("header", {}, h("a", { className: "back", href: descentAddress() }, "Descents"), title),
    view.element,
    ...panel.elements,
    h(
      "div",
      { className: "row extras" },
      ...recordingButtons(python, () => python.call("keep", {})),
    ),
  );
  await view.show("play", { query: Object.fromEntries(visit.query) });
  view.focus();
}
