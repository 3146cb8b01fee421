// Starts, asks and ends the worker in which a visitor's bot runs.

import type { workshop } from "python-pages";
import { Refusal } from "../python/refusal";

const GRACE = 2; // seconds past its limit, in which Python may still stop the bot and say where
const LONGEST_REPLY = 200_000; // characters

/** The JSON of a `Reply`, in huntbox.web.parts.workshop.remote_bot. */
const failure = (fault: string, reason = "") => JSON.stringify({ fault, reason });
const DIED = failure("exit", "made its Python stop");
const TOO_LONG = failure("nonsense", "returned something far too long to be an action");

export class BotRunner {
  private worker?: Worker;
  private isLoaded = Promise.resolve(false);
  /** Gives a reply to whoever waits for the worker. */
  private deliver = (_reply: string) => {};

  /** The worker ends when `signal` aborts. */
  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener("abort", () => this.end());
  }

  /** Start the worker, unless it has been started. No bot's code runs yet. */
  prepare(): void {
    if (this.worker || this.signal.aborted) return;
    this.worker = new Worker(new URL("bot-worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) =>
      this.deliver(typeof data === "string" && data.length <= LONGEST_REPLY ? data : TOO_LONG);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(DIED);
    };
    this.isLoaded = this.nextReply().then((reply) => reply !== DIED);
  }

  /** Return the bot's reply. If the worker hangs or fails, it is ended, and the reply says so. */
  async ask(request: workshop.Request): Promise<string> {
    this.prepare();
    if (!(await this.isLoaded)) {
      throw new Refusal("The bot's Python could not start. Check your connection.");
    }
    if (!this.worker) return DIED;
    const timer = setTimeout(() => this.end(failure("time")), 1000 * (request.seconds + GRACE));
    this.worker.postMessage(request);
    return this.nextReply().finally(() => clearTimeout(timer));
  }

  /** End the worker at once, even in an endless loop. The next request starts another. */
  end(reply = ""): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.deliver(reply);
  }

  private nextReply(): Promise<string> {
    return new Promise((resolve) => {
      this.deliver = resolve;
    });
  }
}
