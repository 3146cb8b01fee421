// The text that is in the editor, kept in step with storage and with other tabs.

import type { Revision, TextStore } from "./text-store";

interface Listener {
  /** Another tab has edited the code, and this tab should show the result. */
  onCode(code: string): void;
  /** Two tabs edited at once, so this tab's code has become a new text, which is now the open one. */
  onCopy(original: string): void;
  /** Another tab has deleted or renamed it. The next edit stores it again. */
  onDeleted(): void;
}

export class OpenText {
  /** Whether this tab wrote `revision`, so that no other tab would keep it. */
  private isOurs = false;
  private revision: Revision;

  constructor(
    private readonly store: TextStore,
    public name: string,
    private readonly listener: Listener,
  ) {
    this.revision = store.read(name) ?? store.write(name, "");
  }

  get code(): string {
    return this.revision.code;
  }

  /** Store an edit. It never replaces code that this tab has not shown. */
  save(code: string): void {
    const stored = this.store.read(this.name);
    if (stored && stored.id !== this.revision.id) this.continueAsCopy(code);
    else this.write(code);
  }

  /** Store the code under a new name only. */
  rename(name: string): void {
    const before = this.name;
    this.store.checkNewName(name);
    this.name = name;
    this.write(this.code);
    if (this.store.isStored(name) || !this.store.isStored(before)) this.store.delete(before);
  }

  /** Take another tab's change to this text. */
  follow(revision?: Revision): void {
    if (revision?.id === this.revision.id) return; // It was read before the news of it came.
    if (!revision) {
      this.listener.onDeleted();
    } else if (this.isOurs && revision.parent !== this.revision.id) {
      this.continueAsCopy(this.code);
    } else {
      [this.revision, this.isOurs] = [revision, false];
      this.listener.onCode(revision.code);
    }
  }

  private write(code: string): void {
    [this.revision, this.isOurs] = [this.store.write(this.name, code, this.revision.id), true];
  }

  /** The other tab may do the same at this moment, so the copy's name ends in random letters. */
  private continueAsCopy(code: string): void {
    const original = this.name;
    const mark = Math.random().toString(36).slice(2, 6);
    this.name = this.store.add(`${original.slice(0, 24)}_copy_${mark}`, code);
    this.revision = this.store.read(this.name) ?? this.revision;
    this.isOurs = true;
    this.listener.onCopy(original);
  }
}
