// The tomb's campaigns: their lists of levels, and playing one. `?campaign=KEY` chooses a list.
// `?level=KEY` names a level in one, `?draft=KEY` one of the visitor's, and `?shared=CODE` holds one.

import type { tomb_campaign } from "python-pages";
import { autosaver } from "../python/saving";
import { recordingButtons } from "../replay/buttons";
import { keyButton } from "../screen/key-controls";
import { ScreenView } from "../screen/screen-view";
import { figure, h, heading, picture, setText } from "../shell/dom";
import { address, type Visit } from "../shell/page";
import { GamePanel, gameProportion } from "../tomb/game-panel";

type Level = tomb_campaign.LevelSummary;

const listAddress = (campaign: string) => address("tomb", { campaign });
const levelAddress = (level: string) => address("tomb", { level });

export function open(visit: Visit): Promise<void> {
  const namesLevel = ["level", "draft", "shared"].some((key) => visit.query.has(key));
  return namesLevel ? playLevel(visit, Object.fromEntries(visit.query)) : listLevels(visit);
}

async function listLevels(visit: Visit): Promise<void> {
  const top = heading("Shadow Treasure", "Two campaigns. Make par for three stars.");
  visit.root.append(top);
  const campaigns = await (await visit.python("tomb_campaign")).call("campaigns", {});
  const shown =
    campaigns.find(({ key }) => key === visit.query.get("campaign")) ??
    campaigns.find(({ levels }) => levels.some((level) => level.is_saved)) ??
    campaigns.find(({ levels }) => levels.some((level) => !level.stars)) ??
    campaigns[0];
  if (!shown) return;
  const { levels } = shown;
  const next = levels.find((level) => level.is_saved) ?? levels.find((level) => !level.stars);
  if (next) {
    const words = `${next.is_saved ? "Carry on with" : "Play"} level ${next.number}`;
    top.append(h("a", { className: "button primary", href: levelAddress(next.key) }, words));
  }
  const tabs = campaigns.map((campaign) => campaignTab(campaign, campaign === shown));
  visit.root.append(
    h("nav", { className: "campaigns", ariaLabel: "Campaigns" }, ...tabs),
    h("ol", { className: "levels" }, ...levels.map(levelCard)),
  );
}

function campaignTab(campaign: tomb_campaign.CampaignSummary, isShown: boolean): HTMLElement {
  const total = (count: (level: Level) => number) =>
    campaign.levels.reduce((sum, level) => sum + count(level), 0);
  const won = `${total((level) => level.stars)} of ${total((level) => level.most_stars)} stars`;
  return h(
    "a",
    { className: "card", href: listAddress(campaign.key), ariaCurrent: `${isShown}` },
    h("strong", {}, campaign.name),
    h("span", { className: "star-total" }, won),
    h("p", {}, campaign.aim),
  );
}

function levelCard(level: Level): HTMLElement {
  const stars = Array.from({ length: level.most_stars }, (_, star) =>
    h("i", { className: star < level.stars ? "won" : "" }),
  );
  const ariaLabel = `${level.stars} of ${level.most_stars} stars`;
  const card = h(
    "a",
    { className: "card level", href: levelAddress(level.key) },
    picture(level.picture),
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
  const [back, backLabel] = level.campaign
    ? [listAddress(level.campaign), "All levels"]
    : [address("tomb/editor", query), "Edit this level"];
  const [zombies, par] = [h("dd"), h("dd")];
  const saveSoon = autosaver(python);

  const view = new ScreenView(python, {
    label: `${title}. Arrow keys walk,${level.is_dark ? " V shows the map," : ""} and the question mark lists all keys.`,
    proportion: gameProportion(),
    onStatus(status) {
      panel.show(status.game);
      setText(zombies, `${status.game.zombies}`);
      setText(par, status.par);
      saveSoon();
    },
    onDone: ({ next_level }) => location.assign(next_level ? levelAddress(next_level) : back),
  });
  const panel = new GamePanel(view, {
    playerAims: level.player_aims,
    figures: [figure(level.is_dark ? "In sight" : "Zombies", zombies), figure("Par", par)],
    buttons: [keyButton(view, "Retry", "r")],
  });

  document.title = `${title} · ${document.title}`;
  visit.root.classList.add("tomb-game");
  visit.root.append(
    h("header", {}, h("a", { className: "back", href: back }, backLabel), h("h1", {}, title)),
    view.element,
    ...panel.elements,
    h(
      "div",
      { className: "row extras" },
      ...recordingButtons(python, () => python.call("keep", {})),
    ),
  );
  await view.show("play", { query });
  view.focus();
}
