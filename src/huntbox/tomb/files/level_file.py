"""The course's level file: finding, reading and writing it."""

from contextlib import suppress
from pathlib import Path

from huntbox.core.errors import BadInput, naming_file
from huntbox.core.vectors import Vector
from huntbox.storage.output import write_text
from huntbox.storage.tables import Row, read_table
from huntbox.terminal.console import note
from huntbox.tomb.files.labyrinth_rows import FORMS as LABYRINTH_FORMS
from huntbox.tomb.files.labyrinth_rows import layout_lines, read_layout
from huntbox.tomb.files.level_cells import cells_of, read_point
from huntbox.tomb.level import MAX_ENERGY, MAX_ROWS, Level, StartsInWall, labyrinth_refusal
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules

BUNDLED = Path(__file__).parent / "levels"

_USUAL_PLACES = (Path("res/environment.csv"), Path("res/IO/environment.csv"))
_FORMS = {
    "Player": "Player,x,y,energy",
    "Treasure": "Treasure,x,y",
    "Zombie": "Zombie,x,y",
    "Sandwich": "Sandwich,x,y",
}
_ALL_FORMS = _FORMS | LABYRINTH_FORMS
_ONE_AT_MOST = ("Player", "Treasure", "Pharaoh", "Look")


def find_level(named: Path | None, rules: str) -> Path:
    """Return the named level. If none was named, find a default one and tell the user."""
    if named is not None:
        return named
    bundled = BUNDLED / f"{rules}.csv"
    if Rules(rules).properties.has_walls:  # The usual places hold the course's level, with none.
        note(f"Level: the bundled {bundled.name}")
        return bundled
    for path in _USUAL_PLACES:
        if path.exists():
            note(f"Level: {path.as_posix()}")
            return path
    note(f"Level: the bundled {bundled.name}, as there is no {_USUAL_PLACES[0].as_posix()} here")
    return bundled


def read_level(path: Path, rules: str = DEFAULT_RULES, *, is_draft: bool = False) -> Level:
    """Read a level to be played by these rules, or a draft to be edited, or raise `BadInput`."""
    rows = _read_rows(path, rules)
    places: dict[str, list[Vector]] = {kind: [] for kind in _FORMS}
    first_lines: dict[str, int] = {}
    energy = 0
    for row in rows:
        first_line = first_lines.setdefault(row.kind, row.line)
        if row.kind in _ONE_AT_MOST and first_line != row.line:
            cause = f"there is a second {row.kind} row, after the one on line {first_line}"
            raise row.refusal(cause, "Keep only one.")
        _check_width(row)
        if row.kind in places:
            places[row.kind].append(read_point(row))
        if row.kind == "Player":
            energy = _energy(row)
    if not places["Player"]:
        raise BadInput("the level has no Player row", "Add a row such as Player,700,100,3.", path)
    treasure = places["Treasure"][0] if places["Treasure"] else None
    zombies, sandwiches = tuple(places["Zombie"]), tuple(places["Sandwich"])
    level = Level(places["Player"][0], energy, treasure, zombies, sandwiches, read_layout(rows))
    with naming_file(path):
        try:
            level.check_fits(rules, is_draft=is_draft)
        except StartsInWall as error:
            things = (row for row in rows if row.kind not in ("Wall", "Door", "Look"))
            row = next(row for row in things if read_point(row) == error.point)
            raise row.refusal(f"the {row.kind} starts in a wall or a door", error.cure) from None
    return level


def level_text(level: Level) -> str:
    """Return a level's file, which reads back as exactly the same level."""
    rows = [f"Player,{cells_of(level.start)},{level.energy}"]
    rows += [f"Zombie,{cells_of(zombie)}" for zombie in level.zombies]
    rows += [] if level.treasure is None else [f"Treasure,{cells_of(level.treasure)}"]
    rows += [f"Sandwich,{cells_of(sandwich)}" for sandwich in level.sandwiches]
    return "\n".join([*rows, *layout_lines(level.layout)]) + "\n"


def write_level(path: Path, level: Level) -> None:
    """Save a level, whole or not at all."""
    write_text(path, level_text(level))


def _read_rows(path: Path, rules: str) -> list[Row]:
    """Read the kinds of row that these rules know. Point to the labyrinth if it knows them all."""
    has_walls = Rules(rules).properties.has_walls
    try:
        return read_table(path, "level", list(_ALL_FORMS if has_walls else _FORMS), MAX_ROWS)
    except BadInput as error:
        if has_walls or error.line is None:
            raise
        rows = []
        with suppress(BadInput):
            rows = read_table(path, "level", list(_ALL_FORMS), MAX_ROWS)
        if not any(row.line == error.line for row in rows):
            raise
        refusal = labyrinth_refusal(rules)
        raise BadInput(refusal.cause, refusal.cure, path, error.line) from None


def _check_width(row: Row) -> None:
    """Refuse extra cells: they may be the halves of numbers with decimal commas."""
    form = _ALL_FORMS[row.kind]
    if len(row.cells) > form.count(","):
        cause = f"the {row.kind} row has {len(row.cells)} values, not {form.count(',')}"
        raise row.refusal(cause, f"Write it as {form}, with a point for any decimals.")


def _energy(row: Row) -> int:
    """Read the explorer's starting energy."""
    energy = row.whole_number(2, "energy")
    if energy < 0:
        raise row.refusal("Player's energy is negative", "Make it 0 or more.")
    if energy > MAX_ENERGY:
        raise row.refusal("Player's energy is too large", f"Make it {MAX_ENERGY:,} or less.")
    return energy
