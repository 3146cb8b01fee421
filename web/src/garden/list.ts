// The list of gardens.

import type { garden_watch } from "python-pages";
import { h, heading, picture } from "../shell/dom";
import { address, type Visit } from "../shell/page";
import { scenarios } from "./scenarios";

type Garden = garden_watch.GardenSummary;

/** Fill the page with the bundled gardens, the visitor's own, and those that cannot run here. */
export async function listGardens(visit: Visit): Promise<void> {
  visit.root.append(
    heading(
      "The Living Garden",
      "Watch an ecosystem, zoom in on one animal, and change the rules while it runs.",
      h("a", { className: "button primary", href: address("garden-contest") }, "Play a contest"),
    ),
  );
  const gardens = await (await visit.python("garden_watch")).call("gardens", {});
  const cards = gardens.filter((garden) => !garden.too_large).map(card);
  visit.root.append(
    h("ul", { className: "gardens" }, ...cards),
    ...titledList("Your scenarios", scenarios.names().map(ownRow)),
    ...titledList("Too large for a browser", gardens.filter((g) => g.too_large).map(largeRow)),
  );
}

function card({ name, summary, animals, saved_at }: Garden): HTMLElement {
  const link = h(
    "a",
    { className: "card garden-card", href: address("garden", { scenario: name }) },
    picture(`garden-${name}`),
    h("h2", {}, name),
    h("p", {}, `${summary}.`),
    h(
      "div",
      { className: "tags" },
      h("span", { className: "tag" }, animals),
      saved_at && h("span", { className: "tag saved" }, `saved at ${saved_at}`),
    ),
  );
  return h("li", {}, link);
}

function titledList(title: string, rows: HTMLElement[]): HTMLElement[] {
  const list = h("ul", { className: "item-list garden-rows" }, ...rows);
  return rows.length ? [h("h2", { className: "list-title" }, title), list] : [];
}

function ownRow(name: string): HTMLElement {
  return h(
    "li",
    {},
    h("a", { href: address("garden", { own: name }) }, h("strong", {}, name)),
    h("a", { className: "button", href: address("garden-editor", { name }) }, "Edit"),
  );
}

function largeRow({ name, summary, too_large }: Garden): HTMLElement {
  const why = `${too_large}. It needs the compiled engine, so install Huntbox and run it there.`;
  return h(
    "li",
    {},
    h("p", {}, h("strong", {}, name), " ", `${summary}.`, h("br"), h("span", {}, why)),
    h("code", {}, `huntbox garden watch ${name}`),
  );
}
