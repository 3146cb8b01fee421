// The form for a new pirate game. Python checks it, and each refusal is shown beside its field.

import type { pirate } from "python-pages";
import type { PythonPage } from "../python/python";
import { withoutUploadFolders } from "../python/uploads";
import { type Child, h } from "../shell/dom";
import { gameAddress } from "./play";

const PERSON = "";

export function setupForm(python: PythonPage<"pirate">, choices: pirate.Choices): HTMLElement {
  const rules = choices.rulesets.map(({ name, title, has_hint }) => {
    const summary = has_hint ? "Clues, a shovel shop and hints" : "The course's game of pure luck";
    return option("rules", name, title, summary, has_hint);
  });
  const outline = h("ul", { className: "outline" });
  const seats = Array.from({ length: choices.most_seats }, (_, seat) =>
    seatRow(seat, choices.bots),
  );
  const counts = seats.map((_, index) => index + 1).filter((n) => n >= choices.fewest_seats);
  const count = h("select", { name: "count" }, ...counts.map((n) => new Option(`${n}`)));

  const journal = h("textarea", {
    name: "journal",
    rows: 4,
    spellcheck: false,
    autocomplete: "off",
  });
  const file = h("input", { name: "journal", type: "file" });
  const [written, opened] = [field("Pete's journal", journal), field("Journal file", file)];
  const advice = h("p", { className: "aside" });
  const seed = h("input", { name: "seed", inputMode: "numeric", autocomplete: "off" });

  const form = h(
    "form",
    { className: "card pirate-setup", ariaLabel: "New game", noValidate: true },
    step("Rules", h("div", { className: "options" }, ...rules), outline),
    step("Crew", field("Players", count), ...seats.map((seat) => seat.element)),
    step(
      "Treasure",
      h(
        "div",
        { className: "options" },
        option("burial", "pete", "Pete buries it", "At random", true),
        option("burial", "written", "Write a journal", "Out of the crew's sight"),
        option("burial", "opened", "Open a journal", "Such as PiratePete.txt"),
      ),
      advice,
      written,
      opened,
      h("details", {}, h("summary", {}, "Fix the luck with a seed"), field("Seed", seed)),
    ),
    h("button", { className: "button primary" }, "Start the hunt"),
  );
  const chosen = (name: string) => String(new FormData(form).get(name));

  form.onchange = () => {
    const ruleset = choices.rulesets.find(({ name }) => name === chosen("rules"));
    if (!ruleset) return;
    outline.replaceChildren(...ruleset.outline.map((words) => h("li", {}, words)));
    seats.forEach((seat, index) => {
      seat.update(index < Number(count.value));
    });
    written.hidden = chosen("burial") !== "written";
    opened.hidden = chosen("burial") !== "opened";
    advice.textContent =
      chosen("burial") === "pete"
        ? `Pete buries ${ruleset.buried_by_pete} treasures, and tells nobody where.`
        : `A journal holds 1 to ${ruleset.most_treasures} squares, such as H2 or row 9 column B.` +
          (ruleset.has_values ? " H2=35 sets a treasure's worth." : "");
  };
  form.dispatchEvent(new Event("change"));

  form.onsubmit = async (event) => {
    event.preventDefault();
    const upload = opened.hidden ? undefined : file.files?.[0];
    if (!opened.hidden && !upload) return showProblems(form, { journal: "Choose a file." });
    const { key, problems } = await python.call("begin", {
      form: {
        rules: chosen("rules"),
        seats: seats.slice(0, Number(count.value)).map((seat) => seat.read()),
        journal_text: written.hidden ? null : journal.value.toWellFormed(),
        journal_file: upload ? await python.upload(upload) : null,
        seed: seed.value,
      },
    });
    if (key) location.assign(gameAddress(key));
    else showProblems(form, problems);
  };
  return form;
}

function step(title: string, ...content: Child[]): HTMLElement {
  return h("fieldset", {}, h("legend", {}, h("h2", {}, title)), ...content);
}

function option(name: string, value: string, title: string, summary: string, checked = false) {
  const words = h("span", {}, h("strong", {}, title), " ", h("small", {}, summary));
  return h("label", {}, h("input", { type: "radio", name, value, checked }), words);
}

function field(label: string, control: HTMLElement, className = ""): HTMLElement {
  const labelled = h("label", {}, h("span", {}, label), control);
  return h("div", { className: `field ${className}` }, labelled);
}

/** Make one seat's fields. At first the second seat is the best bot's. */
function seatRow(seat: number, bots: string[]) {
  const kinds = [new Option("A person", PERSON), ...bots.map((b) => new Option(`Bot: ${b}`, b))];
  const kind = h("select", {}, ...kinds);
  kind.value = seat === 1 ? (bots.at(-1) ?? PERSON) : PERSON;
  const name = h("input", { name: `name-${seat}`, autocomplete: "off", autocapitalize: "words" });
  const age = h("input", { name: `age-${seat}`, autocomplete: "off", inputMode: "numeric" });
  const personal = [field("Full name", name), field("Age", age)];
  const title = `Player ${seat + 1}`;
  const element = h(
    "div",
    { className: `seat seat-${seat}`, role: "group", ariaLabel: title },
    field(title, kind),
    ...personal,
  );
  return {
    element,
    update(isTaken: boolean) {
      element.hidden = !isTaken;
      for (const each of personal) each.hidden = kind.value !== PERSON;
    },
    read: (): pirate.Seat => ({
      bot: kind.value || null,
      name: name.value.toWellFormed(),
      age: age.value.toWellFormed(),
    }),
  };
}

/** Put each problem under its field, and go to the first. Nothing that was typed is lost. */
function showProblems(form: HTMLFormElement, problems: Record<string, string>): void {
  for (const old of form.querySelectorAll(".problem")) old.remove();
  for (const control of form.querySelectorAll<HTMLInputElement>(".field:not([hidden]) [name]")) {
    const [words, id] = [
      withoutUploadFolders(problems[control.name] ?? ""),
      `problem-${control.name}`,
    ];
    control.ariaInvalid = `${Boolean(words)}`;
    control.setAttribute("aria-describedby", id);
    if (!words) continue;
    (control.closest(".seat") ?? control.closest(".field"))?.append(
      h("p", { id, className: "problem", role: "alert" }, words),
    );
    control.closest("details")?.setAttribute("open", "");
  }
  form.querySelector<HTMLElement>(".field:not([hidden]) [aria-invalid=true]")?.focus();
}
