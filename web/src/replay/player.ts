// The replay player. Its Python half is huntbox.web.parts.player.PlayerPage.

import type { Pages, replays } from "python-pages";
import { PirateBoard } from "../pirate/board";
import type { PageName, PythonPage } from "../python/python";
import { ScreenView } from "../screen/screen-view";
import { h } from "../shell/dom";
import { showError } from "../shell/notices";

export type PlayerStatus = replays.PlayerStatus;
/** The pages whose Python is a `PlayerPage`. */
type PlayerName = {
  [Name in PageName]: "player_setup" extends keyof Pages[Name] ? Name : never;
}[PageName];

export interface PlayerOptions {
  /** Called whenever the status changes. While `is_seeking`, `step` is not yet on show. */
  onStatus?: (status: PlayerStatus) => void;
}

const NARROWEST_WITH_CHARTS = 800; // pixels
const BOARD_INTERVAL = 50; // milliseconds between two looks at a board

/** Put its `element` in the page. Each time that Python has loaded a recording, call `start`. */
export class ReplayPlayer<Name extends PlayerName> {
  readonly element: HTMLElement;
  private readonly python: PythonPage<"replays">;
  private readonly view: ScreenView<"replays">;
  private readonly board = new PirateBoard();
  private readonly toggle = this.keyButton("Play", "space", "play primary");
  private readonly slider = h("input", { type: "range", min: "0", ariaLabel: "Step" });
  private readonly counter = h("span", { className: "counter" });
  private readonly speed = h("select", { ariaLabel: "Speed" });
  private readonly charts = h("button", { className: "button" }, "Charts");
  private readonly verdict = h("p", { className: "verdict", role: "status" });
  private setup?: replays.PlayerSetup;
  private status?: PlayerStatus;
  private isSliderHeld = false;

  constructor(
    python: PythonPage<Name>,
    private readonly options: PlayerOptions = {},
  ) {
    this.python = python as unknown as PythonPage<"replays">; // They share the methods used here.
    this.view = new ScreenView(this.python, {
      label: "The replay. Space pauses, and the question mark lists all keys.",
      proportion: 4 / 3,
      usesWheel: true,
      onStatus: (status) => this.show(status),
    });
    // The wheel scrolls the page, unless the picture can be zoomed.
    const keepWheel = (event: Event) => this.setup?.can_zoom || event.stopPropagation();
    this.view.element.addEventListener("wheel", keepWheel, { capture: true, passive: true });
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    this.slider.onpointerdown = () => this.holdSlider(true);
    this.slider.onpointerup = this.slider.onpointercancel = () => this.holdSlider(false);
    this.speed.onchange = () =>
      this.python.call("player_speed", { index: this.speed.selectedIndex });
    this.charts.onclick = () => this.view.pressKey("Tab");
    const controls = h(
      "div",
      { className: "player-controls", role: "group", ariaLabel: "Replay controls" },
      this.slider,
      this.keyButton("To the start", "home", "first"),
      this.keyButton("Step back", ",", "backward"),
      this.toggle,
      this.keyButton("Step on", ".", "forward"),
      this.keyButton("To the end", "end", "last"),
      this.speed,
      this.charts,
      this.verdict,
      this.counter,
    );
    const parts = [this.view.element, this.board.element, controls];
    this.element = h("div", { className: "player", hidden: true }, ...parts);
  }

  /** Show the recording that Python has loaded. */
  async start({ step = 0, isPaused = false } = {}): Promise<void> {
    const setup = await this.python.call("player_setup", {});
    [this.setup, this.status] = [setup, undefined];
    this.slider.max = `${setup.steps}`;
    this.speed.replaceChildren(...setup.speeds.map((label) => h("option", {}, label)));
    this.charts.hidden = !setup.has_charts;
    this.view.element.hidden = !setup.proportion;
    this.board.element.hidden = Boolean(setup.proportion);
    if (!setup.proportion) this.board.show(await this.python.call("player_board", {}));
    this.element.hidden = false;
    if (step || isPaused) await this.seek(step, isPaused);
    const status = await this.python.call("status", {});
    this.show(status);
    if (setup.proportion) {
      this.view.element.style.setProperty("--proportion", `${setup.proportion}`);
      await this.view.show("player_screen", {});
    } else {
      this.view.stop();
      this.runBoard(setup).catch(showError);
    }
    const isNarrow = this.element.clientWidth < NARROWEST_WITH_CHARTS;
    if (isNarrow && status.shows_charts) this.view.pressKey("Tab");
  }

  /** Stop showing the recording, until the next `start`. */
  stop(): void {
    this.view.stop();
    this.setup = undefined;
  }

  /** Jump to a step, and by default pause there. */
  async seek(step: number, isPaused = true): Promise<void> {
    await this.python.call("player_seek", { step, is_paused: isPaused });
  }

  /** Give the player the keyboard. */
  focus(): void {
    if (this.setup?.proportion) this.view.focus();
    else this.toggle.focus({ preventScroll: true });
  }

  private holdSlider(isHeld: boolean): void {
    this.isSliderHeld = isHeld;
  }

  private keyButton(label: string, key: string, look: string): HTMLButtonElement {
    const onclick = () => this.python.call("player_key", { key });
    return h("button", {
      className: `button icon ${look}`,
      ariaLabel: label,
      title: label,
      onclick,
    });
  }

  /** Make time pass for a game that has no canvas, until another recording starts. */
  private async runBoard(setup: replays.PlayerSetup): Promise<void> {
    let shownStep = 0;
    while (this.setup === setup) {
      const before = performance.now();
      await new Promise((done) => setTimeout(done, BOARD_INTERVAL));
      await new Promise(requestAnimationFrame); // A hidden tab waits here.
      if (this.setup !== setup) return;
      const seconds = (performance.now() - before) / 1000;
      const status = await this.python.call("player_wait", { seconds });
      if (status.step !== shownStep && !status.is_seeking) {
        this.board.show(await this.python.call("player_board", {}));
        shownStep = status.step;
      }
      if (JSON.stringify(status) !== JSON.stringify(this.status)) this.show(status);
    }
  }

  private show(status: PlayerStatus): void {
    const place = `${status.step.toLocaleString("en")} of ${this.setup?.steps.toLocaleString("en")}`;
    const verdict = status.problem || (status.is_verified ? "Verified" : "Checking…");
    if (!this.isSliderHeld) this.slider.valueAsNumber = status.step;
    this.counter.textContent = `${status.is_seeking ? "Seeking" : "Step"} ${place}`;
    this.toggle.ariaLabel = this.toggle.title = status.is_playing ? "Pause" : "Play";
    this.toggle.classList.toggle("pause", status.is_playing);
    if (status.speed !== this.status?.speed) this.speed.selectedIndex = status.speed;
    this.charts.ariaPressed = `${status.shows_charts}`;
    if (this.verdict.textContent !== verdict) this.verdict.textContent = verdict;
    this.verdict.classList.toggle("good", status.is_verified);
    this.verdict.classList.toggle("bad", Boolean(status.problem));
    this.status = status;
    this.options.onStatus?.(status);
  }
}
