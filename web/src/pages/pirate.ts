// Pirate Pete: the form for a new game with the saved games, and `?game=KEY` to play one.

import type { pirate } from "python-pages";
import { gameAddress, PirateGame } from "../pirate/play";
import { setupForm } from "../pirate/setup-form";
import type { PythonPage } from "../python/python";
import { recordingButtons } from "../replay/buttons";
import { TOUCH } from "../screen/input";
import { h, heading, picture } from "../shell/dom";
import { address, type Visit } from "../shell/page";

const TITLE = "Pirate Pete's Treasure Hunt";

export function open(visit: Visit): Promise<void> {
  const key = visit.query.get("game");
  return key === null ? setUp(visit) : play(visit, key);
}

async function setUp(visit: Visit): Promise<void> {
  visit.root.append(
    heading(TITLE, "Take turns to dig, with friends at one screen or against bots."),
  );
  const python = await visit.python("pirate");
  const [choices, games] = [await python.call("choices", {}), await python.call("games", {})];
  const welcome = h(
    "figure",
    { className: "card" },
    picture("pirate"),
    h("figcaption", {}, choices.greeting),
  );
  const saved =
    games.length > 0 &&
    h(
      "section",
      { className: "card saved-games", ariaLabel: "Your games" },
      h("h2", {}, "Your games"),
      h("ul", {}, ...games.map((game) => savedGame(python, game))),
    );
  const side = h("div", {}, welcome, saved);
  visit.root.append(h("div", { className: "pirate-lobby" }, side, setupForm(python, choices)));
}

function savedGame(python: PythonPage<"pirate">, game: pirate.GameSummary): HTMLElement {
  const { key, crew, progress, is_over } = game;
  const remove = h(
    "button",
    { className: "button", ariaLabel: `Delete the game of ${crew}` },
    "Delete",
  );
  const details = h("small", {}, `${is_over ? "Finished" : "Carry on"}: ${progress}`);
  const link = h("a", { href: gameAddress(key) }, h("strong", {}, crew), " ", details);
  const item = h("li", { className: is_over ? "over" : "" }, link, remove);
  remove.onclick = async () => {
    if (!confirm(`Delete the game of ${crew}?`)) return;
    await python.call("delete", { key });
    item.remove();
  };
  return item;
}

async function play(visit: Visit, key: string): Promise<void> {
  const python = await visit.python("pirate");
  const rules = await python.call("rules", { key });
  const game = new PirateGame(python, key, await python.call("turn", { key }), rules.has_hint);
  const buttons = recordingButtons(python, () => python.call("recording", { key }));
  const keys = TOUCH.matches
    ? "Tap a square to dig it."
    : "Click a square to dig it. With keys: the arrows move, and Enter digs.";
  const secret = "The game is saved after every move. Its recording holds the treasure's squares.";

  visit.root.classList.add("pirate-game");
  visit.root.append(
    h(
      "header",
      {},
      h("a", { className: "back", href: address("pirate") }, "Your games"),
      h("h1", {}, TITLE),
      h("span", { className: "tag" }, rules.title),
    ),
    game.board.element,
    h(
      "footer",
      {},
      h(
        "section",
        {},
        h("h2", {}, "How to play"),
        h("ul", { className: "outline" }, ...[...rules.outline, keys].map((it) => h("li", {}, it))),
      ),
      h(
        "section",
        {},
        h("div", { className: "row" }, ...buttons),
        h("p", { className: "aside" }, secret),
      ),
    ),
  );
  game.start();
}
