// The island as a grid. It is one stop for Tab, and the arrow keys move within it.

import type { pirate } from "python-pages";
import { h, picture } from "../shell/dom";

/** Draw a mark, for a square or for the legend. Its meaning is written elsewhere. */
export function mark({ kind, text }: pirate.Symbol): HTMLElement {
  const content = kind === "find" ? picture("pirate-chest") : text;
  return h("span", { className: `mark ${kind}`, ariaHidden: "true" }, content);
}

export class Island {
  readonly element: HTMLElement;
  private readonly grid = h("div", { role: "grid", ariaLabel: "The island" });
  private cells: HTMLElement[][] = [];
  private cursor = { row: 0, column: 0 };

  /** Without `onChoose`, the squares can only be read. */
  constructor(private readonly onChoose?: (square: string) => void) {
    this.element = h("div", { className: "island" }, picture("pirate-island"), this.grid);
    this.grid.ariaReadOnly = `${!onChoose}`;
    this.grid.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Show a position. The elements are kept, and so is the keyboard's place among them. */
  show({ columns, rows }: pirate.Board): void {
    if (!this.cells.length) this.build(columns, rows);
    const elements = this.cells.flat();
    rows.flat().forEach(({ name, symbol, seat, is_latest }, index) => {
      const cell = elements[index];
      if (!cell) return;
      const label = `${name}: ${symbol.meaning}`;
      cell.classList.toggle("latest", is_latest);
      if (cell.ariaLabel === label) return;
      cell.ariaLabel = cell.title = label;
      const digger = seat === null ? [] : [h("i", { className: `seat-${seat}` })];
      cell.replaceChildren(mark(symbol), ...digger);
    });
  }

  /** Give the keyboard to the square that last had it. */
  focus(): void {
    this.cells[this.cursor.row]?.[this.cursor.column]?.focus({ preventScroll: true });
  }

  private build(columns: string[], rows: pirate.Cell[][]): void {
    this.cells = rows.map((cells, row) =>
      cells.map(({ name }, column) =>
        h("div", {
          role: "gridcell",
          tabIndex: row || column ? -1 : 0,
          onfocus: () => this.moveCursor(row, column),
          onclick: () => this.onChoose?.(name),
        }),
      ),
    );
    const header = (role: string, text: string) => h("div", { role }, text);
    const corner = h("div", { role: "columnheader", ariaLabel: "Row" });
    this.grid.append(
      h("div", { role: "row" }, corner, ...columns.map((text) => header("columnheader", text))),
      ...this.cells.map((cells, row) =>
        h("div", { role: "row" }, header("rowheader", `${row + 1}`), ...cells),
      ),
    );
  }

  private moveCursor(row: number, column: number): void {
    this.cursor = { row, column };
    for (const cell of this.cells.flat())
      cell.tabIndex = cell === this.cells[row]?.[column] ? 0 : -1;
  }

  private onKey(event: KeyboardEvent): void {
    const [{ row, column }, last] = [this.cursor, this.cells.length - 1];
    const targets: Record<string, [number, number]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? last : row, last],
      PageUp: [0, column],
      PageDown: [last, column],
    };
    const target = targets[event.key];
    const isChoice = this.onChoose && ["Enter", " "].includes(event.key);
    if (event.altKey || event.metaKey || !(target || isChoice)) return;
    event.preventDefault();
    event.stopPropagation();
    if (target) this.cells[target[0]]?.[target[1]]?.focus();
    else if (!event.repeat) this.cells[row]?.[column]?.click();
  }
}
