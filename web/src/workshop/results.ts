// What came of a run: any fault, the totals, each game, and the game that is being watched.

import type { workshop } from "python-pages";
import type { Editor } from "../editing/editor";
import type { PythonPage } from "../python/python";
import { recordingButtons } from "../replay/buttons";
import { ReplayPlayer } from "../replay/player";
import { h } from "../shell/dom";
import { MovePanel } from "./move-panel";

export class Results {
  readonly element = h("section", { className: "results", ariaLabel: "Results", hidden: true });
  /** It goes under the editor. */
  readonly faultElement = h("div", { className: "fault", role: "alert" });
  private readonly player: ReplayPlayer<"workshop">;
  private readonly moves: MovePanel;
  private readonly caption = h("div", { className: "caption" });
  private readonly watching: HTMLElement;

  constructor(
    private readonly python: PythonPage<"workshop">,
    private readonly editor: Editor,
  ) {
    this.player = new ReplayPlayer(python, { onStatus: ({ step }) => this.moves.show(step) });
    this.moves = new MovePanel(python, (step) => this.player.seek(step));
    const [, download] = recordingButtons(python, () => python.call("keep", {}));
    this.watching = h(
      "div",
      { className: "watching" },
      h("header", { className: "row" }, this.caption, download),
      this.player.element,
      this.moves.element,
    );
  }

  clear(): void {
    this.player.stop();
    this.editor.mark(null);
    this.element.hidden = true;
    this.faultElement.replaceChildren();
  }

  /** Show a report. Watch the fault if there is one, or else the first loss or the first game. */
  async show(report: workshop.Report): Promise<void> {
    const { games, fault } = report;
    const isMany = games.length > 1;
    this.element.replaceChildren(
      h("h2", {}, report.headline),
      ...(isMany ? [this.totals(report)] : []),
      this.watching,
      h("p", { className: "note" }, report.speed, " To play this there, download the bot and run:"),
      h("pre", { className: "command", tabIndex: 0 }, report.command),
    );
    this.element.hidden = false;
    if (fault) this.showFault(fault);
    const firstLoss = games.findIndex((game) => game.outcome === "lost");
    await this.watch(report, fault ? games.length - 1 : Math.max(firstLoss, 0));
    if (fault) this.faultElement.scrollIntoView({ block: "nearest" });
    else this.element.scrollIntoView();
  }

  private showFault({ headline, advice, log, line }: workshop.FaultReport): void {
    const onclick = () => this.editor.goTo(line ?? 1);
    this.editor.mark(line, headline);
    this.faultElement.append(
      h(
        "div",
        {},
        h("strong", {}, headline),
        advice && h("p", {}, advice),
        log && h("pre", { tabIndex: 0 }, log),
        line !== null && h("button", { className: "button", onclick }, `Go to line ${line}`),
      ),
    );
    this.faultElement.querySelector("pre")?.scrollTo(0, 1e6); // A traceback ends the log.
  }

  private totals(report: workshop.Report): HTMLElement {
    const figures = Object.entries(report.outcomes).map(([outcome, count]) =>
      h("div", { className: outcome }, h("dt", {}, outcome), h("dd", {}, `${count}`)),
    );
    const causes = report.causes.map(([cause, value]) => {
      const share = h("progress", { max: report.outcomes.lost, value, ariaHidden: "true" });
      return h("li", {}, h("span", {}, `${cause}: ${value}`), share);
    });
    return h(
      "div",
      { className: "totals" },
      h(
        "div",
        {},
        h("dl", { className: "figures" }, ...figures),
        h("h3", {}, causes.length ? "Why it lost" : "It never lost"),
        h("ul", { className: "causes" }, ...causes),
      ),
      h("div", { className: "card games-played" }, this.table(report)),
    );
  }

  private table(report: workshop.Report): HTMLElement {
    const rows = report.games.map((game, number) => {
      const onclick = async () => {
        await this.watch(report, number);
        this.watching.scrollIntoView();
        this.player.focus();
      };
      const watch = { className: "button", ariaLabel: `Watch ${game.title}`, onclick };
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, game.title),
        h("td", { className: game.outcome }, game.outcome, game.cause && `: ${game.cause}`),
        h("td", { className: "score" }, game.score),
        h("td", { className: "score" }, game.rival_score),
        h("td", {}, h("button", watch, "Watch")),
      );
    });
    const titles = ["Game", "Result", "Your bot", "Rival", "Replay"].map((title, place) =>
      h("th", { scope: "col", className: place === 2 || place === 3 ? "score" : "" }, title),
    );
    return h("table", {}, h("thead", {}, h("tr", {}, ...titles)), h("tbody", {}, ...rows));
  }

  /** Play one game. One that ended in a fault is shown at that move. */
  private async watch(report: workshop.Report, number: number): Promise<void> {
    const game = report.games[number];
    if (!game) return;
    const scores = game.score && `Your bot: ${game.score}. Rival: ${game.rival_score}. `;
    this.caption.replaceChildren(
      h("h3", {}, `${game.title}: `, h("span", { className: game.outcome }, game.outcome)),
      h("p", {}, scores, game.detail),
    );
    this.player.stop();
    await this.python.call("watch", { game: number });
    this.moves.forget();
    await this.player.start(game.outcome === "fault" ? { step: game.steps, isPaused: true } : {});
  }
}
