// What lies round a game of the tomb that a person plays: figures, advice and touch controls.

import type { tomb_descent } from "python-pages";
import { TOUCH } from "../screen/input";
import { arrowPad, type Keys, keyButton } from "../screen/key-controls";
import { figure, h, setText } from "../shell/dom";

/** Return the width of the game's screen divided by its height. */
export const gameProportion = () => (TOUCH.matches ? 4 / 3 : 1024 / 846);

interface Parts {
  playerAims: boolean;
  /** Figures and buttons that only this page has. */
  figures: HTMLElement[];
  buttons: HTMLElement[];
}

export class GamePanel {
  /** They follow the screen, in an element of the class `tomb-game`. */
  readonly elements: HTMLElement[];
  private readonly energy = h("dd");
  private readonly time = h("dd");
  private readonly advice = h("p", { className: "advice", role: "status" });
  private readonly pause: HTMLElement;
  private readonly sound: HTMLElement;
  private readonly ghost: HTMLElement;

  constructor(keys: Keys, { playerAims, figures, buttons }: Parts) {
    this.pause = keyButton(keys, "Go", "p");
    this.sound = keyButton(keys, "Mute", "m");
    this.ghost = keyButton(keys, "Ghost", "g");
    this.ghost.hidden = true;
    const [first, ...others] = figures;
    const numbers = [figure("Energy", this.energy), first, figure("Time", this.time), ...others];
    const fire = playerAims && keyButton(keys, "Fire", " ", "fire");
    this.elements = [
      this.advice,
      h("dl", { className: "figures" }, ...numbers),
      h("div", { className: "touch-controls" }, arrowPad(keys), fire),
      h("div", { className: "row actions" }, this.pause, ...buttons, this.sound, this.ghost),
    ];
  }

  /** Bring the panel up to date. */
  show(game: tomb_descent.GameStatus): void {
    setText(this.energy, `${game.energy}`);
    setText(this.time, game.time);
    setText(this.advice, game.advice);
    setText(this.pause, game.is_paused ? "Go" : "Pause");
    setText(this.sound, game.is_muted ? "Unmute" : "Mute");
    this.ghost.hidden = !game.has_ghost;
    this.ghost.ariaPressed = `${!game.is_ghost_hidden}`;
  }
}
