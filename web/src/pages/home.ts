// The home page. It needs no Python, so it appears at once.

import { type Page, SECTIONS, type Section } from "../catalogue";
import { h, picture } from "../shell/dom";
import { address, type Visit } from "../shell/page";

const FACTS = {
  "Nothing to install": "It runs in this tab, on a laptop, a Chromebook or a phone.",
  "The real rules": "This is the same Python that runs on the command line, move for move.",
  "Yours to keep": "Saves and best times stay in this browser. After one visit it works offline.",
};

export function open({ root }: Visit): void {
  const facts = Object.entries(FACTS).map(([title, words]) =>
    h("li", {}, h("h2", {}, title), h("p", {}, words)),
  );
  root.append(
    h(
      "header",
      { className: "hero" },
      h("p", { className: "kicker" }, "Classic programming-course games"),
      h("h1", {}, "Pick a world. ", h("em", {}, "Start the hunt.")),
    ),
    h("div", { className: "sections" }, ...SECTIONS.map(card)),
    h("ul", { className: "facts" }, ...facts),
  );
}

function card({ title, summary, cover, pages }: Section): HTMLElement {
  const href = address(pages[0].path);
  return h(
    "section",
    { className: cover ? "card section with-cover" : "card section", ariaLabel: title },
    cover && h("a", { href, tabIndex: -1, ariaHidden: "true" }, picture(cover)),
    h("div", {}, h("h2", {}, title), h("p", {}, summary), h("ul", {}, ...pages.map(pageLink))),
  );
}

function pageLink({ path, title, summary }: Page): HTMLElement {
  const words = [h("strong", {}, title), " ", h("span", {}, summary)];
  return h("li", {}, h("a", { href: address(path) }, ...words));
}
