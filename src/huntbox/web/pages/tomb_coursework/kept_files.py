"""The student's level and output, which are kept in the data folder under their own names."""

import re
import shutil
from enum import StrEnum
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.storage.folders import data_folder
from huntbox.storage.output import make_folder, write_text
from huntbox.storage.text import MEGABYTE, read_text
from huntbox.tomb.files.level_file import read_level
from huntbox.tomb.rules.rulesets import Rules

_OUTPUT_LIMIT = 2 * MEGABYTE
_LEVEL_ROW = re.compile(
    r"""^[\s,;"']*(player|zombie|sandwich|treasure)["']?\s*[,;\t]""", re.I | re.M
)


class Slot(StrEnum):
    """What a file is for."""

    LEVEL = "level"
    OUTPUT = "output"
    PRINTED = "printed"


def kept_file(slot: Slot) -> Path | None:
    """Return the file in a slot, or the later one if two tabs each put one there."""
    return max(_folder(slot).glob("*"), key=lambda path: path.stat().st_mtime_ns, default=None)


def keep_file(path: Path, slot: Slot | None) -> None:
    """Keep a file in place of the last, unless it cannot be read. With no `slot`, its rows tell."""
    text = read_output(path, "level or output")
    slot = slot or (Slot.LEVEL if _LEVEL_ROW.search(text) else Slot.OUTPUT)
    if slot == Slot.LEVEL:
        rules_that_fit(path)
    elif _LEVEL_ROW.search(text):
        raise BadInput("this is a level, not an output", "Give what your program wrote.", path)
    keep_text(text, slot, path.name)


def keep_text(text: str, slot: Slot, name: str) -> None:
    """Put a text in a slot. Storage passes over a name that begins with a dot."""
    forget(slot)
    make_folder(_folder(slot))
    write_text(_folder(slot) / (name.lstrip(".") or slot), text)


def forget(slot: Slot) -> None:
    """Empty a slot."""
    shutil.rmtree(_folder(slot), ignore_errors=True)


def read_output(path: Path, what: str = "program's output") -> str:
    """Read what a program wrote."""
    return read_text(path, what, _OUTPUT_LIMIT, may_be_empty=True)


def rules_that_fit(level: Path) -> list[Rules]:
    """List the rules by which a level's output can be checked, or raise `BadInput`."""
    fitting, errors = [], []
    for rules in Rules:
        try:
            read_level(level, rules)
            fitting.append(rules)
        except BadInput as error:
            errors.append(error)
    if not fitting:
        raise errors[0]
    if checkable := [rules for rules in fitting if not rules.properties.has_walls]:
        return checkable
    cause = "this level is a labyrinth, and no course has an output for one"
    raise BadInput(
        cause, "Give your course's level. To play this one, open it in the editor.", level
    )


def _folder(slot: Slot) -> Path:
    """Return a slot's folder."""
    return data_folder() / "coursework" / slot
