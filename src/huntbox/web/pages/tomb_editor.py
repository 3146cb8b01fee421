"""The tomb's editor. Every change is stored at once as a draft."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from huntbox.core.errors import BadInput
from huntbox.core.wording import counted
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import INK
from huntbox.drawing.figure import Figure
from huntbox.drawing.screen import Screen
from huntbox.storage.file_names import safe_file_name
from huntbox.tomb.art.palette import BAD
from huntbox.tomb.files.level_file import level_text, read_level, write_level
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, PLAYABLE_RULES, Rules
from huntbox.tomb.screens.animator import entities_of
from huntbox.tomb.screens.edit_field import TOOLS
from huntbox.tomb.screens.editable_level import NEW_LEVEL, EditableLevel, typed_energy
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.web.page import Page, Picture
from huntbox.web.parts.tomb_edit_field import PageEditField
from huntbox.web.parts.tomb_levels import (
    LONGEST_NAME,
    Draft,
    Query,
    add_level_file,
    drafts,
    level_name,
    playable_level,
    shared_code,
)

_ERASER = "Eraser"
_ICON = 114  # pixels
_ONE_OF_EACH = replace(NEW_LEVEL, zombies=(0j,), sandwiches=(0j,))
_histories: dict[str | None, EditableLevel] = {}
"""By a draft's key, so that its undo outlasts a visit to another page."""


@dataclass
class EditorChoices:
    """What the toolbar offers. The key of a tool is its number, from 1."""

    tools: list[str]
    rules: list[str]
    longest_name: int


@dataclass
class DraftSummary:
    """One of the visitor's levels."""

    key: str
    name: str
    facts: str
    can_edit: bool


@dataclass
class EditorStatus:
    """What the toolbar shows."""

    draft: str | None
    revision: int
    """It goes up whenever the level is saved."""
    name: str
    rules: str
    energy: str
    contents: str
    tool: str
    can_undo: bool
    can_redo: bool
    shows_route: bool
    summary: str
    summary_colour: tuple[float, ...]


class Editor(Page):
    """Edits one level. A new, bundled or shared one becomes a draft when it is first changed."""

    _field: PageEditField
    _draft: Draft
    _name: str
    _saved: PlayableLevel
    _revision = 0

    @classmethod
    def pictures(cls) -> Mapping[str, Picture]:
        """Draw each tool's icon."""
        figures = {TOOLS[entity.kind]: entity.figure for entity in entities_of(_ONE_OF_EACH)}
        pictures = {
            f"tool-{name.lower()}": Picture(_ICON, _ICON, partial(_draw_icon, figure))
            for name, figure in figures.items()
        }
        return pictures | {f"tool-{_ERASER.lower()}": Picture(_ICON, _ICON, _draw_cross)}

    def load(self, query: Query) -> EditorChoices:
        """Take the level that an address names. With none, take the latest draft, or a new one."""
        if not query:
            editable = (key for key, draft in drafts() if draft.rules in PLAYABLE_RULES)
            query = next(({"draft": key} for key in editable), {"new": ""})
        self._draft = Draft(query.get("draft"))
        if "new" in query:
            level, rules, name = NEW_LEVEL, DEFAULT_RULES, level_name("")
        else:
            level, rules, name, _ = playable_level(query)
        if self._draft.key:
            self._draft.read()  # It must know what it would overwrite.
        history = _histories.get(self._draft.key)
        history = history if history and history.level == level else EditableLevel(level)
        self._field, self._name = PageEditField(history, rules, self._save_changes), name
        self._saved = self._playable
        self.exits.callback(self._save_changes)
        return EditorChoices([*TOOLS.values(), _ERASER], [*PLAYABLE_RULES], LONGEST_NAME)

    def field(self) -> Screen:
        """Return the level's screen."""
        return self._field

    def rename(self, name: str) -> None:
        """Change the level's name."""
        self._name = level_name(name)
        self._save_changes()

    def set_rules(self, rules: Rules) -> None:
        """Choose the rules by which the level is checked and played."""
        self._field.rules = rules

    def set_energy(self, typed: str) -> None:
        """Set the explorer's starting energy."""
        self._field.editable.set_energy(typed_energy(typed.strip()))
        self._field.editable.commit()

    def text(self) -> str:
        """Return the level's CSV."""
        return level_text(self._field.editable.level)

    def set_text(self, file: Path) -> None:
        """Replace the level by the one in some CSV, as one step of undo."""
        try:
            self._field.editable.level = read_level(file, self._field.rules)
        except BadInput as error:
            raise BadInput(error.cause, error.cure, line=error.line) from None
        self._field.editable.commit()
        self._field.fit_camera()

    def save(self) -> str:
        """Store the level even if it is unchanged, and return its key."""
        self._saved, self._revision = self._playable, self._revision + 1
        key = self._draft.save(self._saved)
        _histories[key] = self._field.editable
        return key

    def csv_file(self) -> Path:
        """Write the course's CSV."""
        path = Path(mkdtemp(), f"{safe_file_name(self._name, set())}.csv")
        write_level(path, self._field.editable.level)
        return path

    def share(self) -> str:
        """Return the code for a link to the level."""
        return shared_code(self._playable)

    def add(self, file: Path) -> DraftSummary:
        """Keep a visitor's CSV as a draft."""
        key = add_level_file(file)
        return _summary(key, Draft(key).read())

    def levels(self) -> list[DraftSummary]:
        """List the drafts, the latest first."""
        return [_summary(key, draft) for key, draft in drafts()]

    def delete(self, key: str) -> None:
        """Forget a draft."""
        Draft(key).delete()

    def status(self) -> EditorStatus:
        """Describe the toolbar."""
        field, editable = self._field, self._field.editable
        summary, colour = field.summary
        return EditorStatus(
            draft=self._draft.key,
            revision=self._revision,
            name=self._name,
            rules=field.rules,
            energy=str(editable.level.energy),
            contents=_contents(self._playable),
            tool=_ERASER if field.is_erasing else TOOLS[field.tool],
            can_undo=editable.can_undo,
            can_redo=editable.can_redo,
            shows_route=field.shows_route,
            summary=summary,
            summary_colour=colour[:3],
        )

    @property
    def _playable(self) -> PlayableLevel:
        """The level as it is now."""
        return PlayableLevel(self._field.editable.level, self._field.rules, self._name)

    def _save_changes(self) -> None:
        """Store the level if it has changed."""
        if self._playable != self._saved:
            self.save()


PAGE = Editor


def _draw_icon(figure: Figure, canvas: Canvas) -> None:
    """Draw a figure in the middle of a square."""
    canvas.fill(INK)
    canvas.stamp_figure(figure, canvas.box.centre, 1.4)


def _draw_cross(canvas: Canvas) -> None:
    """Draw the eraser's icon."""
    canvas.fill(INK)
    canvas.text("×", canvas.box.centre - 5j, _ICON, BAD, anchor="center", bold=True)


def _summary(key: str, draft: PlayableLevel) -> DraftSummary:
    """Describe a draft."""
    facts = f"{draft.rules} rules · {_contents(draft)}"
    return DraftSummary(key, draft.name, facts, draft.rules in PLAYABLE_RULES)


def _contents(playable: PlayableLevel) -> str:
    """Count what a level holds."""
    level = playable.level
    return f"{counted(len(level.zombies), 'zombie')}, {counted(len(level.sandwiches), 'sandwich')}"
