// Check my coursework: a level and a program's output, and the grader's diagnosis of them.
// `?rules=NAME` chooses among the rulesets that the level fits.

import type { tomb_coursework } from "python-pages";
import { diagnosisCard } from "../coursework/diagnosis";
import { TickViewer } from "../coursework/tick-viewer";
import type { PythonPage } from "../python/python";
import { h, heading } from "../shell/dom";
import { acceptDrops, fileButton } from "../shell/files";
import { explanation, isLeaving } from "../shell/notices";
import { address, type Visit } from "../shell/page";

const FILES = {
  level: ["Level", "The level that you ran, such as environment.csv"],
  output: ["Output", "Your output.csv, or what an encounter printed"],
} as const;

export async function open(visit: Visit): Promise<void> {
  const summary = "Drop in a level and your program's output. See where it first differs, and why.";
  const top = heading("Check my coursework", summary);
  visit.root.classList.add("coursework");
  visit.root.append(top);
  const check = new CourseworkCheck(visit, await visit.python("tomb_coursework"));
  top.append(check.actions);
  await check.after(async () => {});
}

class CourseworkCheck {
  readonly actions: HTMLElement;
  private readonly names = { level: h("p"), output: h("p") };
  private readonly printed = h("textarea", {
    rows: 1,
    placeholder: "5,success!",
    spellcheck: false,
  });
  private readonly printedCard: HTMLElement;
  private readonly rules = h("select", { ariaLabel: "Rules" });
  private readonly problems = h("div", { className: "problems", role: "alert" });
  private readonly diagnosis = h("div", { className: "diagnosis", role: "status" });
  private readonly welcome: HTMLElement;
  private readonly results: HTMLElement;
  private readonly viewer: TickViewer;
  private queue = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly visit: Visit,
    private readonly python: PythonPage<"tomb_coursework">,
  ) {
    const button = (label: string, method: "take_example" | "clear") =>
      h(
        "button",
        { className: "button", onclick: () => this.after(() => python.call(method, {})) },
        label,
      );
    this.actions = h("div", { className: "row" }, this.rules, button("Clear", "clear"));
    this.welcome = h(
      "div",
      { className: "drop-zone" },
      h("h2", {}, "Drop both files anywhere on this page"),
      h(
        "p",
        {},
        "You get the grader's own diagnosis, and can step through the right game tick by tick.",
      ),
      button("Try an example", "take_example"),
    );
    this.rules.onchange = () => location.assign(address("tomb/check", { rules: this.rules.value }));
    this.printed.onchange = () => {
      const text = this.printed.value.toWellFormed();
      return this.after(() => python.call("take_printed", { text }));
    };
    const title = h("span", {}, h("strong", {}, "What it printed"), " (optional)");
    this.printedCard = h("label", { className: "card" }, title, this.printed);
    this.viewer = new TickViewer(python);
    this.results = h(
      "div",
      { className: "results", hidden: true },
      this.diagnosis,
      ...this.viewer.elements,
    );
    const cards = [this.fileCard("level"), this.fileCard("output"), this.printedCard];
    visit.root.append(
      h("div", { className: "inputs" }, ...cards),
      this.problems,
      this.welcome,
      this.results,
    );
    acceptDrops(visit, (file) => this.take(file, null), 2);
  }

  /** Make a change, and check again. Files that are dropped together are checked once. */
  after(change: () => Promise<unknown>): Promise<void> {
    if (this.waiting++ === 0) this.problems.replaceChildren();
    const explain = (error: unknown) => {
      if (!isLeaving(error)) this.problems.append(...explanation(error));
    };
    this.queue = this.queue.then(async () => {
      this.results.ariaBusy = "true";
      await change().catch(explain);
      if (--this.waiting === 0) await this.check().catch(explain);
      this.results.ariaBusy = "false";
    });
    return this.queue;
  }

  private take(file: File, slot: tomb_coursework.Slot | null): Promise<void> {
    const { python } = this;
    return this.after(async () => python.call("take", { path: await python.upload(file), slot }));
  }

  private fileCard(slot: keyof typeof FILES): HTMLElement {
    const [title] = FILES[slot];
    const words = h("div", {}, h("strong", {}, title), this.names[slot]);
    const choose = fileButton("Choose", "", (file) => this.take(file, slot));
    return h("div", { className: "card file", role: "group", ariaLabel: title }, words, choose);
  }

  private async check(): Promise<void> {
    const inputs = await this.python.call("inputs", {});
    for (const slot of ["level", "output"] as const) {
      this.names[slot].textContent = inputs[slot] ?? FILES[slot][1];
      this.names[slot].className = inputs[slot] ? "given" : "";
    }
    if (document.activeElement !== this.printed) this.printed.value = inputs.printed.trimEnd();
    this.welcome.hidden = Boolean(inputs.level || inputs.output);
    this.printedCard.hidden = !inputs.has_final_line;
    const isWanted = (name: string) => name === this.visit.query.get("rules");
    const option = (name: string) => new Option(`${name} rules`, name, false, isWanted(name));
    this.rules.replaceChildren(...inputs.rulesets.map(option));
    this.rules.hidden = !inputs.level;

    let diagnosis: tomb_coursework.Diagnosis | null = null;
    try {
      diagnosis = await this.python.call("diagnose", { rules: this.rules.value });
    } finally {
      this.results.hidden = !diagnosis; // An old diagnosis must not stand beside new files.
    }
    if (!diagnosis) return;
    this.diagnosis.replaceChildren(...diagnosisCard(diagnosis));
    await this.viewer.open(diagnosis);
  }
}
