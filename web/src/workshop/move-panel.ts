// What the bot saw, printed and answered at the step that the player shows.

import type { workshop } from "python-pages";
import type { PythonPage } from "../python/python";
import { h } from "../shell/dom";
import { showError } from "../shell/notices";

export class MovePanel {
  readonly element: HTMLElement;
  private readonly title = h("h3");
  private readonly action = h("pre", { className: "action" });
  private readonly prints = h("pre", { className: "prints", tabIndex: 0 });
  private readonly view = h("dl", { className: "view", tabIndex: 0 });
  private readonly earlier = h("button", { className: "button" }, "Earlier print");
  private readonly later = h("button", { className: "button" }, "Later print");
  private step?: number;
  private isAsking = false;

  constructor(
    private readonly python: PythonPage<"workshop">,
    private readonly seek: (step: number) => unknown,
  ) {
    this.element = h(
      "section",
      { className: "card move", ariaLabel: "The bot's move" },
      h(
        "div",
        {},
        this.title,
        h("h4", {}, "It answered"),
        this.action,
        h("div", { className: "row" }, h("h4", {}, "It printed"), this.earlier, this.later),
        this.prints,
        h("h4", {}, "It saw"),
        this.view,
      ),
    );
  }

  /** Forget the step, because another game is being watched. */
  forget(): void {
    this.step = undefined;
  }

  show(step: number): void {
    if (step === this.step) return;
    this.step = step;
    if (!this.isAsking) this.catchUp().catch(showError);
  }

  /** Ask Python about one step at a time, skipping those that passed meanwhile. */
  private async catchUp(): Promise<void> {
    this.isAsking = true;
    try {
      for (let shown: number | undefined; this.step !== undefined && shown !== this.step; ) {
        shown = this.step;
        this.fill(await this.python.call("moment", { step: shown }));
      }
    } finally {
      this.isAsking = false;
    }
  }

  private fill(moment: workshop.Moment): void {
    this.title.textContent = moment.view.length ? `Its move at step ${moment.step}` : "No move yet";
    this.action.textContent = moment.action;
    this.prints.textContent = moment.prints;
    this.view.replaceChildren(
      ...moment.view.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
    );
    this.point(this.earlier, moment.earlier_print);
    this.point(this.later, moment.later_print);
  }

  /** Make a button jump to a step. It is never `disabled`, which would drop the keyboard's focus. */
  private point(button: HTMLButtonElement, step: number | null): void {
    button.ariaDisabled = `${step === null}`;
    button.onclick = () => step === null || this.seek(step);
  }
}
