"""Feedback as text, for the terminal and for Gradescope."""

import textwrap
from collections.abc import Iterable, Iterator

from rich.table import Table
from rich.text import Text

from huntbox.grading.feedback import NOT_CHECKED, Feedback, MarkedCheck
from huntbox.grading.findings import Evidence
from huntbox.terminal.console import console, printable


def print_feedback(feedback: Feedback) -> None:
    """Print each check, then what to mend, and last the mark."""
    out = console()
    if not feedback.unmarked:
        table = Table(box=None, show_header=False, pad_edge=False)
        for justify in ("left", "right", "left"):
            table.add_column(justify=justify, no_wrap=justify == "right", overflow="fold")
        for check in feedback.checks:
            table.add_row(*_cells(check))
        # A table pads its last column, which would fill a saved log with trailing spaces.
        for line in out.render_lines(table, pad=False):
            text = Text.assemble(*((part.text, part.style or "") for part in line))
            text.rstrip()
            out.print(text)
    for heading, body in explanations(feedback):
        out.print(Text(f"\n{_plain(heading)}", "bold"))
        if body:
            out.print(_plain(body), soft_wrap=True)
    colour = "green" if feedback.has_full_marks else "yellow"
    by_hand = f" Another {feedback.left_by_hand:g} are {NOT_CHECKED}." * bool(feedback.left_by_hand)
    out.print(Text.assemble("\n", (f"Mark: {feedback.score}.", f"bold {colour}"), by_hand))


def explanations(feedback: Feedback) -> Iterator[tuple[str, str]]:
    """Yield a heading and a text for each thing that the student should mend or know."""
    if unmarked := feedback.unmarked:
        yield unmarked.reason, evidence_text(unmarked.evidence)
    for mistake, evidence in feedback.mistakes_with_evidence():
        label = "Noted, at no cost" if mistake.is_free else "Mistake"
        body = f"{textwrap.fill(mistake.advice, 78)}\n{evidence_text(evidence)}".strip()
        yield f"{label} ({mistake.id}): {mistake.sentence}", body
    if failed := feedback.first_unexplained():
        yield f"First failure: {failed.check.title}", evidence_text(failed.result.evidence)
    if feedback.notes:
        yield "Notes", "\n".join(textwrap.fill(note, 78) for note in feedback.notes)


def evidence_text(evidence: Iterable[Evidence]) -> str:
    """Return the evidence that has text, each part indented under its title."""
    parts = (f"{e.title}:\n{textwrap.indent(e.text, '    ')}" for e in evidence if e.text)
    return "\n".join(part.rstrip() for part in parts)


def _cells(check: MarkedCheck) -> tuple[Text, Text, Text]:
    """Return a check's row: a word for how it went, its marks, and its title and message."""
    if check.mark is None:
        word, mark = Text("hand", "yellow"), "?"
    else:
        word = Text("FAIL", "bold red") if check.has_failed else Text("ok", "green")
        mark = f"{check.mark:g}"
    message = f"\n{_plain(check.result.message)}" * bool(check.result.message)
    return (
        word,
        Text(f"{mark}/{check.weight:g}"),
        Text.assemble(check.check.title, (message, "dim")),
    )


def _plain(text: str) -> str:
    """Keep a program's words from controlling the terminal."""
    return "\n".join(map(printable, text.expandtabs(4).split("\n")))
