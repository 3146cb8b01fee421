// The list of gardens, or the one that the address names: see garden/opening.ts.

import type { garden_watch } from "python-pages";
import { listGardens } from "../garden/list";
import { catchUp, fileButtons, gardenAt, isCompact, keepAddress } from "../garden/opening";
import { Sliders } from "../garden/sliders";
import { autosaver } from "../python/saving";
import { clickButton, latchButton } from "../screen/key-controls";
import { ScreenView } from "../screen/screen-view";
import { type Child, figure, h, setText } from "../shell/dom";
import { address, type Visit } from "../shell/page";

const LIST = address("garden");
const NOT_FOLLOWING = "Choose one in the garden, or with these buttons.";

export function open(visit: Visit): Promise<void> {
  const namesOne = ["scenario", "own", "shared"].some((key) => visit.query.has(key));
  return namesOne ? watch(visit) : listGardens(visit);
}

function group(title: string, ...buttons: Child[]): HTMLElement {
  const row = h("div", { className: "row" }, ...buttons);
  return h("div", { className: "group", role: "group", ariaLabel: title }, h("h2", {}, title), row);
}

/** Fill a list with names and values. Its rows are kept, so a screen reader keeps its place. */
function showFacts(list: HTMLElement, facts: [string, string][]): void {
  if (list.children.length !== facts.length) {
    list.replaceChildren(...facts.map(() => figure("", h("dd"))));
  }
  const texts = facts.flat();
  for (const [index, cell] of list.querySelectorAll<HTMLElement>("dt, dd").entries()) {
    setText(cell, texts[index] ?? "");
  }
}

async function watch(visit: Visit): Promise<void> {
  const { query, root } = visit;
  const python = await visit.python("garden_watch");
  await python.call("open", { garden: await gardenAt(query, python, "") });
  await catchUp(visit, python);

  const view = new ScreenView(python, {
    label: "The garden. Arrow keys pan, Z and X zoom, and the question mark lists all keys.",
    proportion: 3 / 2,
    usesWheel: true,
    onStatus: show,
    onDone: () => location.assign(LIST),
  });
  const key = (label: string, name: string) => clickButton(view, label, () => view.pressKey(name));
  const [title, seed, figures] = [h("h1"), h("span"), h("dl", { className: "figures" })];
  const [pause, charts] = [key("Pause", " "), key("Charts", "v")];
  const releases = h("span", { className: "releases" });
  const play = h("a", { className: "button primary" }, "Take a seat");
  const [parent, young, cull] = [key("Parent", "p"), key("Young", "y"), key("Cull", "k")];
  const changes = group("Change", releases, latchButton(view, "Remove by tap", "Control"));
  const sliders = new Sliders(python);
  const latest = h("p", { role: "status" });
  changes.classList.add("changes");
  changes.append(sliders.element, latest);
  const [followed, facts] = [h("p", { role: "status" }), h("dl", { className: "facts" })];
  const following = group(
    "Follow an animal",
    ...[key("Next animal", "i"), key("Next species", "u"), parent, young, cull],
  );
  following.append(followed, facts);
  const siteTitle = document.title;
  let values: HTMLElement[] = [];
  let [shown, changed] = ["", ""];
  const saveSoon = autosaver(python);

  /** Lay out what differs from one garden to the next. */
  function begin(status: garden_watch.WatchStatus): void {
    if (status.is_bundled) {
      for (const key of ["own", "shared"]) query.delete(key);
      query.set("scenario", status.name);
    }
    query.set("seed", status.seed);
    keepAddress(visit, "garden");
    document.title = `${status.name} · ${siteTitle}`;
    title.textContent = status.name;
    seed.textContent = `seed ${status.seed}`;
    const names = ["Time", "Speed", ...status.species.map((species) => species.title)];
    values = names.map(() => h("dd"));
    figures.replaceChildren(...values.map((value, index) => figure(names[index] ?? "", value)));
    releases.replaceChildren(
      ...status.species.flatMap(({ singular, release_key }) =>
        release_key ? [key(`Add ${singular}`, release_key)] : [],
      ),
    );
    sliders.begin(status.species.slice(1));
    changes.hidden = cull.hidden = status.is_contest;
    play.hidden = !status.is_contest;
    play.href = address("garden-contest", Object.fromEntries(query));
  }

  function show(status: garden_watch.WatchStatus): void {
    const garden = `${status.name} ${status.is_bundled} ${status.seed}`;
    if (garden !== shown) begin(status);
    const change = `${garden} ${status.changes} ${status.latest_change}`;
    if (change !== changed) {
      // The ticks since the last save would come again by themselves, but a change would not.
      saveSoon();
      void sliders.refresh();
    }
    changed = change;
    setText(latest, status.latest_change);
    shown = garden;
    const counts = status.species.map(({ count }) => count.toLocaleString("en"));
    const texts = [status.time, status.speed, ...counts];
    for (const [index, value] of values.entries()) setText(value, texts[index] ?? "");
    setText(pause, status.is_paused ? "Go" : "Pause");
    charts.ariaPressed = `${status.shows_charts}`;
    root.classList.toggle("shows-charts", status.shows_charts);
    for (const button of [parent, young, cull]) button.disabled = !status.followed;
    setText(followed, status.followed?.title ?? NOT_FOLLOWING);
    showFacts(facts, status.followed?.facts ?? []);
  }

  root.classList.add("garden-page", "garden-watch");
  root.classList.toggle("compact", isCompact());
  root.append(
    h("header", {}, h("a", { className: "back", href: LIST }, "All gardens"), title, seed, play),
    view.element,
    h(
      "div",
      { className: "row main-buttons" },
      ...[pause, key("Step", "."), key("Slower", "-"), key("Faster", "+"), charts],
    ),
    figures,
    h(
      "div",
      { className: "groups" },
      following,
      group(
        "Look",
        ...[key("Zoom in", "z"), key("Zoom out", "x"), key("Whole map", "0")],
        ...[key("Colour by trait", "t"), key("Labels", "l"), key("Minimap", "m")],
        key("Next charts", "j"),
      ),
      group(
        "This garden",
        clickButton(view, "Start again", () => python.call("restart", {})),
        key("New seed", "n"),
        ...fileButtons(visit, python, "garden", () => title.textContent),
      ),
      changes,
    ),
  );
  await view.show("watch", { is_compact: isCompact() });
  view.focus();
}
