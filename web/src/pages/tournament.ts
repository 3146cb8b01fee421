// A tournament: `?page=FILE` shows a page of the arena's report, and `?match=N` plays a match.

import { Refusal } from "../python/refusal";
import { h } from "../shell/dom";
import { address, type Visit } from "../shell/page";
import { RESULTS } from "../shell/results";
import { watch } from "./replays";

const REPORT_PAGE = /^(report-bots\/)?[^/\\.]+\.html$/;
const RECORDING = /^recordings\/0*(\d+)\.json$/;
const FOLDER = new URL(`${RESULTS}/`, location.href).href;

/** How far down each page was when one of its links was followed, for the Back button. */
const scrolled = new Map<string, number>();

export function open(visit: Visit): Promise<void> {
  const match = visit.query.get("match");
  if (match !== null) return playMatch(visit, match);
  return showReport(visit, visit.query.get("page") ?? "report.html");
}

async function fetchFile(file: string, isWellFormed: boolean): Promise<Response> {
  const unreachable = () => Promise.reject(new Refusal("This cannot be fetched. Are you offline?"));
  const url = FOLDER + file.split("/").map(encodeURIComponent).join("/");
  const response = isWellFormed ? await fetch(url).catch(unreachable) : undefined;
  if (!response?.ok) throw new Refusal("The tournament has nothing at this address.");
  return response;
}

async function playMatch(visit: Visit, match: string): Promise<void> {
  const file = `recordings/${match.padStart(6, "0")}.json`;
  const contents = await (await fetchFile(file, RECORDING.test(file))).blob();
  const python = await visit.python("replays");
  const path = await python.upload(new File([contents], `match-${match}.json`));
  const recording = await python.call("play_file", { file: path });
  const back = h("a", { className: "back", href: address("tournament") }, "Standings");
  await watch(visit, python, { ...recording, title: `Match ${Number(match)}` }, back);
}

/** Show a page in a frame that may run no script, and lead its links to the site's addresses. */
async function showReport({ root }: Visit, page: string): Promise<void> {
  const response = await fetchFile(page, REPORT_PAGE.test(page));
  const frame = h("iframe", { className: "report", title: "The tournament's report" });
  frame.sandbox.add("allow-same-origin", "allow-top-navigation-by-user-activation");
  frame.srcdoc = await response.text();
  await new Promise((loaded) => {
    frame.onload = loaded;
    root.append(frame);
  });
  const report = frame.contentDocument;
  if (!report) return;
  for (const link of report.links) {
    const { href } = new URL(link.getAttribute("href") ?? "", response.url);
    const file = decodeURIComponent(href.slice(FOLDER.length));
    const [, match] = RECORDING.exec(file) ?? [];
    link.href = new URL(
      address("tournament", match ? { match } : { page: file }),
      location.href,
    ).href;
    link.target = "_top";
  }
  const fit = () => {
    frame.style.height = `${report.documentElement.offsetHeight + 1}px`;
  };
  fit();
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(report.documentElement);
  document.title = `${report.title} · Huntbox`;
  scrollTo(0, scrolled.get(page) ?? 0);
  scrolled.delete(page);
  report.addEventListener("click", () => scrolled.set(page, scrollY));
}
