// Making elements. Children are added as text, never parsed, so people's words cannot be markup.

export type Child = Node | string | false | null | undefined;
type Properties<Made> = Partial<Omit<Made, "innerHTML" | "outerHTML" | "style">>;

/** Make an element with some properties and children. A false or missing child is left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** Return an element of index.html. */
export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}.`);
  return element;
}

/** Show one of the `pictures()` of a Python page. With no `alt` it is decoration. */
export function picture(name: string, alt = ""): HTMLImageElement {
  return h("img", { src: new URL(`pictures/${name}.webp`, import.meta.url).href, alt });
}

/** Make a page's heading, with a sentence under it. */
export function heading(title: string, summary: string, ...beside: Child[]): HTMLElement {
  const words = h("div", {}, h("h1", {}, title), h("p", {}, summary));
  return h("header", { className: "heading" }, words, ...beside);
}

/** Make one entry of a list of `.figures`. */
export function figure(name: string, value: HTMLElement): HTMLElement {
  return h("div", {}, h("dt", {}, name), value);
}

/** Change an element's text only if it differs, so that a screen reader does not repeat it. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
