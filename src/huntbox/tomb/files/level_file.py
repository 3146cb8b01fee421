"""The course's level file: finding, reading and writing it."""

from pathlib import Path

from huntbox.core.errors import BadInput, naming_file
from huntbox.core.vectors import Vector
from huntbox.storage.output import write_text
from huntbox.storage.tables import Row, read_table
from huntbox.terminal.console import note
from huntbox.tomb.level import MAX_COORDINATE, MAX_ENERGY, MAX_ROWS, Level
from huntbox.tomb.rules.rulesets import DEFAULT_RULES

BUNDLED = Path(__file__).parent / "levels"

_USUAL_PLACES = (Path("res/environment.csv"), Path("res/IO/environment.csv"))
_FORMS = {
    "Player": "Player,x,y,energy",
    "Treasure": "Treasure,x,y",
    "Zombie": "Zombie,x,y",
    "Sandwich": "Sandwich,x,y",
}


def find_level(named: Path | None, rules: str) -> Path:
    """Return the named level. If none was named, find a default one and tell the user."""
    if named is not None:
        return named
    for path in _USUAL_PLACES:
        if path.exists():
            note(f"Level: {path.as_posix()}")
            return path
    path = BUNDLED / f"{rules}.csv"
    note(f"Level: the bundled {path.name}, as there is no {_USUAL_PLACES[0].as_posix()} here")
    return path


def read_level(path: Path, rules: str = DEFAULT_RULES) -> Level:
    """Read a level to be played by these rules, or raise `BadInput`."""
    places: dict[str, list[Vector]] = {kind: [] for kind in _FORMS}
    first_lines: dict[str, int] = {}
    energy = 0
    for row in read_table(path, "level", list(_FORMS), MAX_ROWS):
        first_line = first_lines.setdefault(row.kind, row.line)
        if row.kind in ("Player", "Treasure") and first_line != row.line:
            cause = f"there is a second {row.kind} row, after the one on line {first_line}"
            raise row.refusal(cause, "Keep only one.")
        _check_width(row)
        places[row.kind].append(complex(_coordinate(row, 0, "x"), _coordinate(row, 1, "y")))
        if row.kind == "Player":
            energy = _energy(row)
    if not places["Player"]:
        raise BadInput("the level has no Player row", "Add a row such as Player,700,100,3.", path)
    treasure = places["Treasure"][0] if places["Treasure"] else None
    level = Level(
        places["Player"][0], energy, treasure, tuple(places["Zombie"]), tuple(places["Sandwich"])
    )
    with naming_file(path):
        level.check_fits(rules)
    return level


def level_text(level: Level) -> str:
    """Return a level's file, which reads back as exactly the same level."""
    rows = [f"Player,{_cells(level.start)},{level.energy}"]
    rows += [f"Zombie,{_cells(zombie)}" for zombie in level.zombies]
    rows += [] if level.treasure is None else [f"Treasure,{_cells(level.treasure)}"]
    rows += [f"Sandwich,{_cells(sandwich)}" for sandwich in level.sandwiches]
    return "\n".join(rows) + "\n"


def write_level(path: Path, level: Level) -> None:
    """Save a level, whole or not at all."""
    write_text(path, level_text(level))


def _check_width(row: Row) -> None:
    """Refuse extra cells: they may be the halves of numbers with decimal commas."""
    form = _FORMS[row.kind]
    if len(row.cells) > form.count(","):
        cause = f"the {row.kind} row has {len(row.cells)} values, not {form.count(',')}"
        raise row.refusal(cause, f"Write it as {form}, with a point for any decimals.")


def _coordinate(row: Row, column: int, name: str) -> float:
    """Read x or y."""
    value = row.number(column, name)
    if abs(value) > MAX_COORDINATE:
        cause = f"{row.kind}'s {name}, {value:.12g}, is out of range"
        raise row.refusal(cause, f"Keep it between -{MAX_COORDINATE:,} and {MAX_COORDINATE:,}.")
    return value


def _energy(row: Row) -> int:
    """Read the explorer's starting energy."""
    energy = row.whole_number(2, "energy")
    if energy < 0:
        raise row.refusal("Player's energy is negative", "Make it 0 or more.")
    if energy > MAX_ENERGY:
        raise row.refusal("Player's energy is too large", f"Make it {MAX_ENERGY:,} or less.")
    return energy


def _cells(point: Vector) -> str:
    """Write x and y in full, and whole numbers without a decimal point."""
    return ",".join(repr(float(part)).removesuffix(".0") for part in (point.real, point.imag))
