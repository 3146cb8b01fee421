// The reference to a game's actions and view, beside the editor.

import type { workshop } from "python-pages";
import { h } from "../shell/dom";

/** Show words in which Python's docstrings put code between backticks. */
function withCode(words: string): (Node | string)[] {
  return words.split("`").map((part, place) => (place % 2 ? h("code", {}, part) : part));
}

function shapeSection(shape: workshop.Shape): HTMLElement {
  const fields = shape.fields.flatMap(({ name, type, meaning }) => [
    h("dt", {}, h("code", {}, name), " ", h("span", {}, type)),
    h("dd", {}, ...withCode(meaning)),
  ]);
  return h(
    "details",
    { open: shape.name === "action" || shape.name === "view" },
    h("summary", {}, shape.name),
    h("p", {}, ...withCode(shape.meaning)),
    shape.values ? h("p", {}, "One of ", h("code", {}, shape.values)) : h("dl", {}, ...fields),
  );
}

export function referenceCard(shapes: workshop.Shape[]): HTMLElement {
  const basics =
    '`act(view)` returns an action. `view.name` is the same as `view["name"]`. ' +
    "Global variables last for one game. Sort a set before you choose from it, " +
    "since the arena may order it differently.";
  const content = h(
    "div",
    { tabIndex: 0, role: "region", ariaLabel: "Reference" },
    h("h2", {}, "Reference"),
    h("p", {}, ...withCode(basics)),
    ...shapes.map(shapeSection),
  );
  return h("div", { className: "card reference" }, content);
}
