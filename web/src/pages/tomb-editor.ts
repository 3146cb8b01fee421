// The tomb's editor. The address names a level, or `?new=RULES`. With neither it opens the latest draft.

import type { tomb_editor } from "python-pages";
import type { PythonPage } from "../python/python";
import { Refusal } from "../python/refusal";
import { ScreenView } from "../screen/screen-view";
import { h, setText } from "../shell/dom";
import { acceptDrops, fileButton } from "../shell/files";
import { showError } from "../shell/notices";
import { address, type Visit } from "../shell/page";
import { shareButton } from "../shell/share";
import { editorTools } from "../tomb/editor-tools";
import { chooser, LEVEL_FILES, labelled } from "../tomb/parts";

type Python = PythonPage<"tomb_editor">;

const button = (label: string, onclick: () => unknown, className = "button") =>
  h("button", { className, onclick }, label);

function draftAddress({ key, can_edit }: tomb_editor.DraftSummary): string {
  return address(can_edit ? "tomb/editor" : "tomb/watch", { draft: key });
}

export async function open(visit: Visit): Promise<void> {
  const python = await visit.python("tomb_editor");
  const choices = await python.call("load", { query: Object.fromEntries(visit.query) });
  const openFile = async (file: File) => {
    location.assign(draftAddress(await python.call("add", { file: await python.upload(file) })));
  };
  acceptDrops(visit, openFile);
  const download = async () => python.download(await python.call("csv_file", {}));
  const goTo = async (path: string) => {
    const draft = await python.call("save_to_play", {});
    history.replaceState(null, "", address("tomb/editor", { draft }));
    location.assign(address(path, { draft }));
  };
  // A level that cannot be played yet is shared as a link to the editor.
  const share = async () =>
    address(before?.is_playable ? "tomb" : "tomb/editor", {
      shared: await python.call("share", {}),
    });

  const name = h("input", { maxLength: choices.longest_name });
  name.oninput = () => python.call("rename", { name: name.value });
  const energy = h("input", { inputMode: "numeric" });
  energy.onchange = () => python.call("set_energy", { typed: energy.value });
  const rules = chooser(choices.rules, "", async (word) => {
    try {
      await python.call("set_rules", { rules: word as tomb_editor.Rules });
    } catch (refusal) {
      rules.value = before?.rules ?? word;
      showError(refusal);
    }
  });
  const [summary, contents] = [h("strong", { role: "status" }), h("span")];
  const [text, drafts] = [textEditor(python), draftList(python)];

  let before: tomb_editor.EditorStatus | undefined;
  const view = new ScreenView(python, {
    label:
      "The level. Arrow keys move a cursor, Space places, and the question mark lists all keys.",
    proportion: 4 / 3,
    usesWheel: true,
    onStatus(status) {
      if (!before) name.value = status.name;
      if (status.rules !== before?.rules) rules.value = status.rules;
      if (status.energy !== before?.energy) energy.value = status.energy;
      if (status.draft && status.draft !== before?.draft) {
        history.replaceState(null, "", address("tomb/editor", { draft: status.draft }));
      }
      editor.classList.toggle("has-walls", status.has_walls);
      tools.show(status);
      setText(summary, status.summary);
      summary.style.color = `rgb(${status.summary_colour.join(" ")})`;
      contents.textContent = `${status.contents}${status.draft ? " · saved" : ""}`;
      if (status.revision !== before?.revision) void text.refresh();
      if (!before || status.draft !== before.draft) void drafts.refresh(status.draft);
      before = status;
    },
  });
  const tools = editorTools(python, view, choices);
  // Only a labyrinth zooms. Over any other level the wheel scrolls the page.
  const keepWheel = (event: Event) => before?.has_walls || event.stopPropagation();
  view.element.addEventListener("wheel", keepWheel, { capture: true, passive: true });
  // A second finger begins a pinch, so whatever the first has drawn is given up.
  view.element.addEventListener("pointerdown", ({ isPrimary }) => {
    if (!isPrimary) view.pressKey("Escape");
  });
  // A page is left, or a file is offered, by the page and not by its screen.
  view.element.addEventListener("keydown", ({ key, repeat, ctrlKey, metaKey }) => {
    const isShortcut = ctrlKey || metaKey;
    if (!repeat && key.toLowerCase() === "s" && isShortcut) void download();
    if (!repeat && key.toLowerCase() === "t" && !isShortcut) void goTo("tomb");
  });

  const editor = h(
    "div",
    { className: "tomb-game tomb-editor" },
    h("header", {}, h("h1", {}, "Make a level")),
    view.element,
    tools.element,
    h("p", { className: "advice" }, summary, contents),
    h(
      "div",
      { className: "fields" },
      labelled("Name", name, "name"),
      labelled("Look", tools.look, "for-walls"),
      labelled("Energy", energy),
      labelled("Rules", rules),
    ),
    h(
      "div",
      { className: "row extras" },
      button("Play it", () => goTo("tomb"), "button primary"),
      button("Watch a bot", () => goTo("tomb/watch")),
      shareButton(share),
      button("Download CSV", download),
      h("a", { className: "button", href: address("tomb/editor", { new: "" }) }, "New level"),
      h(
        "a",
        { className: "button", href: address("tomb/editor", { new: "labyrinth" }) },
        "New labyrinth",
      ),
      fileButton("Open a CSV", LEVEL_FILES, openFile),
    ),
  );
  visit.root.append(editor, h("div", { className: "under-editor" }, text.element, drafts.element));
  await view.show("field", {});
  view.focus();
}

/** Make the level's CSV, which can be changed by typing. */
function textEditor(python: Python) {
  const area = h("textarea", { rows: 8, spellcheck: false, ariaLabel: "The level's CSV" });
  const problem = h("span", { className: "problem", role: "alert" });
  let isTyped = false; // What has been typed is never replaced before it is applied.
  area.oninput = () => {
    isTyped = true;
  };
  const refresh = async () => {
    const text = await python.call("text", {});
    if (!isTyped) area.value = text;
  };
  const apply = async () => {
    try {
      await python.call("set_text", { file: await python.upload(new File([area.value], "text")) });
      [isTyped, problem.textContent] = [false, ""];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  };
  const title = h("h2", { className: "list-title" }, "As text");
  const actions = h("div", { className: "row" }, button("Apply", apply), problem);
  return { element: h("section", {}, title, area, actions), refresh };
}

/** Make the list of the visitor's levels, other than the one that is open. */
function draftList(python: Python) {
  const rows = h("ul", { className: "item-list" });
  const title = h("h2", { className: "list-title", tabIndex: -1 }, "Your other levels");
  const refresh = async (current: string | null) => {
    const row = (draft: tomb_editor.DraftSummary) => {
      const remove = button("Delete", async () => {
        if (!confirm(`Delete ${draft.name}? This cannot be undone.`)) return;
        await python.call("delete", { key: draft.key });
        await refresh(current);
        title.focus();
      });
      remove.ariaLabel = `Delete ${draft.name}`;
      const words = [h("strong", {}, draft.name), h("span", {}, draft.facts)];
      return h("li", {}, h("a", { href: draftAddress(draft) }, ...words), remove);
    };
    const others = (await python.call("levels", {})).filter(({ key }) => key !== current);
    const none = h(
      "li",
      { className: "empty" },
      "Each level that you change or open is kept here.",
    );
    rows.replaceChildren(...(others.length ? others.map(row) : [none]));
  };
  return { element: h("section", {}, title, rows), refresh };
}
