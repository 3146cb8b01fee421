// Editing a scenario's text. `?name=NAME` opens one of the visitor's own.

import { StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import type { garden_editor } from "python-pages";
import { Editor } from "../editing/editor";
import { OpenText } from "../editing/open-text";
import { scenarios } from "../garden/scenarios";
import type { PythonPage } from "../python/python";
import { h, heading, setText } from "../shell/dom";
import { acceptDrops, fileButton } from "../shell/files";
import { address, type Visit } from "../shell/page";
import { shareButton } from "../shell/share";

type Python = PythonPage<"garden_editor">;

const CHECK_DELAY = 250; // milliseconds after the last key
const FIRST = "meadow";
const addressOf = (name: string) => address("garden-editor", { name });

export async function open(visit: Visit): Promise<void> {
  const top = heading("Scenario editor", "Write a garden of your own. It is saved as you type.");
  visit.root.append(top);
  const python = await visit.python("garden_editor");
  const bundled = await python.call("bundled", {});
  const wanted = visit.query.get("name") ?? scenarios.names()[0] ?? "";
  const name = scenarios.read(wanted) ? wanted : firstScenario(bundled);

  const openFile = async (file: File) => {
    const text = await python.call("read", { path: await python.upload(file) });
    location.assign(addressOf(scenarios.add(file.name.replace(/\.[^.]*$/, ""), text)));
  };
  acceptDrops(visit, openFile);
  top.append(
    h("div", { className: "row" }, newMenu(bundled), fileButton("Open file", ".toml", openFile)),
  );

  const verdict = h("p", { className: "verdict", role: "status" });
  const [settings, news] = [h("tbody"), h("p", { role: "status" })];
  const menu = h("select", { onchange: () => location.assign(addressOf(menu.value)) });
  const seed = h("input", { inputMode: "numeric", placeholder: "any" });
  const source = () => ({ name: text.name, text: text.code });
  let timer = 0;

  const showName = () => {
    const options = scenarios
      .names()
      .map((own) => h("option", { selected: own === text.name }, own));
    menu.replaceChildren(...options);
    history.replaceState(null, "", addressOf(text.name));
  };
  /** Check the text as it is now. The answer is shown only if the text is still the same. */
  const check = async () => {
    const asked = source();
    const found = await python.call("check", { source: asked });
    const rows = found.is_sound ? await python.call("settings", { source: asked }) : undefined;
    if (asked.text === text.code) {
      setText(verdict, found.words);
      verdict.classList.toggle("wrong", !found.is_sound);
      editor.mark(found.line, found.words);
      play.hidden = !found.is_contest;
      if (rows) settings.replaceChildren(...rows.map(settingRow));
    }
    return found;
  };
  const checkSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(check, CHECK_DELAY);
  };
  const run = async (path: string) => {
    const { is_sound, line } = await check();
    if (is_sound) location.assign(address(path, { own: text.name, seed: seed.value.trim() }));
    else editor.goTo(line ?? 1);
  };
  const play = button("Play", () => run("garden-contest"));

  const text = new OpenText(scenarios, name, {
    onCode(code) {
      editor.show(code);
      checkSoon();
    },
    onCopy(original) {
      news.textContent = `Another tab changed ${original} too, so this text is now ${text.name}.`;
      showName();
    },
    onDeleted() {
      news.textContent = "Another tab has deleted this scenario. Editing it keeps it again.";
    },
  });
  scenarios.watch(visit.signal, (changed, latest) => changed === text.name && text.follow(latest));
  const listener = {
    onEdit(code: string) {
      text.save(code);
      checkSoon();
    },
    onRun: () => void run("garden"),
    onFocus() {},
  };
  const language = { label: "The scenario's text", support: StreamLanguage.define(toml) };
  const editor = new Editor(text.code, listener, visit.signal, language);

  const head = h("tr", {}, ...["Setting", "Value", "Range"].map((title) => h("th", {}, title)));
  visit.root.append(
    h(
      "div",
      { className: "scenario-editor" },
      h(
        "div",
        {},
        h(
          "div",
          { className: "row" },
          h("label", {}, "Scenario", menu),
          h("label", {}, "Seed", seed),
          button("Watch", () => run("garden"), "button primary"),
          play,
        ),
        verdict,
        editor.element,
        h("div", { className: "row" }, ...fileActions(python, text, seed, showName)),
        news,
      ),
      h(
        "section",
        {},
        h("h2", {}, "Its settings"),
        h(
          "div",
          { className: "card settings", tabIndex: 0, role: "region", ariaLabel: "Settings" },
          h("table", {}, h("thead", {}, head), settings),
        ),
      ),
    ),
  );
  showName();
  await check();
}

function button(label: string, onclick: () => unknown, className = "button"): HTMLElement {
  return h("button", { className, onclick }, label);
}

/** Return the visitor's first scenario, making one if there is none. */
function firstScenario(bundled: Record<string, string>): string {
  return scenarios.names()[0] ?? scenarios.add(`my_${FIRST}`, bundled[FIRST] ?? "");
}

/** Make the menu that begins a new scenario as a copy of a bundled one. */
function newMenu(bundled: Record<string, string>): HTMLElement {
  const names = Object.keys(bundled).map((name) => h("option", {}, name));
  const from = h("select", {}, ...names);
  const copy = () => addressOf(scenarios.add(`my_${from.value}`, bundled[from.value] ?? ""));
  return h(
    "span",
    { className: "row" },
    h("label", { className: "row" }, "Start from", from),
    button("New copy", () => location.assign(copy())),
  );
}

function fileActions(
  python: Python,
  text: OpenText,
  seed: HTMLInputElement,
  onRenamed: () => void,
) {
  const link = async () => {
    const garden = { source: { name: text.name, text: text.code }, seed: seed.value.trim() };
    return address("garden", { shared: await python.call("link", { garden }) });
  };
  const download = async () =>
    python.download(await python.call("write", { name: text.name, text: text.code }));
  const rename = async () => {
    const name = prompt("A new name for this scenario", text.name);
    if (name !== null && name !== text.name) text.rename(name);
    onRenamed();
  };
  const remove = () => {
    if (!confirm(`Delete ${text.name}? This cannot be undone.`)) return;
    scenarios.delete(text.name);
    location.assign(address("garden"));
  };
  return [
    shareButton(link),
    button("Download", download),
    button("Rename", rename),
    button("Delete", remove),
  ];
}

function settingRow({ key, meaning, value, range, unit }: garden_editor.SettingRow): HTMLElement {
  return h(
    "tr",
    {},
    h("td", {}, h("code", {}, key), h("small", {}, meaning)),
    h("td", {}, value, h("small", {}, unit)),
    h("td", {}, range),
  );
}
