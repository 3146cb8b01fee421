// Shows the page that the address names. Python stays loaded from one page to the next.

import { type Page, SECTIONS, type Section } from "../catalogue";
import * as home from "../pages/home";
import { Refusal } from "../python/refusal";
import { byId, h } from "./dom";
import { python, whenLoaded } from "./loading";
import { explanation, isLeaving } from "./notices";
import { address, type Visit } from "./page";

let leaving: AbortController | undefined;

function link(label: string, page: Page, isCurrent: boolean): HTMLElement {
  return h("a", { href: address(page.path), ariaCurrent: isCurrent ? "page" : null }, label);
}

/** Show the sections, and the current section's pages if it has several. */
function showMenus(section?: Section, page?: Page): void {
  const sections = SECTIONS.map((each) => link(each.label, each.pages[0], each === section));
  byId("sections").replaceChildren(...sections);
  const pages = section?.pages.map((each) => link(each.title, each, each === page)) ?? [];
  byId("section-pages").replaceChildren(...pages);
  byId("section-pages").hidden = pages.length < 2;
}

function showFailure(root: HTMLElement, error: unknown, section?: Section): void {
  const href = address(section?.pages[0].path ?? "");
  const back = h(
    "a",
    { className: "button primary", href },
    `Go to ${section?.title ?? "the home page"}`,
  );
  const title = h("h1", {}, "This page cannot be opened");
  root.replaceChildren(
    h("div", { className: "failure", role: "alert" }, title, ...explanation(error), back),
  );
}

/** Open the page at the current address, and close the one before. */
export async function showPage(): Promise<void> {
  const [, path = "", search] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const section = SECTIONS.find(({ pages }) => pages.some((page) => page.path === path));
  const page = section?.pages.find((page) => page.path === path);
  const isFirst = !leaving;
  leaving?.abort();
  leaving = new AbortController();
  const { signal } = leaving;

  const [main, root] = [byId("main"), h("div", { className: "page" })];
  main.replaceChildren(root);
  main.ariaBusy = "true";
  showMenus(section, page);
  document.title = section && page ? `${page.title} · ${section.title} · Huntbox` : "Huntbox";
  if (!isFirst) {
    main.focus({ preventScroll: true }); // A screen reader then starts on the new page.
    scrollTo(0, 0);
  }
  const visit: Visit = {
    root,
    signal,
    query: new URLSearchParams(search),
    python: (name) => whenLoaded(root).then(() => python.open(name, signal)),
  };
  try {
    if (path && !page) throw new Refusal("There is no page at this address.");
    const module = page ? await page.load() : home;
    signal.throwIfAborted();
    await module.open(visit);
  } catch (error) {
    if (!isLeaving(error)) showFailure(root, error, section);
  }
  if (!signal.aborted) main.ariaBusy = "false";
}
