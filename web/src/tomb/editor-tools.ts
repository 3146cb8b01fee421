// The editor's tools and the buttons under them. Those of class `for-walls` are a labyrinth's.

import type { tomb_editor } from "python-pages";
import type { PythonPage } from "../python/python";
import { clickButton } from "../screen/key-controls";
import type { ScreenView } from "../screen/screen-view";
import { h, picture } from "../shell/dom";
import { chooser } from "./parts";

/** Make the tools and the list of looks. `show` brings them up to date. */
export function editorTools(
  python: PythonPage<"tomb_editor">,
  view: ScreenView<"tomb_editor">,
  choices: tomb_editor.EditorChoices,
) {
  // They act on a click, so that a finger that scrolls the page from one changes nothing.
  const keyButton = (label: string, key: string) =>
    clickButton(view, label, () => view.pressKey(key));
  const tools = Object.entries(choices.tool_keys).map(([label, key]) => {
    const tool = keyButton(label, key);
    tool.classList.add("tool");
    tool.title = `Key: ${key.toUpperCase()}`;
    tool.prepend(picture(`tool-${label.toLowerCase()}`));
    return tool;
  });
  const colours = choices.colours.map((colour) => {
    const choose = () => python.call("set_colour", { colour: colour as tomb_editor.KeyColour });
    const swatch = clickButton(view, "", choose);
    swatch.ariaLabel = swatch.title = colour;
    swatch.append(picture(`tool-${colour}-key`));
    return swatch;
  });
  const look = chooser(choices.looks, "", (word) =>
    python.call("set_look", { look: word as tomb_editor.Look }),
  );
  const [undo, redo] = [keyButton("Undo", "z"), keyButton("Redo", "y")];
  const [route, snap] = [keyButton("Route", "r"), keyButton("Snap", "g")];
  const [out, closer] = [keyButton("−", "["), keyButton("+", "]")];
  [out.ariaLabel, closer.ariaLabel] = ["Zoom out", "Zoom in"];

  const group = (className: string, ariaLabel: string, ...controls: HTMLElement[]) =>
    h("div", { className, role: "group", ariaLabel }, ...controls);
  const swatches = group("colours for-walls", "The colour of keys and doors", ...colours);
  const element = h(
    "div",
    { className: "toolbox" },
    group("tools", "What a click does", ...tools, swatches),
    h("div", { className: "row actions" }, undo, redo, keyButton("Clear", "c"), route),
    group("row actions for-walls", "The view", snap, out, closer, keyButton("Fit", "f")),
  );

  const show = (status: tomb_editor.EditorStatus) => {
    for (const tool of tools) {
      tool.hidden = !status.tools.includes(tool.textContent ?? "");
      tool.ariaPressed = `${tool.textContent === status.tool}`;
    }
    for (const swatch of colours) swatch.ariaPressed = `${swatch.title === status.colour}`;
    undo.ariaDisabled = `${!status.can_undo}`;
    redo.ariaDisabled = `${!status.can_redo}`;
    route.ariaPressed = `${status.shows_route}`;
    snap.ariaPressed = `${status.snaps}`;
    if (look.value !== status.look) look.value = status.look;
  };
  return { element, look, show };
}
