// The code editor: CodeMirror, for a bot's code or a scenario's text.

import { indentLess, indentMore, indentWithTab, redo, undo } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Extension, Prec } from "@codemirror/state";
import { type Command, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { h } from "../shell/dom";

const fromAnotherTab = Annotation.define<boolean>();

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "#d0a6ff" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--gold)" },
  { tag: tags.comment, color: "#9298a9", fontStyle: "italic" },
  { tag: [tags.function(tags.variableName), tags.className], color: "var(--turquoise)" },
  { tag: tags.propertyName, color: "#a9cdff" },
]);

export interface EditorListener {
  onEdit(code: string): void;
  onRun(): void;
  onFocus(): void;
}

/** What kind of text is edited. A screen reader says the `label`. */
export interface Language {
  label: string;
  support: Extension;
}

function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(2000); // milliseconds
  return false;
}

/**
 * Insert several lines that arrive as typing does, from dictation or a phone's keyboard.
 * Left to Chromium, this also joins two other lines of a text that is longer than the editor.
 */
function insertLines(event: InputEvent, view: EditorView): boolean {
  if (event.inputType !== "insertText" || !event.data?.includes("\n")) return false;
  // CodeMirror hears of a new selection later, so ask the browser. The event's own range would
  // not do, since it leaves out the lines that are scrolled out of view.
  const selected = getSelection();
  if (selected?.anchorNode && selected.focusNode) {
    const anchor = view.posAtDOM(selected.anchorNode, selected.anchorOffset);
    const head = view.posAtDOM(selected.focusNode, selected.focusOffset);
    view.dispatch({ selection: { anchor, head } });
  }
  const options = { scrollIntoView: true, userEvent: "input.paste" };
  view.dispatch(view.state.replaceSelection(event.data), options);
  return true;
}

export class Editor {
  readonly element: HTMLElement;
  private readonly view: EditorView;

  constructor(code: string, listener: EditorListener, signal: AbortSignal, language: Language) {
    const run = () => {
      listener.onRun();
      return true;
    };
    const extensions = [
      Prec.high(keymap.of([{ key: "Mod-Enter", run }, indentWithTab])),
      // Otherwise an Esc that closes a list of completions would not let Tab leave.
      Prec.highest(keymap.of([{ key: "Escape", run: letTabLeave }])),
      EditorView.domEventHandlers({ beforeinput: insertLines }),
      basicSetup,
      language.support,
      indentUnit.of("    "),
      syntaxHighlighting(COLOURS),
      lintGutter(),
      EditorView.darkTheme.of(true),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": language.label,
        "aria-describedby": "editor-keys",
      }),
      EditorView.updateListener.of((update) => {
        if (update.focusChanged && update.view.hasFocus) listener.onFocus();
        if (update.transactions.some((t) => t.docChanged && !t.annotation(fromAnotherTab))) {
          listener.onEdit(update.state.doc.toString());
        }
      }),
    ];
    this.view = new EditorView({ doc: code, extensions });
    signal.addEventListener("abort", () => this.view.destroy());
    const keys = "Ctrl+Enter runs. Tab indents; press Esc and then Tab to leave the editor.";
    this.element = h(
      "div",
      { className: "editor" },
      this.view.dom,
      h("p", { id: "editor-keys" }, keys),
      h(
        "div",
        { className: "touch-controls" },
        this.button("Indent", indentMore),
        this.button("Outdent", indentLess),
        this.button("Undo", undo),
        this.button("Redo", redo),
      ),
    );
  }

  /** Show code that another tab wrote. Only the end that differs is replaced, and Undo undoes it. */
  show(code: string): void {
    const before = this.view.state.doc.toString();
    let from = 0;
    while (from < code.length && code[from] === before[from]) from++;
    this.view.dispatch({
      changes: { from, to: before.length, insert: code.slice(from) },
      annotations: fromAnotherTab.of(true),
    });
  }

  /** Underline a line, in place of any other. With none, remove the mark. */
  mark(number: number | null, message = ""): void {
    const lines = number === null ? [] : [this.line(number)];
    const marks = lines.map((line) => ({ ...line, severity: "error" as const, message }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  /** Put the cursor on a line, and bring it into view. */
  goTo(number: number): void {
    const { from } = this.line(number);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.view.dispatch({ selection: { anchor: from }, effects });
    this.view.focus();
  }

  /** Return where a line's text starts and ends. A syntax error may lie past the last line. */
  private line(number: number): { from: number; to: number } {
    const { doc } = this.view.state;
    const { from, to, text } = doc.line(Math.min(Math.max(number, 1), doc.lines));
    return { from: from + text.length - text.trimStart().length, to };
  }

  /** Make a button for a key that a phone lacks. It leaves the phone's keyboard open. */
  private button(label: string, command: Command): HTMLElement {
    const onmousedown = (event: Event) => event.preventDefault();
    return h(
      "button",
      { className: "button", onmousedown, onclick: () => command(this.view) },
      label,
    );
  }
}
