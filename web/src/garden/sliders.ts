// The garden's sliders as HTML, for a keyboard, a screen reader or a finger.

import type { garden_watch } from "python-pages";
import type { PythonPage } from "../python/python";
import { h, setText } from "../shell/dom";
import { showError } from "../shell/notices";

/** Each change is recorded and marked on the charts, so a run of key presses makes only one. */
const CHANGE_DELAY = 300; // milliseconds

export class Sliders {
  readonly element: HTMLElement;
  private readonly species = h("select", { onchange: () => this.refresh() });
  private readonly list = h("div", { className: "sliders" });
  private rows = new Map<string, SliderRow>();

  constructor(private readonly python: PythonPage<"garden_watch">) {
    const choice = h("label", { className: "row" }, "For the aphids and the", this.species);
    this.element = h("div", { className: "settings" }, choice, this.list);
  }

  /** Offer the animals of another garden. */
  begin(animals: garden_watch.SpeciesCount[]): void {
    const options = animals.map(({ number, title }) => h("option", { value: `${number}` }, title));
    this.species.replaceChildren(...options);
    this.rows.clear();
  }

  /** Show the chosen species' settings as they now stand. */
  async refresh(): Promise<void> {
    const sliders = await this.python.call("sliders", { species: Number(this.species.value) });
    // The rows are kept while they can be, so that one keeps the keyboard's focus.
    if (sliders.map(({ key }) => key).join() !== [...this.rows.keys()].join()) {
      this.rows = new Map(sliders.map((one) => [one.key, new SliderRow(this.python, one)]));
      this.list.replaceChildren(...[...this.rows.values()].map((row) => row.element));
    }
    for (const slider of sliders) this.rows.get(slider.key)?.show(slider);
  }
}

class SliderRow {
  readonly element: HTMLElement;
  private readonly input: HTMLInputElement;
  private readonly words = h("span", { ariaHidden: "true" });
  private isMoving = false;
  private timer = 0;

  constructor(python: PythonPage<"garden_watch">, { key, label, steps }: garden_watch.Slider) {
    this.input = h("input", { type: "range", max: `${steps}` });
    this.element = h("label", {}, h("span", {}, label), this.words, this.input);
    const place = () => ({ key, step: this.input.valueAsNumber });
    this.input.oninput = async () => {
      this.isMoving = true;
      clearTimeout(this.timer);
      this.say(await python.call("slider_words", place()));
    };
    const change = () => {
      this.isMoving = false;
      if (this.input.isConnected) python.call("move_slider", place()).catch(showError);
    };
    this.input.onchange = () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(change, CHANGE_DELAY);
    };
  }

  /** Show a setting's value, unless the visitor is choosing another. */
  show({ step, words }: garden_watch.Slider): void {
    if (this.isMoving || words === this.words.textContent) return;
    this.input.valueAsNumber = step;
    this.say(words);
  }

  private say(words: string): void {
    setText(this.words, words);
    this.input.ariaValueText = words;
  }
}
