// A Python for a visitor's bot and nothing else. `workshop/bot-runner.ts` is the page's side of it.
//
// It is sent a `Request`, and answers with text. It holds nothing else of the page's.

import type { workshop } from "python-pages";
import { loadPython } from "./interpreter";

const SIGINT = 2;
const INTERRUPT_EVERY = 20; // milliseconds

/** A worker's ways to storage, to other tabs, to the network and to a new worker that has them. */
const TAKEN_AWAY =
  /^(indexedDB|caches|cookieStore|navigator|fetch|importScripts|webkit.*|(Shared)?Worker|BroadcastChannel|XMLHttpRequest|EventSource|WebSocket.*|WebTransport)$/;

/** Python can call any of the worker's JavaScript, so delete what a bot must not reach. */
function takeAwayAccess(): void {
  for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (TAKEN_AWAY.test(name) && !Reflect.deleteProperty(owner, name)) {
        throw new Error(`A bot could reach ${name}.`);
      }
    }
  }
}

/**
 * Make what Python polls for signals. Shared memory needs headers that a host may not send, so
 * the page cannot interrupt. This reads the clock instead, and Python decides whether time is up.
 */
function regularInterrupts(): Int32Array {
  let due = 0;
  const poll = () => {
    if (performance.now() < due) return 0;
    due = performance.now() + INTERRUPT_EVERY;
    return SIGINT;
  };
  return Object.defineProperty({}, 0, { get: poll, set: () => {} }) as Int32Array;
}

async function start(): Promise<void> {
  const python = await loadPython({ PYTHONHASHSEED: "0" });
  const host = python.pyimport("huntbox.web.parts.workshop.bot_host").BotHost();
  const discard = { write: (bytes: Uint8Array) => bytes.length };
  python.setStdout(discard);
  python.setStderr(discard);
  python.setInterruptBuffer(regularInterrupts());
  takeAwayAccess();
  self.onmessage = ({ data }: MessageEvent<workshop.Request>) =>
    postMessage(host.handle(data.message, data.seconds));
  postMessage("ready");
}

start().catch(reportError);
