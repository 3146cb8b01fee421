// The workshop: `?game=NAME&rules=NAME&bot=NAME` edits one of the visitor's bots, and plays it.

import type { workshop } from "python-pages";
import { Refusal } from "../python/refusal";
import { h, heading } from "../shell/dom";
import { showError } from "../shell/notices";
import { address, type Visit } from "../shell/page";
import { BotFiles } from "../workshop/bot-files";
import { referenceCard } from "../workshop/reference";
import { Results } from "../workshop/results";
import { RunForm } from "../workshop/run-form";

export async function open(visit: Visit): Promise<void> {
  const top = heading("Workshop", "Write a bot in Python, and see how it plays.");
  visit.root.append(top);
  const python = await visit.python("workshop");
  const games = await python.call("games", {});
  const wanted = visit.query.get("game");
  const game = games.find(({ name }) => wanted === null || name === wanted);
  if (!game) throw new Refusal(`There is no game called “${wanted?.slice(0, 40)}”.`);
  const wantedRules = visit.query.get("rules");
  const rules = game.rules.find(({ name }) => wantedRules === null || name === wantedRules);
  if (!rules) throw new Refusal(`There are no rules called “${wantedRules?.slice(0, 40)}”.`);
  const referenceFor = async ({ name }: workshop.RulesSummary) =>
    referenceCard(await python.call("reference", { game: game.name, rules: name }));
  const reference = await referenceFor(rules);

  const files = new BotFiles(visit, python, game, rules, {
    onRun: () => form.runOne(),
    onFocus: () => form.prepare(),
  });
  const results = new Results(python, files.editor);
  const form = new RunForm(python, game, files.bot, results, rules, (chosen) => {
    referenceFor(chosen)
      .then((card) => reference.replaceChildren(...card.children))
      .then(() => files.useRules(chosen), showError);
  });
  top.append(gameLinks(games, game));
  visit.root.classList.add("workshop");
  visit.root.append(
    h(
      "div",
      { className: "bench" },
      h("section", { className: "card code", ariaLabel: "Your bot" }, files.element, form.element),
      reference,
    ),
    results.element,
  );
}

function gameLinks(games: workshop.GameSummary[], current: workshop.GameSummary): HTMLElement {
  const links = games.map(({ name, title }) => {
    const ariaCurrent = name === current.name ? "page" : null;
    return h("a", { href: address("workshop", { game: name }), title, ariaCurrent }, name);
  });
  return h("nav", { className: "games", ariaLabel: "Game" }, ...links);
}
