// Watching a bot. The address names a level, and may add `bot`, `rules` and `seed`.

import type { tomb_watch } from "python-pages";
import { recordingButtons } from "../replay/buttons";
import { keyButton } from "../screen/key-controls";
import { ScreenView } from "../screen/screen-view";
import { figure, h, setText } from "../shell/dom";
import { acceptDrops, fileButton } from "../shell/files";
import { address, type Visit } from "../shell/page";
import { chooser, LEVEL_FILES, labelled } from "../tomb/parts";

type Query = Record<string, string>;

/** The label of the control that led to this page, which then gets the keyboard back. */
let lastChanged: string | null = null;

function go(query: Query): void {
  lastChanged = document.activeElement?.ariaLabel ?? null;
  location.assign(address("tomb/watch", query));
}

export async function open(visit: Visit): Promise<void> {
  const python = await visit.python("tomb_watch");
  const query = Object.fromEntries(visit.query);
  const choices = await python.call("load", { query });
  const openFile = async (file: File) => {
    go({ draft: await python.call("add", { file: await python.upload(file) }), bot: choices.bot });
  };
  acceptDrops(visit, openFile);

  const [tick, energy, zombies] = [h("dd"), h("dd"), h("dd")];
  const advice = h("p", { className: "advice", role: "status" });
  const view = new ScreenView(python, {
    label: `The ${choices.bot} bot in ${choices.title}. The question mark lists the keys.`,
    proportion: 4 / 3,
    onStatus(status) {
      tick.textContent = `${status.tick}`;
      energy.textContent = `${status.energy}`;
      zombies.textContent = `${status.zombies}`;
      pause.textContent = status.is_paused ? "Go" : "Pause";
      sound.textContent = status.is_muted ? "Unmute" : "Mute";
      route.ariaPressed = `${status.shows_route}`;
      if (status.speed !== shownSpeed) speed.selectedIndex = shownSpeed = status.speed;
      trace.disabled = !status.has_trace;
      setText(advice, status.ending || (status.is_thinking ? "The bot is thinking…" : ""));
    },
  });
  const [pause, sound] = [keyButton(view, "Pause", " "), keyButton(view, "Mute", "m")];
  const route = keyButton(view, "Route", "r");
  route.hidden = !choices.has_route;
  let shownSpeed = -1;
  const speed = chooser(choices.speeds, "", (label) =>
    python.call("set_speed", { index: choices.speeds.indexOf(label) }),
  );
  speed.ariaLabel = "Speed";
  const again = async () => {
    await python.call("load", { query });
    await view.show("screen", {});
  };
  const saveTrace = async () => python.download(await python.call("trace", {}));
  const trace = h("button", { className: "button", onclick: saveTrace }, "Get output.csv");

  visit.root.classList.add("tomb-game", "tomb-watch");
  visit.root.append(
    h("header", {}, h("h1", {}, "Watch a bot")),
    view.element,
    h("div", { className: "row actions" }, pause, keyButton(view, "Step", "."), speed),
    h(
      "div",
      { className: "row actions" },
      h("button", { className: "button", onclick: again }, "Restart"),
      route,
      sound,
    ),
    h(
      "dl",
      { className: "figures" },
      figure("Tick", tick),
      figure("Energy", energy),
      figure(choices.is_dark ? "In sight" : "Zombies", zombies),
    ),
    choosers(choices),
    h(
      "div",
      { className: "row extras" },
      fileButton("Open a CSV", LEVEL_FILES, openFile),
      trace,
      ...recordingButtons(python, () => python.call("keep", {})),
    ),
    advice,
  );
  await view.show("screen", {});
  const controls = visit.root.querySelectorAll<HTMLElement>(".labelled > *");
  const changed = [...controls].find(({ ariaLabel }) => lastChanged && ariaLabel === lastChanged);
  (changed ?? view).focus();
  lastChanged = null;
}

/** Make the controls that each lead to another game. */
function choosers({ level, bot, rules, seed, ...lists }: tomb_watch.WatchChoices): HTMLElement {
  const change = (part: Query) => go({ ...level, bot, rules, seed, ...part });
  const option = ({ name, query }: tomb_watch.LevelOption) => {
    const value = JSON.stringify(query);
    return h("option", { value, selected: value === JSON.stringify(level) }, name);
  };
  const groups = Object.entries(lists.levels).map(([label, options]) =>
    h("optgroup", { label }, ...options.map(option)),
  );
  const levels = h("select", {}, ...groups);
  levels.onchange = () => go({ ...JSON.parse(levels.value), bot, seed });
  const seedField = h("input", { value: seed, inputMode: "numeric", pattern: "[0-9]{1,18}" });
  seedField.required = true;
  seedField.onchange = () => seedField.reportValidity() && change({ seed: seedField.value });
  return h(
    "div",
    { className: "fields" },
    labelled("Level", levels, "whole"),
    labelled(
      "Bot",
      chooser(lists.bots, bot, (bot) => change({ bot })),
    ),
    labelled(
      "Rules",
      chooser(lists.rulesets, rules, (rules) => change({ rules })),
    ),
    bot === "random" && labelled("Seed", seedField, "whole"),
  );
}
