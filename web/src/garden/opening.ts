// Opening the garden that an address names, and the buttons that watching and playing share.
//
// An address names it by `scenario=BUNDLED`, `own=NAME` or `shared=CODE`, and may give a `seed`.

import type { garden_watch } from "python-pages";
import type { PythonPage } from "../python/python";
import { Refusal } from "../python/refusal";
import { recordingButtons } from "../replay/buttons";
import { h } from "../shell/dom";
import { address, type Visit } from "../shell/page";
import { shareButton } from "../shell/share";
import { scenarios } from "./scenarios";

type GardenPython = PythonPage<"garden_watch"> | PythonPage<"garden_contest">;
/** Both pages have the methods of Python's `GardenPage`. */
const shared = (python: GardenPython) => python as PythonPage<"garden_watch">;

/** Tell whether the window is too small for a screen's own panels and bar of keys. */
export const isCompact = () => matchMedia("(width < 720px), (height < 500px)").matches;

/** Return the scenario and the seed that an address names. */
export async function gardenAt(
  query: URLSearchParams,
  python: GardenPython,
  usual: string,
): Promise<garden_watch.SeededSource> {
  const [code, own, seed] = [query.get("shared"), query.get("own"), query.get("seed")];
  if (code !== null) {
    const garden = await shared(python).call("read_link", { code });
    return { source: garden.source, seed: seed ?? garden.seed };
  }
  if (own === null) return { source: { name: query.get("scenario") ?? usual, text: null }, seed };
  const text = scenarios.read(own)?.code;
  if (text === undefined) {
    throw new Refusal("This browser does not have that scenario. Ask its owner to press Share.");
  }
  return { source: { name: own, text }, seed };
}

/** Wait while a save is played again. If that takes long, offer to begin afresh. */
export async function catchUp({ root }: Visit, python: GardenPython): Promise<void> {
  const bar = h("progress", { ariaLabel: "Carrying on", value: 0 });
  const onclick = () => shared(python).call("ignore_save", {});
  const progress = h("strong");
  const wait = h(
    "div",
    { className: "loading" },
    h("h1", {}, "Carrying on"),
    h("p", {}, "Your saved garden is being played again, up to where you left it."),
    bar,
    progress,
    h("button", { className: "button", onclick }, "Begin afresh instead"),
  );
  const began = performance.now();
  for (;;) {
    bar.value = await shared(python).call("catch_up", {});
    if (bar.value === 1) return wait.remove();
    progress.textContent = progressInWords(bar.value, (performance.now() - began) / 1000);
    if (!wait.isConnected) root.append(wait);
  }
}

/** Say how much is done, and guess from the seconds that it took how long the rest will take. */
function progressInWords(share: number, seconds: number): string {
  const done = `${Math.floor(100 * share)}%`;
  if (!share || seconds < 2) return done;
  const left = Math.ceil((seconds * (1 - share)) / share);
  return `${done}, with about ${left < 90 ? `${left} s` : `${Math.round(left / 60)} min`} to go`;
}

/** Make the address name the garden on show, so that a reload finds its save. */
export function keepAddress(visit: Visit, path: string): void {
  const wanted = address(path, Object.fromEntries(visit.query));
  if (!visit.signal.aborted && location.hash !== wanted) history.replaceState(null, "", wanted);
}

/** Make the buttons that edit, share and download the garden on show. */
export function fileButtons(
  { query }: Visit,
  python: GardenPython,
  path: string,
  name: () => string,
): HTMLElement[] {
  const page = shared(python);
  const edit = async () => {
    const own = query.get("own") ?? ownCopy(name(), await page.call("text", {}));
    location.assign(address("garden-editor", { name: own }));
  };
  const link = async () => {
    const rivals = query.get("rivals");
    return address(path, { shared: await page.call("link", {}), ...(rivals ? { rivals } : {}) });
  };
  const census = async () => page.download(await page.call("census", {}));
  return [
    h("button", { className: "button", onclick: edit }, "Edit scenario"),
    shareButton(link),
    h("button", { className: "button", onclick: census }, "Download census"),
    ...recordingButtons(page, () => page.call("keep", {})),
  ];
}

/** Return the name of the visitor's scenario that has this text, adding one if none has. */
function ownCopy(name: string, text: string): string {
  const same = scenarios.names().find((own) => scenarios.read(own)?.code === text);
  return same ?? scenarios.add(name.startsWith("my_") ? name : `my_${name}`, text);
}
