"""The tomb levels that an address can name: bundled ones, a visitor's drafts and shared ones.

A draft and a share link hold the same data: a name, the rules, and the level as a recording has it.
"""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from huntbox.core.encoding import Json, from_text, to_json, to_text
from huntbox.core.errors import BadInput
from huntbox.storage.checking import checked
from huntbox.storage.folders import data_folder
from huntbox.storage.output import make_folder, write_text
from huntbox.storage.share_links import ASK_AGAIN, link_code, read_link
from huntbox.storage.text import read_text
from huntbox.tomb.files.campaign import CAMPAIGN_LEVELS
from huntbox.tomb.files.level_file import BUNDLED, read_level
from huntbox.tomb.files.start import read_start, start_of
from huntbox.tomb.level import MAX_TICKS, labyrinth_refusal
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, PLAYABLE_RULES, WALLED_RULES, Rules
from huntbox.tomb.screens.playable_level import PlayableLevel

Query: TypeAlias = dict[str, str]
"""The part of an address after `?`. It names a level by `level`, `draft` or `shared`."""

LONGEST_NAME = 60  # characters

_LINK_KIND = "level"
_DRAFT_HEADER = {"format": "huntbox-level-draft", "version": 1}
_LAYOUT_VERSION = 2
"""The version of a level's data that has a `layout`. Data without a `version` is version 1."""
_CHOOSE = "Choose one from the list."


class _Level(BaseModel):
    """A level's data. The other fields are those of a start."""

    model_config = ConfigDict(extra="allow")

    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME, pattern=r"^\P{Cc}*$")]
    rules: Rules
    version: Annotated[int, Field(strict=True, ge=1)] = 1


class _DraftFile(BaseModel):
    """Format version 1 of a draft."""

    format: Literal["huntbox-level-draft"]
    version: Literal[1]
    level: Any


class Draft:
    """A level that this browser keeps. A new one has no `key` until it is saved."""

    def __init__(self, key: str | None = None) -> None:
        self.key = key
        self._text = ""  # as this tab last read or wrote it

    def read(self) -> PlayableLevel:
        """Read the level, which may be unfinished, or raise `BadInput`."""
        if self.key not in _draft_keys():
            raise BadInput("This browser does not have that level", _CHOOSE)
        self._text = read_text(self._path, "level")
        try:
            document = from_text(self._text)
        except ValueError:
            raise BadInput("The stored level is damaged", _CHOOSE) from None
        return _level_of(checked(_DraftFile, document, "The stored level", _CHOOSE).level, _CHOOSE)

    def save(self, playable: PlayableLevel) -> str:
        """Store the level and return its key. If another tab has changed it, both are kept."""
        if self.key is None or (self._path.exists() and self._path.read_text() != self._text):
            self.key = secrets.token_hex(4)
        self._text = to_text(_DRAFT_HEADER | {"level": _data_of(playable)})
        make_folder(self._path.parent)
        write_text(self._path, self._text)
        return self.key

    def delete(self) -> None:
        """Forget the level."""
        if self.key in _draft_keys():
            self._path.unlink()

    @property
    def _path(self) -> Path:
        """Its file."""
        return _drafts_folder() / f"{self.key}.json"


def drafts() -> Iterator[tuple[str, PlayableLevel]]:
    """Yield each draft's key and level, the latest first. One that is damaged is left alone."""
    for key in _draft_keys():
        with suppress(BadInput):
            yield key, Draft(key).read()


def level_named(query: Query, *, is_draft: bool = False) -> PlayableLevel:
    """Find the level that an address names. With `is_draft` it may be an unfinished labyrinth."""
    if "shared" in query or "draft" in query:
        return _own_level(query, is_draft=is_draft)
    key = query.get("level", "")
    if key in CAMPAIGN_LEVELS:
        return PlayableLevel.in_campaign(CAMPAIGN_LEVELS[key])
    if key in tuple(Rules):
        return PlayableLevel(read_level(BUNDLED / f"{key}.csv", key), Rules(key), example_name(key))
    raise BadInput(f"The campaign has no level called {key[:40]!r}", _CHOOSE)


def playable_level(query: Query, *, is_draft: bool = False) -> PlayableLevel:
    """Find the level that an address names, and refuse one that a person cannot play or edit."""
    playable = level_named(query, is_draft=is_draft)
    if playable.rules not in PLAYABLE_RULES:
        cause = f"The {playable.rules} rules have no treasure to win"
        raise BadInput(cause, "You can only watch a bot in this level.")
    return playable


def example_name(rules: str) -> str:
    """Name the level that is bundled for a ruleset."""
    return f"The {rules} example"


def shared_code(playable: PlayableLevel) -> str:
    """Return the code that shares a level."""
    return link_code(_LINK_KIND, _data_of(playable))


def add_level_file(file: Path) -> str:
    """Keep the course's CSV as a draft, under the first rules that it fits, and return its key."""
    refusals = {}
    for rules in Rules:
        try:
            level = read_level(file, rules, is_draft=True)
        except BadInput as error:
            refusals[rules] = error
        else:
            return Draft().save(PlayableLevel(level, rules, level_name(file.stem)))
    plain, walled = refusals[DEFAULT_RULES], refusals[WALLED_RULES]
    is_labyrinth = plain.cause == labyrinth_refusal(DEFAULT_RULES).cause
    # If the labyrinth's rules read farther, the other rules stopped at one of its sound rows.
    raise walled if is_labyrinth or (walled.line or 0) > (plain.line or 0) > 0 else plain


def level_name(text: str) -> str:
    """Make what a person typed fit to be a level's name."""
    return "".join(filter(str.isprintable, text)).strip()[:LONGEST_NAME] or "My level"


def _data_of(playable: PlayableLevel) -> Json:
    """Return a level's data."""
    start = to_json(start_of(playable.level))
    del start["max_ticks"]
    if "layout" in start:
        start["version"] = _LAYOUT_VERSION
    data: Json = {"name": playable.name, "rules": str(playable.rules), **start}
    return data


def _own_level(query: Query, *, is_draft: bool) -> PlayableLevel:
    """Read a shared level or a draft."""
    if "shared" in query:
        playable = _level_of(read_link(query["shared"], _LINK_KIND), ASK_AGAIN)
    else:
        playable = Draft(query["draft"]).read()
    try:
        playable.level.check_fits(playable.rules, is_draft=is_draft)
    except BadInput as error:
        raise BadInput(
            f"This level is unfinished: {error.cause}", "Open it in the editor."
        ) from None
    return playable


def _level_of(data: object, cure: str) -> PlayableLevel:
    """Check a level's data, with the limits of a level file."""
    fields = checked(_Level, data, "The level", cure)
    if fields.version > _LAYOUT_VERSION:
        cause = f"This level has format version {fields.version}, newer than this Huntbox's"
        raise BadInput(cause, "Open it on the site that made it.")
    level, _ = read_start({**(fields.model_extra or {}), "max_ticks": MAX_TICKS}, "The level", cure)
    try:
        level.check_fits(fields.rules, is_draft=True)
    except BadInput as error:
        raise BadInput(error.cause, cure) from None
    return PlayableLevel(level, fields.rules, fields.name)


def _drafts_folder() -> Path:
    """Return the folder of drafts."""
    return data_folder() / "levels"


def _draft_keys() -> list[str]:
    """List the drafts, the latest first."""
    paths = sorted(_drafts_folder().glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
    return [path.stem for path in paths]
