"""The texts that `huntbox assignment` writes: the assignment file and the handout."""

import json
import textwrap
from collections.abc import Iterator

from huntbox.grading.assignment import VERSION, Assignment
from huntbox.storage.checking import Settings

ASSIGNMENT_FILE = "assignment.toml"
HANDOUT_FILE = "handout.md"
BUNDLE_FILE = "gradescope.zip"


def assignment_text(assignment: Assignment) -> str:
    """Return an assignment as a file that explains each of its keys."""
    game, marker = assignment.game, assignment.marker
    width = max(len(f"{check.id} = {check.weight:g}") for check in marker.checks)
    lines = [
        f"# {game.title}: how the coursework is marked. Only version and game are needed.",
        f"# To mark: huntbox grade {game.name} CLASS --out DIR --assignment {ASSIGNMENT_FILE}",
        f"version = {VERSION}",
        f'game = "{game.name}"',
        "",
        f"# One of: {', '.join(marker.rulesets)}. Each has its own checks.",
        f'rules = "{marker.rules}"',
        "",
        "# Unseen checks are made from the seed. Take it out of any copy that students get.",
        f"seed = {marker.seed}",
        "",
        "# Feedback gives these checks' marks, and nothing of their input or output.",
        f"hidden = {json.dumps([check.id for check in marker.checks if check.is_hidden])}",
        "",
        "# What each check is worth. 0 leaves it out. Changing a weight runs no program again.",
        "[weights]",
        *(
            f"{f'{check.id} = {check.weight:g}':{width}}  # {check.title}"
            + " (marked by hand)" * check.is_by_hand
            for check in marker.checks
        ),
        *_table("limits", assignment.limits),
        *_table("commands", assignment.commands),
        *_table("options", marker.options),
    ]
    return "\n".join(lines) + "\n"


def handout_text(assignment: Assignment) -> str:
    """Return the handout: the game's own task, then how it is marked and handed in."""
    game, marker, limits = assignment.game, assignment.marker, assignment.limits
    rows = [
        f"| {check.title}{' (hidden)' * check.is_hidden}{' (by hand)' * check.is_by_hand} "
        f"| {assignment.weights[check.id]:g} |"
        for check in marker.checks
        if check.id in assignment.weights
    ]
    rules = f" --rules {marker.rules}" * (marker.rules != marker.rulesets[0])
    build, run = assignment.commands.build, assignment.commands.run
    languages = (
        "It may be Java (a Maven, NetBeans or Eclipse project, or loose sources), Python (start "
        "in `main.py`) or JavaScript (start in `main.js`). Nothing is downloaded to build it."
    )
    if run:
        own = f"{f'built with `{build}` and ' * bool(build)}run with `{run}`."
        is_only_way = assignment.commands.for_everyone
        languages = f"It is {own}" if is_only_way else f"{languages} Anything else is {own}"
    handing_in = (
        f"Hand in your project as a folder or a zip. {languages} Each run may take "
        f"{limits.run_time:g} seconds and {limits.memory} MB of memory, and has no network."
    )
    sections = [
        f"# {game.title}",
        marker.handout().strip(),
        "## Marks",
        "\n".join(["| Check | Marks |", "|---|---|", *rows]),
        f"That makes {sum(assignment.weights.values()):g} in all.",
        "## Handing in",
        textwrap.fill(handing_in, 100),
        "To check your work first, and to learn what any mistake is, run:",
        f"```sh\nhuntbox grade {game.name} --one PATH{rules}\n```",
    ]
    return "\n\n".join(sections) + "\n"


def _table(name: str, settings: Settings) -> Iterator[str]:
    """Yield the lines of a table, with its docstrings as comments."""
    shape = type(settings)
    if shape.model_fields:
        yield from ("", *_comment((shape.__doc__ or "").split("\n\n")[0]), f"[{name}]")
    for key, value in settings.model_dump(mode="json").items():
        yield from _comment(shape.model_fields[key].description or "")
        yield f"{key} = {json.dumps(value, ensure_ascii=False)}"  # TOML writes these as JSON does.


def _comment(text: str) -> list[str]:
    """Wrap text as lines of comment."""
    return textwrap.wrap(" ".join(text.split()), 100, initial_indent="# ", subsequent_indent="# ")
