// The controls that run a bot. They pass each of the referee's requests to the bot's worker.

import type { workshop } from "python-pages";
import type { OpenText } from "../editing/open-text";
import type { PythonPage } from "../python/python";
import { h } from "../shell/dom";
import { showError } from "../shell/notices";
import { BotRunner } from "./bot-runner";
import type { Results } from "./results";

const ROUNDS = ["5", "10", "20", "50"];

const options = (values: string[]) => values.map((value) => h("option", {}, value));
const choice = (values: string[]) => h("select", {}, ...options(values));
const labelled = (ariaLabel: string, control: HTMLElement) =>
  h("label", {}, ariaLabel, Object.assign(control, { ariaLabel }));

export class RunForm {
  readonly element: HTMLElement;
  private readonly runner: BotRunner;
  private readonly rival: HTMLSelectElement;
  private readonly rules: HTMLSelectElement;
  private readonly seed = h("input", { value: "1", inputMode: "numeric", autocomplete: "off" });
  private readonly rounds = choice(ROUNDS);
  private readonly one = h("button", { className: "button primary" }, "Run");
  private readonly many = h("button", { className: "button" }, "Run many");
  private readonly stop = h("button", { className: "button", hidden: true }, "Stop");
  private readonly bar = h("progress", { ariaLabel: "Games played", hidden: true });
  private readonly state = h("p", { className: "state", role: "status" });

  constructor(
    private readonly python: PythonPage<"workshop">,
    private readonly game: workshop.GameSummary,
    private readonly bot: OpenText,
    private readonly results: Results,
    rules: workshop.RulesSummary,
    onRules: (rules: workshop.RulesSummary) => void,
  ) {
    this.runner = new BotRunner(python.signal);
    [this.rival, this.rules] = [choice(rules.rivals), choice(game.rules.map(({ name }) => name))];
    this.rules.value = rules.name;
    this.rules.onchange = () => {
      const chosen = game.rules[this.rules.selectedIndex] ?? rules;
      const rival = this.rival.value;
      this.rival.replaceChildren(...options(chosen.rivals));
      if (chosen.rivals.includes(rival)) this.rival.value = rival;
      onRules(chosen);
    };
    this.rounds.value = "10";
    this.one.onclick = () => this.runOne();
    this.many.onclick = () => this.run(Number(this.rounds.value));
    this.element = h(
      "div",
      { className: "run" },
      results.faultElement,
      h(
        "div",
        { className: "row" },
        this.one,
        labelled("Against", this.rival),
        game.rules.length > 1 && labelled("Rules", this.rules),
        labelled("Seed", this.seed),
        h("div", { className: "row many" }, labelled("Rounds", this.rounds), this.many),
      ),
      h("div", { className: "row progress" }, this.state, this.bar, this.stop),
    );
  }

  /** Load the bot's Python ahead of a run. */
  prepare(): void {
    this.runner.prepare();
  }

  /** Play the seed's first game. */
  runOne(): void {
    this.run(null).catch(showError);
  }

  private async run(rounds: number | null): Promise<void> {
    if (!this.stop.hidden) return;
    this.showRunning(true, "Running…");
    let ending = "";
    try {
      const progress = await this.play(rounds);
      ending = progress.is_over ? "" : "Stopped. ";
      if (progress.played) {
        const report = await this.python.call("report", {});
        if (report.fault?.has_used_up_python) this.runner.end();
        ending += report.headline;
        await this.results.show(report);
      }
    } finally {
      this.showRunning(false, ending);
    }
    this.prepare();
  }

  /** Play until the trial is over, or the visitor stops it. */
  private async play(rounds: number | null): Promise<workshop.Progress> {
    let isStopped = false;
    this.stop.onclick = () => {
      isStopped = true;
      this.runner.end();
    };
    const settings = { rules: this.rules.value, rival: this.rival.value, seed: this.seed.value };
    const bot = { game: this.game.name, name: this.bot.name, source: this.bot.code };
    this.results.clear();
    let progress = await this.python.call("begin", { ...bot, ...settings, rounds });
    while (!progress.is_over && !isStopped) {
      if (rounds) this.bar.value = progress.played / progress.games;
      const reply = progress.request ? await this.runner.ask(progress.request) : "";
      if (!isStopped) progress = await this.python.call("advance", { reply });
    }
    return progress;
  }

  private showRunning(isRunning: boolean, words: string): void {
    if (document.activeElement === this.stop) this.one.focus({ preventScroll: true });
    this.one.ariaDisabled = this.many.ariaDisabled = `${isRunning}`;
    this.stop.hidden = this.bar.hidden = !isRunning;
    this.bar.removeAttribute("value");
    this.state.textContent = words;
  }
}
