// Playing one saved pirate game. Python decides everything, and returns each turn whole.

import type { pirate } from "python-pages";
import type { PythonPage } from "../python/python";
import { h, picture } from "../shell/dom";
import { showError } from "../shell/notices";
import { address } from "../shell/page";
import { PirateBoard } from "./board";

const BOT_PAUSE = 1100; // milliseconds in which to read the move before

export const gameAddress = (game: string) => address("pirate", { game });

export class PirateGame {
  readonly board: PirateBoard;
  private readonly reply = h("p", { className: "reply", role: "alert" });
  private readonly typed = h("input", {
    ariaLabel: "Square to dig",
    placeholder: "Or type one, like B7",
    autocomplete: "off",
    maxLength: 40,
  });
  private readonly hint = h("button", { type: "button", className: "button" }, "Hint");
  private readonly digForm: HTMLFormElement;
  private readonly shop = h("div", { className: "shop", role: "group", ariaLabel: "Pete's shop" });
  private readonly ending: HTMLElement;
  private isWaiting = false;
  private botTimer = 0;

  constructor(
    private readonly python: PythonPage<"pirate">,
    private readonly key: string,
    private turn: pirate.Turn,
    hasHint: boolean,
  ) {
    const dig = h("button", { className: "button" }, "Dig");
    this.digForm = h("form", { className: "row" }, this.typed, dig, hasHint && this.hint);
    this.digForm.onsubmit = (event) => {
      event.preventDefault();
      const typed = { typed: this.typed.value, half_square: this.turn.half_square ?? "" };
      void this.ask(() => python.call("dig_typed", { ...this.position, ...typed }));
    };
    this.hint.onclick = () => {
      const isShown = this.hint.ariaPressed === "true";
      return isShown ? this.refresh() : this.ask(() => python.call("hint", this.position));
    };
    const again = h("button", { className: "button primary" }, "Play again");
    again.onclick = async () => location.assign(gameAddress(await python.call("rematch", { key })));
    const change = h("a", { className: "button", href: address("pirate") }, "New crew or rules");
    this.ending = h("div", { className: "row" }, again, change);
    const controls = h("div", {}, this.digForm, this.shop, this.ending, this.reply);
    this.board = new PirateBoard({ onChoose: (to) => this.move(to), controls });

    const { signal } = python;
    signal.addEventListener("abort", () => clearTimeout(this.botTimer));
    // Another tab may have played meanwhile.
    document.addEventListener("visibilitychange", () => this.refresh(), { signal });
  }

  /** Show the first turn, once the board is in the page. */
  start(): void {
    this.show(this.turn);
  }

  private get position() {
    return { key: this.key, steps: this.turn.steps };
  }

  private move(action: string): Promise<void> {
    return this.ask(() => this.python.call("move", { ...this.position, action }));
  }

  private refresh(): Promise<void> {
    return this.ask(() => this.python.call("turn", { key: this.key }));
  }

  /** Ask one thing at a time, so that a double click cannot spend the next player's turn. */
  private async ask(request: () => Promise<pirate.Turn>): Promise<void> {
    if (this.isWaiting) return;
    this.isWaiting = true;
    this.board.element.ariaBusy = "true";
    try {
      this.show(await request());
    } catch (error) {
      showError(error);
    }
    this.isWaiting = false;
    this.board.element.ariaBusy = "false";
  }

  private show(turn: pirate.Turn): void {
    const focused = document.activeElement;
    const hasMoved = turn.steps !== this.turn.steps;
    this.turn = turn;
    this.board.show(turn.board);
    this.board.element.classList.toggle("may-dig", turn.phase === "dig" && !turn.is_bots);
    this.reply.textContent = turn.reply ?? "";
    this.reply.classList.toggle("refused", turn.is_refused);
    if (turn.is_refused) this.reply.scrollIntoView({ block: "nearest" });
    if (hasMoved || turn.half_square) this.typed.value = "";
    this.hint.ariaPressed = `${turn.is_hint}`;
    this.digForm.hidden = turn.phase === "over" || turn.shop.length > 0;
    this.ending.hidden = turn.phase !== "over";
    if (hasMoved || !this.shop.childElementCount) this.showShop(turn.shop);
    if (focused && focused !== document.body && !focused.checkVisibility()) this.refocus();

    clearTimeout(this.botTimer);
    if (!turn.is_bots || document.hidden) return;
    const moveBot = () => this.ask(() => this.python.call("move_bot", this.position));
    this.botTimer = window.setTimeout(moveBot, BOT_PAUSE);
  }

  /** Give the keyboard to what comes next, when the control that had it has gone. */
  private refocus(): void {
    if (this.shop.hidden) this.board.island.focus();
    else this.shop.focus();
  }

  private showShop(items: pirate.ShopItem[]): void {
    // The second half of a double click would answer for the next player.
    const choose = (action: string) => (click: MouseEvent) => click.detail < 2 && this.move(action);
    const buttons = items.map(({ action, title, terms, is_shovel, is_allowed }) =>
      h(
        "button",
        { className: "button", disabled: !is_allowed, onclick: choose(action) },
        is_shovel && picture(`pirate-${action}`),
        h("span", {}, h("strong", {}, title), " ", h("small", {}, terms)),
      ),
    );
    this.shop.replaceChildren(...buttons);
    this.shop.hidden = !items.length;
    this.shop.tabIndex = -1;
    if (items.length) this.shop.scrollIntoView({ block: "nearest" });
  }
}
