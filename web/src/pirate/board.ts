// Any position of a pirate game: the island, what was said, and the scores.
// Its data comes from `board_at`, in src/huntbox/web/parts/pirate_board.py.

import type { pirate } from "python-pages";
import { h, picture } from "../shell/dom";
import { Island, mark } from "./island";

export interface BoardOptions {
  /** Called when a square is chosen. Without it, the board is read-only. */
  onChoose?: (square: string) => void;
  /** What the player may do, to be shown under Pete's words. */
  controls?: HTMLElement;
}

/** Put its `element` in the page, whose width it fills, and `show` positions in any order. */
export class PirateBoard {
  readonly element: HTMLElement;
  readonly island: Island;
  private readonly pete = h("div", { className: "pete" });
  private readonly news = h("div", { className: "news", role: "status" });
  private readonly legend = h("ul", { className: "legend", ariaLabel: "Legend" });
  private readonly scores = h("table");
  private readonly log = h("ol", { tabIndex: 0, ariaLabel: "Ship's log" });
  private readonly portraits = new Map<string, HTMLElement>();
  private logText = "";

  constructor({ onChoose, controls }: BoardOptions = {}) {
    this.island = new Island(onChoose);
    const layout = h(
      "div",
      {},
      this.island.element,
      h("div", { className: "speech" }, this.pete, this.news),
      controls && h("div", { className: "controls" }, controls),
      h("div", { className: "card scores" }, this.scores),
      this.legend,
      h("div", { className: "card log" }, this.log),
    );
    this.element = h("div", { className: "pirate-board" }, layout);
  }

  show(board: pirate.Board): void {
    this.island.show(board);
    this.element.style.setProperty("--turn", `var(--seat-${board.turn ?? 0})`);
    this.legend.replaceChildren(...board.legend.map((it) => h("li", {}, mark(it), it.meaning)));
    this.scores.replaceChildren(...scoreboard(board));
    this.pete.replaceChildren(this.portrait(board.expression));
    // A screen reader says whatever enters the status, so words that still stand are left alone.
    if (this.logText === JSON.stringify(board.log)) return;
    this.logText = JSON.stringify(board.log);
    const news = board.log.slice(board.log.length - board.news);
    this.news.replaceChildren(...news.map((remark) => line("p", remark)));
    this.log.replaceChildren(...board.log.map((remark) => line("li", remark)));
    this.log.scrollTop = this.log.scrollHeight;
  }

  private portrait(expression: string): HTMLElement {
    const made = this.portraits.get(expression) ?? picture(`pirate-pete-${expression}`);
    this.portraits.set(expression, made);
    return made;
  }
}

function line(tag: "p" | "li", { parts, seat, is_spoken }: pirate.Remark): HTMLElement {
  const words = parts.map(([text, tone]) => h("span", { className: `tone-${tone}` }, text));
  return h(tag, { className: `seat-${seat} ${is_spoken ? "spoken" : ""}` }, ...words);
}

function scoreboard({ players, turn, treasures }: pirate.Board): HTMLElement[] {
  const titles = ["Pirate", "Pirate Points", "Dig Points", "Finds"];
  // Places are empty until the end, and the sort keeps the order of play among equals.
  const ranked = [...players.entries()].sort(([, a], [, b]) => a.place.localeCompare(b.place));
  const rows = ranked.map(([seat, player]) =>
    h(
      "tr",
      {
        className: `seat-${seat} ${player.is_winner ? "winner" : ""}`,
        ariaCurrent: seat === turn ? "true" : null,
      },
      h("th", { scope: "row" }, player.place && h("b", {}, `${player.place} `), player.name),
      h("td", {}, `${player.points}`),
      h("td", {}, player.is_out && turn !== null ? "out" : `${player.digs}`),
      h("td", {}, `${player.finds}`),
    ),
  );
  return [
    h("caption", {}, treasures),
    h("thead", {}, h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)))),
    h("tbody", {}, ...rows),
  ];
}
