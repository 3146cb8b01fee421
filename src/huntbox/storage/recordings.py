"""The recording file: versioned JSON, as docs/recordings.md describes it."""

import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictBool, StrictInt, model_validator

from huntbox.core.chance import MAX_SEED
from huntbox.core.encoding import from_text, to_text
from huntbox.core.errors import BadInput, naming_file
from huntbox.core.recording import RECORD_AGAIN, Opening, Recording, Run
from huntbox.storage.checking import checked
from huntbox.storage.output import write_text
from huntbox.storage.text import MEGABYTE, read_text

FORMAT = "huntbox-recording"
VERSION = 1
SIZE_LIMIT = 100 * MEGABYTE
STEP_LIMIT = 1_000_000_000

_Count = Annotated[StrictInt, Field(ge=0)]


class _Document(BaseModel):
    """The fields of format version 1."""

    game: str
    rules: str
    rules_version: _Count
    seed: Annotated[_Count, Field(le=MAX_SEED)]
    players: list[str]
    notes: dict[str, Any]
    finished: StrictBool
    start: Any
    actions: list[tuple[Annotated[StrictInt, Field(ge=1)], list[Any]]]
    interventions: list[tuple[_Count, Any]]
    digests: Annotated[list[tuple[_Count, str]], Field(min_length=1)]

    @model_validator(mode="after")
    def _check_steps(self) -> "_Document":
        """Refuse entries that a replay would never reach, and so never check."""
        steps = sum(times for times, _ in self.actions)
        if steps > STEP_LIMIT:
            raise ValueError(f"it has more than {STEP_LIMIT:,} steps")
        if any(step > steps for step, _ in (*self.interventions, *self.digests)):
            raise ValueError(f"it has digests or interventions after its last step, {steps}")
        return self


def recording_text(recording: Recording) -> str:
    """Return the file's text, a field to a line."""
    opening = recording.opening
    document = {
        "format": FORMAT,
        "version": VERSION,
        "game": recording.game,
        "rules": opening.rules,
        "rules_version": recording.rules_version,
        "seed": opening.seed,
        "players": opening.players,
        "notes": opening.notes,
        "finished": recording.finished,
        "start": opening.start,
        "actions": recording.runs,
        "interventions": [
            (step, change) for step, made in recording.interventions.items() for change in made
        ],
        "digests": list(recording.digests.items()),
    }
    lines = (f' "{name}": {to_text(value)}' for name, value in document.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def write_recording(path: Path, recording: Recording) -> None:
    """Write a recording, whole or not at all. Refuse one that is too large to read back."""
    text = recording_text(recording)
    if len(text) > SIZE_LIMIT:
        limit = f"{SIZE_LIMIT // MEGABYTE} MB"
        raise BadInput(f"the recording would pass the {limit} limit", "Record a shorter run.", path)
    write_text(path, text)


def read_recording(path: Path) -> Recording:
    """Read a recording, or raise `BadInput` saying why it is not one."""
    with naming_file(path):
        data = _parsed(read_text(path, "recording", SIZE_LIMIT))
        _check_version(data.get("version"))
        document = checked(_Document, data, "the recording", RECORD_AGAIN)
    interventions: dict[int, list[Any]] = {}
    for step, change in document.interventions:
        interventions.setdefault(step, []).append(change)
    return Recording(
        game=document.game,
        rules_version=document.rules_version,
        opening=Opening(
            document.rules, document.seed, document.start, tuple(document.players), document.notes
        ),
        runs=[Run(times, actions) for times, actions in document.actions],
        interventions=interventions,
        digests=dict(document.digests),
        finished=document.finished,
    )


def _parsed(text: str) -> dict[str, Any]:
    """Parse the JSON, and refuse it if it is not in our format."""
    try:
        data = from_text(text) if text.lstrip().startswith("{") else {}
    except json.JSONDecodeError as error:
        cause = f"the recording is cut short or damaged ({error.msg.removesuffix(' at').lower()})"
        raise BadInput(cause, RECORD_AGAIN, line=error.lineno) from None
    except (ValueError, RecursionError):
        cause = "the recording holds an impossible number or is nested too deeply"
        raise BadInput(cause, RECORD_AGAIN) from None
    if data.get("format") != FORMAT:
        raise BadInput("this is not a Huntbox recording", "Name a file that --record wrote.")
    return data


def _check_version(version: object) -> None:
    """Refuse a version of the format that this release does not know."""
    if type(version) is not int or version < 1:
        raise BadInput("the recording has no valid format version", RECORD_AGAIN)
    if version > VERSION:
        cause = f"the recording has format version {version}, newer than this Huntbox's {VERSION}"
        raise BadInput(cause, "Upgrade Huntbox to open it.")
