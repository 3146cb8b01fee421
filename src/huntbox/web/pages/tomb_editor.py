"""The tomb's editor. Every change is stored at once as a draft."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from huntbox.core.errors import BadInput
from huntbox.core.wording import counted
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import INK
from huntbox.drawing.screen import Screen
from huntbox.storage.file_names import safe_file_name
from huntbox.tomb.files.level_file import level_text, read_level, write_level
from huntbox.tomb.level import labyrinth_refusal
from huntbox.tomb.rules.labyrinth.layout import KeyColour, Look
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, PLAYABLE_RULES, Rules
from huntbox.tomb.screens.editor.editable_level import EditableLevel, new_level, typed_energy
from huntbox.tomb.screens.editor.icons import draw_icon
from huntbox.tomb.screens.editor.tools import TOOL_KEYS, Tool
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

_ICON = 114  # pixels
_histories: dict[str | None, EditableLevel] = {}
"""By a draft's key, so that its undo outlasts a visit to another page."""


@dataclass
class EditorChoices:
    """What the toolbar offers."""

    tool_keys: dict[str, str]
    rules: list[str]
    colours: list[str]
    looks: list[str]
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
    tools: list[str]
    has_walls: bool
    colour: str
    look: str
    snaps: bool
    is_playable: bool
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
        icons = {tool.lower(): (tool, KeyColour.RED) for tool in Tool}
        icons |= {f"{colour}-key": (Tool.KEY, colour) for colour in KeyColour}
        return {
            f"tool-{name}": Picture(_ICON, _ICON, partial(_draw_icon, *icon))
            for name, icon in icons.items()
        }

    def load(self, query: Query) -> EditorChoices:
        """Take the level that an address names. With none, take the latest draft, or a new one."""
        if not query:
            editable = (key for key, draft in drafts() if draft.rules in PLAYABLE_RULES)
            query = next(({"draft": key} for key in editable), {"new": ""})
        self._draft = Draft(query.get("draft"))
        if "new" in query:
            rules = Rules(query["new"]) if query["new"] in PLAYABLE_RULES else DEFAULT_RULES
            level, name = new_level(rules), level_name("")
        else:
            level, rules, name, _ = playable_level(query, is_draft=True)
        if self._draft.key:
            self._draft.read()  # It must know what it would overwrite.
        history = _histories.get(self._draft.key)
        history = history if history and history.level == level else EditableLevel(level)
        self._field, self._name = PageEditField(history, rules, self._save_changes), name
        self._saved = self._playable
        self.exits.callback(self._save_changes)
        tool_keys = {str(tool): key for tool, key in TOOL_KEYS.items()}
        return EditorChoices(tool_keys, [*PLAYABLE_RULES], [*KeyColour], [*Look], LONGEST_NAME)

    def field(self) -> Screen:
        """Return the level's screen."""
        return self._field

    def rename(self, name: str) -> None:
        """Change the level's name."""
        self._name = level_name(name)
        self._save_changes()

    def set_rules(self, rules: Rules) -> None:
        """Choose the rules by which the level is checked and played."""
        self._field.set_rules(rules)

    def set_colour(self, colour: KeyColour) -> None:
        """Choose the colour of new keys and doors."""
        self._field.choose_colour(colour)

    def set_look(self, look: Look) -> None:
        """Choose how a labyrinth is drawn."""
        self._field.run(partial(self._field.set_look, look))

    def set_energy(self, typed: str) -> None:
        """Set the explorer's starting energy."""
        self._field.editable.set_energy(typed_energy(typed.strip()))
        self._field.editable.commit()

    def text(self) -> str:
        """Return the level's CSV."""
        return level_text(self._field.editable.level)

    def set_text(self, file: Path) -> None:
        """Replace the level by the one in some CSV, as one step of undo."""
        field = self._field
        try:
            level = read_level(file, field.rules, is_draft=True)
        except BadInput as error:
            is_labyrinth = error.cause == labyrinth_refusal(field.rules).cause
            cure = "Choose labyrinth rules first." if is_labyrinth else error.cure
            raise BadInput(error.cause, cure, line=error.line) from None
        field.run(partial(setattr, field.editable, "level", level))
        field.fit_camera()

    def save(self) -> str:
        """Store the level even if it is unchanged, and return its key."""
        self._saved, self._revision = self._playable, self._revision + 1
        key = self._draft.save(self._saved)
        _histories[key] = self._field.editable
        return key

    def save_to_play(self) -> str:
        """Store the level and return its key, or say why it cannot be played yet."""
        if self._field.problem:
            raise BadInput(self._field.problem)
        return self.save()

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
            tool=field.tool,
            tools=[*field.tools],
            has_walls=field.has_walls,
            colour=field.labyrinth.colour,
            look=editable.level.layout.look,
            snaps=field.snaps,
            is_playable=not field.problem,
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


def _draw_icon(tool: Tool, colour: KeyColour, canvas: Canvas) -> None:
    """Draw a tool's icon in the middle of a square."""
    canvas.fill(INK)
    draw_icon(canvas, tool, colour, canvas.box.centre, _ICON)


def _summary(key: str, draft: PlayableLevel) -> DraftSummary:
    """Describe a draft."""
    facts = f"{draft.rules} rules · {_contents(draft)}"
    return DraftSummary(key, draft.name, facts, draft.rules in PLAYABLE_RULES)


def _contents(playable: PlayableLevel) -> str:
    """Count what a level holds."""
    level, layout = playable.level, playable.level.layout
    counts = [counted(len(level.zombies), "zombie")]
    if playable.rules.properties.has_walls:
        enemies = len(level.zombies) + len(layout.enemies)
        counts = [counted(len(layout.walls), "wall"), counted(len(layout.doors), "door")]
        counts.append("1 enemy" if enemies == 1 else f"{enemies:,} enemies")
    return ", ".join([*counts, counted(len(level.sandwiches), "sandwich")])
