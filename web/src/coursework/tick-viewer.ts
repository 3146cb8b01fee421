// Steps through the right game, with the student's lines beside ours on screen and in a table.

import type { tomb_coursework } from "python-pages";
import type { PythonPage } from "../python/python";
import { ScreenView } from "../screen/screen-view";
import { h } from "../shell/dom";

export class TickViewer {
  /** The tomb with its controls, and then the words about the tick. */
  readonly elements: HTMLElement[];
  private readonly view: ScreenView<"tomb_coursework">;
  private readonly slider = h("input", { type: "range", min: "1", ariaLabel: "Tick" });
  private readonly closeUp = h("input", { type: "checkbox", checked: innerWidth < 720 });
  private readonly jumps = h("div", { className: "row" });
  private readonly title = h("h2");
  private readonly sentences = h("ul");
  private readonly lines = h("tbody");
  private isAsking = false;

  constructor(private readonly python: PythonPage<"tomb_coursework">) {
    const label = "The tomb on this tick. The left and right arrows change the tick.";
    this.view = new ScreenView(python, { label, proportion: 4 / 3 });
    this.view.element.addEventListener("keydown", ({ key }) => {
      const ticks = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (ticks) void this.goTo(this.slider.valueAsNumber + ticks);
    });
    this.slider.oninput = this.closeUp.onchange = () => this.update();
    const step = (symbol: string, ariaLabel: string, ticks: number) => {
      const onclick = () => this.goTo(this.slider.valueAsNumber + ticks);
      return h("button", { className: "button", ariaLabel, onclick }, symbol);
    };
    const titles = ["Line", "Tick", "Ours", "Yours", "Compared"];
    const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
    this.elements = [
      h(
        "div",
        { className: "viewer" },
        this.view.element,
        h(
          "div",
          { className: "stepper" },
          step("‹", "Previous tick", -1),
          this.slider,
          step("›", "Next tick", 1),
        ),
        h(
          "div",
          { className: "row" },
          this.jumps,
          h("label", {}, this.closeUp, "Close up"),
          h(
            "div",
            { className: "row" },
            ...["ours", "yours"].map((it) => h("span", { className: it }, it)),
          ),
        ),
      ),
      h("section", { className: "card tick", ariaLive: "polite" }, this.title, this.sentences),
      h(
        "div",
        { className: "card lines", tabIndex: 0, role: "region", ariaLabel: "Lines near this tick" },
        h("table", {}, h("thead", {}, head), this.lines),
      ),
    ];
  }

  /** Show the game that Python has just diagnosed, at its first difference. */
  async open({ ticks, first_difference, first_wrong_number }: tomb_coursework.Diagnosis) {
    const jump = (label: string, tick: number | null) =>
      tick
        ? [h("button", { className: "button primary", onclick: () => this.goTo(tick) }, label)]
        : [];
    this.jumps.replaceChildren(
      ...jump("First difference", first_difference),
      ...jump(
        "First wrong number",
        first_wrong_number === first_difference ? null : first_wrong_number,
      ),
    );
    this.slider.max = `${ticks}`;
    await this.goTo(first_wrong_number ?? first_difference ?? ticks);
    await this.view.show("screen", {});
  }

  private goTo(tick: number): Promise<void> {
    this.slider.valueAsNumber = tick;
    return this.update();
  }

  /** Ask for one tick at a time, so that dragging the slider piles up no work. */
  private async update(): Promise<void> {
    if (this.isAsking) return;
    const [tick, is_close_up] = [this.slider.valueAsNumber, this.closeUp.checked];
    this.isAsking = true;
    const report = await this.python.call("go_to", { tick, is_close_up }).finally(() => {
      this.isAsking = false;
    });
    this.title.textContent = `On tick ${tick} of ${this.slider.max}`;
    this.sentences.replaceChildren(...report.sentences.map((words) => h("li", {}, words)));
    this.lines.replaceChildren(...report.lines.map((line) => lineRow(line, tick)));
    const isBehind = tick !== this.slider.valueAsNumber || is_close_up !== this.closeUp.checked;
    if (isBehind) await this.update();
  }
}

function lineRow(line: tomb_coursework.ShownLine, tick: number): HTMLElement {
  return h(
    "tr",
    { className: line.has_our_numbers ? "" : "wrong", ariaCurrent: `${line.tick === tick}` },
    h("td", {}, `${line.number ?? ""}`),
    h("td", {}, `${line.tick}`),
    h("td", {}, h("code", {}, line.ours)),
    h("td", {}, h("code", {}, line.yours)),
    h("td", {}, line.remark),
  );
}
