// Playing a contest. The address names it as garden/opening.ts says, with `rivals=BOT,BOT`.

import type { garden_contest } from "python-pages";
import { catchUp, fileButtons, gardenAt, isCompact, keepAddress } from "../garden/opening";
import { autosaver } from "../python/saving";
import { arrowPad, clickButton, holdButton } from "../screen/key-controls";
import { ScreenView } from "../screen/screen-view";
import { figure, h, setText } from "../shell/dom";
import { address, type Visit } from "../shell/page";

const PATH = "garden-contest";

export async function open(visit: Visit): Promise<void> {
  const { query, root } = visit;
  const python = await visit.python("garden_contest");
  const garden = await gardenAt(query, python, "contest");
  const wanted = query.get("rivals")?.split(",") ?? [];
  const rivals = await python.call("open", { garden, rivals: wanted });
  await catchUp(visit, python);

  const [time, score, energy, place] = [h("dd"), h("dd"), h("dd"), h("dd")];
  const [seed, scores] = [h("span"), h("div", { className: "best-scores" })];
  const ending = h("p", { className: "ending", role: "status" });
  const saveSoon = autosaver(python);
  let lastEnding: string | undefined;

  const view = new ScreenView(python, {
    label: "The contest. Enter starts, arrow keys steer, and the question mark lists all keys.",
    proportion: 3 / 2,
    async onStatus(status) {
      setText(time, status.time_left);
      setText(score, status.score);
      setText(energy, status.energy);
      setText(place, status.place);
      setText(seed, `seed ${status.seed}`);
      setText(pause, status.is_waiting ? "Go" : "Pause");
      setText(sound, status.is_muted ? "Unmute" : "Mute");
      setText(ending, status.ending);
      pause.disabled = Boolean(status.ending);
      saveSoon();
      query.set("seed", status.seed);
      keepAddress(visit, PATH);
      if (status.ending !== lastEnding) {
        lastEnding = status.ending;
        scores.replaceChildren(scoreTable(await python.call("best_scores", {})));
      }
    },
    onDone: () => location.assign(address("garden")),
  });
  const key = (label: string, name: string) => clickButton(view, label, () => view.pressKey(name));
  const [pause, sound] = [key("Go", "p"), key("Mute", "m")];

  root.classList.add("garden-page", "garden-contest");
  root.classList.toggle("compact", isCompact());
  root.append(
    h("header", {}, h("h1", {}, garden.source.name), seed),
    view.element,
    h(
      "dl",
      { className: "figures" },
      ...[figure("Time left", time), figure("Score", score)],
      ...[figure("Energy", energy), figure("Place", place)],
    ),
    h("div", { className: "touch-controls" }, arrowPad(view), holdButton(view, "Sprint", " ")),
    h("div", { className: "row main-buttons" }, pause, key("Retry", "r"), key("New", "n"), sound),
    ending,
    h(
      "div",
      { className: "groups" },
      h("section", { className: "group" }, h("h2", {}, "Your best scores"), scores),
      h(
        "section",
        { className: "group" },
        h("h2", {}, "Rivals"),
        rivalsForm(query, rivals),
        h("h2", {}, "This game"),
        h(
          "div",
          { className: "row" },
          ...fileButtons(visit, python, PATH, () => garden.source.name),
        ),
      ),
    ),
  );
  await view.show("play", { is_compact: isCompact() });
  view.focus();
}

function scoreTable(rows: garden_contest.BestScore[]): HTMLElement {
  if (!rows.length) return h("p", {}, "None yet, with these settings and rivals.");
  const line = (tag: "th" | "td", ...cells: string[]) =>
    h("tr", {}, ...cells.map((cell) => h(tag, {}, cell)));
  return h(
    "table",
    {},
    h("thead", {}, line("th", "Score", "Seed", "Date")),
    h("tbody", {}, ...rows.map(({ score, seed, date }) => line("td", score, seed, date))),
  );
}

/** Make the form that begins a contest against so many of one bot. */
function rivalsForm(query: URLSearchParams, rivals: garden_contest.Rivals): HTMLElement {
  const choice = (ariaLabel: string, values: string[], chosen?: string) =>
    h("select", { ariaLabel }, ...values.map((v) => h("option", { selected: v === chosen }, v)));
  const counts = Array.from({ length: rivals.most }, (_, index) => `${index + 1}`);
  const count = choice("How many rivals", counts, `${rivals.playing.length}`);
  const bot = choice("Which bot", rivals.bots, rivals.playing[0]);
  const onsubmit = (event: Event) => {
    event.preventDefault();
    const chosen = Array(Number(count.value)).fill(bot.value).join();
    location.assign(address(PATH, { ...Object.fromEntries(query), rivals: chosen }));
  };
  const change = h("button", { className: "button" }, "Change rivals");
  return h("form", { className: "row", onsubmit }, count, bot, change);
}
