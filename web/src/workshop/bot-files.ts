// The editor, under a bar for choosing, naming, opening, downloading and deleting bots.
//
// The starter and an opened file each become a new bot, so neither ever replaces any code.

import { python as pythonSupport } from "@codemirror/lang-python";
import type { workshop } from "python-pages";
import { Editor, type EditorListener } from "../editing/editor";
import { OpenText } from "../editing/open-text";
import { TextStore } from "../editing/text-store";
import type { PythonPage } from "../python/python";
import { h } from "../shell/dom";
import { acceptDrops, fileButton, offerFile } from "../shell/files";
import { address, type Visit } from "../shell/page";

const FIRST_NAME = "mine";

export class BotFiles {
  readonly element: HTMLElement;
  readonly editor: Editor;
  readonly bot: OpenText;
  private readonly store: TextStore;
  private readonly chooser = h("select", { ariaLabel: "Your bots" });
  private readonly news = h("p", { className: "news", role: "status" });

  constructor(
    visit: Visit,
    private readonly python: PythonPage<"workshop">,
    private readonly game: workshop.GameSummary,
    private rules: workshop.RulesSummary,
    listener: Omit<EditorListener, "onEdit">,
  ) {
    this.store = new TextStore("bot", game.name);
    this.bot = new OpenText(this.store, this.nameToOpen(visit.query.get("bot")), {
      onCode: (code) => this.editor.show(code),
      onCopy: (original) =>
        this.showName(`Another tab changed ${original} too, so your code is now ${this.bot.name}.`),
      onDeleted: () => this.showName("Another tab removed this bot. Edit it to keep it."),
    });
    const language = { label: "Your bot's code", support: pythonSupport() };
    const onEdit = (code: string) => this.bot.save(code);
    this.editor = new Editor(this.bot.code, { ...listener, onEdit }, visit.signal, language);
    this.store.watch(visit.signal, (name, revision) => {
      if (name === this.bot.name) this.bot.follow(revision);
      this.listBots();
    });
    acceptDrops(visit, (file) => this.openFile(file));
    this.chooser.onchange = () => this.goTo(this.chooser.value);
    const button = (label: string, onclick: () => void) =>
      h("button", { className: "button", onclick }, label);
    const bar = h(
      "div",
      { className: "row files" },
      this.chooser,
      button("New", () => this.goTo(this.addStarter())),
      fileButton("Open", ".py", (file) => this.openFile(file)),
      button("Download", () =>
        offerFile(`${this.bot.name}.py`, new Blob([this.bot.code]), visit.signal),
      ),
      button("Rename", () => this.rename()),
      button("Delete", () => this.delete()),
    );
    this.element = h("div", {}, bar, this.news, this.editor.element);
    this.showName(this.news.textContent);
  }

  /** Write for other rules. A starter that was never edited gives way to theirs. */
  useRules(rules: workshop.RulesSummary): void {
    const isUnedited = this.bot.code === this.rules.starter;
    this.rules = rules;
    this.showName("");
    if (!isUnedited || this.bot.code === rules.starter) return;
    const same = this.store.names().find((name) => this.store.read(name)?.code === rules.starter);
    this.goTo(same ?? this.addStarter());
  }

  private addStarter(): string {
    return this.store.add(FIRST_NAME, this.rules.starter);
  }

  /** Choose the bot in the address, or else another, or else a new one. */
  private nameToOpen(wanted: string | null): string {
    const names = this.store.names();
    if (wanted && names.includes(wanted)) return wanted;
    if (wanted) this.news.textContent = `This browser has no bot called ${wanted.slice(0, 40)}.`;
    return names[0] ?? this.addStarter();
  }

  private addressOf(bot?: string): string {
    const rules = this.rules !== this.game.rules[0] && { rules: this.rules.name };
    return address("workshop", { game: this.game.name, ...rules, ...(bot && { bot }) });
  }

  private goTo(name: string): void {
    location.assign(this.addressOf(name));
  }

  /** Show the open bot's name, and put it in the address, so that a reload comes back to it. */
  private showName(news: string): void {
    history.replaceState(null, "", this.addressOf(this.bot.name));
    this.news.textContent = news;
    this.listBots();
  }

  private listBots(): void {
    const names = [...new Set([...this.store.names(), this.bot.name])];
    this.chooser.replaceChildren(...names.map((value) => h("option", { value }, `${value}.py`)));
    this.chooser.value = this.bot.name;
  }

  private async openFile(file: File): Promise<void> {
    const code = await this.python.call("read_bot", { file: await this.python.upload(file) });
    this.goTo(this.store.add(file.name.replace(/\.py$/i, ""), code));
  }

  private async rename(): Promise<void> {
    const name = prompt("A new name for this bot:", this.bot.name)?.trim().replace(/\.py$/i, "");
    if (name === undefined || name === this.bot.name) return;
    this.bot.rename(name);
    this.showName("");
  }

  private delete(): void {
    if (!confirm(`Delete ${this.bot.name}.py from this browser? This cannot be undone.`)) return;
    this.store.delete(this.bot.name);
    location.replace(this.addressOf());
  }
}
