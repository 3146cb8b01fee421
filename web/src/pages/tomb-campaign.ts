// The tomb's campaign: the list of levels, and playing one. `?level=KEY` names one of the
// campaign's, `?draft=KEY` one of the visitor's, and `?shared=CODE` holds one.

import type { tomb_campaign } from "python-pages";
import { recordingButtons } from "../replay/buttons";
import { TOUCH } from "../screen/input";
import { arrowPad, keyButton } from "../screen/key-controls";
import { ScreenView } from "../screen/screen-view";
import { figure, h, heading, picture, setText } from "../shell/dom";
import { address, type Visit } from "../shell/page";

type Level = tomb_campaign.LevelSummary;

const LIST = address("tomb");
const levelAddress = (level: string) => address("tomb", { level });

export function open(visit: Visit): Promise<void> {
  const namesLevel = ["level", "draft", "shared"].some((key) => visit.query.has(key));
  return namesLevel ? playLevel(visit, Object.fromEntries(visit.query)) : listLevels(visit);
}

async function listLevels(visit: Visit): Promise<void> {
  const top = heading(
    "Shadow Treasure",
    "Put down every zombie, then reach the treasure. Make par for three stars.",
  );
  visit.root.append(top);
  const levels = await (await visit.python("tomb_campaign")).call("levels", {});
  const total = (count: (level: Level) => number) =>
    levels.reduce((sum, level) => sum + count(level), 0);
  const won = `${total((level) => level.stars)} of ${total((level) => level.most_stars)} stars`;
  const next = levels.find((level) => level.is_saved) ?? levels.find((level) => !level.stars);
  const start =
    next &&
    h(
      "a",
      { className: "button primary", href: levelAddress(next.key) },
      `${next.is_saved ? "Carry on with" : "Play"} level ${next.number}`,
    );
  top.append(h("div", { className: "row" }, h("span", { className: "star-total" }, won), start));
  visit.root.append(h("ol", { className: "levels" }, ...levels.map(levelCard)));
}

function levelCard(level: Level): HTMLElement {
  const stars = Array.from({ length: level.most_stars }, (_, star) =>
    h("i", { className: star < level.stars ? "won" : "" }),
  );
  const ariaLabel = `${level.stars} of ${level.most_stars} stars`;
  const card = h(
    "a",
    { className: "card level", href: levelAddress(level.key) },
    picture(`tomb-${level.key}`),
    h("h2", {}, `${level.number}. ${level.name}`),
    h(
      "div",
      { className: "tags" },
      h("span", { className: `tag ${level.rules}` }, level.rules),
      level.is_saved && h("span", { className: "tag saved" }, "saved"),
    ),
    h(
      "p",
      {},
      h("span", { className: "stars", role: "img", ariaLabel }, ...stars),
      level.best ? h("strong", {}, `best ${level.best}`) : h("span", {}, `par ${level.par}`),
    ),
  );
  return h("li", {}, card);
}

async function playLevel(visit: Visit, query: Record<string, string>): Promise<void> {
  const python = await visit.python("tomb_campaign");
  const level = await python.call("introduction", { query });
  const { title } = level;
  const [back, backLabel] = level.is_in_campaign
    ? [LIST, "All levels"]
    : [address("tomb/editor", query), "Edit this level"];
  const [energy, zombies, time, par] = [h("dd"), h("dd"), h("dd"), h("dd")];
  const advice = h("p", { className: "advice", role: "status" });

  const view = new ScreenView(python, {
    label: `${title}. Arrow keys walk, and the question mark lists all keys.`,
    proportion: TOUCH.matches ? 4 / 3 : 1024 / 846,
    onStatus(status) {
      energy.textContent = `${status.energy}`;
      zombies.textContent = `${status.zombies}`;
      time.textContent = status.time;
      par.textContent = status.par;
      pause.textContent = status.is_paused ? "Go" : "Pause";
      sound.textContent = status.is_muted ? "Unmute" : "Mute";
      setText(advice, status.ending || level.advice);
    },
    onDone: ({ next_level }) => location.assign(next_level ? levelAddress(next_level) : back),
  });
  const [pause, sound] = [keyButton(view, "Go", "p"), keyButton(view, "Mute", "m")];

  document.title = `${title} · ${document.title}`;
  visit.root.classList.add("tomb-game");
  visit.root.append(
    h("header", {}, h("a", { className: "back", href: back }, backLabel), h("h1", {}, title)),
    view.element,
    advice,
    h(
      "dl",
      { className: "figures" },
      figure("Energy", energy),
      figure("Zombies", zombies),
      figure("Time", time),
      figure("Par", par),
    ),
    h(
      "div",
      { className: "touch-controls" },
      arrowPad(view),
      level.player_aims && keyButton(view, "Fire", " ", "fire"),
    ),
    h("div", { className: "row actions" }, pause, keyButton(view, "Retry", "r"), sound),
    h(
      "div",
      { className: "row extras" },
      ...recordingButtons(python, () => python.call("keep", {})),
    ),
  );
  await view.show("play", { query });
  view.focus();
}
