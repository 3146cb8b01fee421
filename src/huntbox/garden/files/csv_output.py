"""The CSV files of a run, tracks, census and lives, written as it goes."""

from collections.abc import Iterable
from typing import Any, TextIO

from huntbox.core.vectors import degrees_of, length
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.scene import Scene
from huntbox.terminal.console import note

TRACKS_HEADER = "tick,id,kind,x,y,heading,speed,radius,energy"


def write_tracks(file: TextIO, scene: Scene) -> None:
    """Write a row for each living thing, in the order of their ids. Food has no energy."""
    food = scene.aphids
    headings = map(complex, food.heading_x, food.heading_y)
    rows: list[tuple[Any, ...]] = [
        (thing_id, "food", *rest, 0.0)
        for thing_id, *rest in zip(
            food.id, food.x, food.y, headings, food.speed, food.radius, strict=True
        )
    ]
    for crowd in scene.animals:
        steps = list(map(complex, crowd.velocity_x, crowd.velocity_y))
        columns = crowd.x, crowd.y, steps, map(length, steps), crowd.radius, crowd.energy
        rows += zip(crowd.id, [crowd.species.kind] * len(crowd), *columns, strict=True)
    file.writelines(
        f"{scene.tick},{thing_id},{kind},{x:.3f},{y:.3f},{round(degrees_of(way), 3) % 360:.3f},"
        f"{speed:.3f},{radius:.3f},{energy:.3f}\n"
        for thing_id, kind, x, y, way, speed, radius, energy in sorted(rows)
    )


def line_of_row(row: Iterable[object]) -> str:
    """Return a census or a life as a line: counts whole, others to three decimals, None blank."""
    return ",".join(
        "" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)
        for value in row
    )


def write_rows(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """Write rows of a census or of lives."""
    file.writelines(f"{line_of_row(row)}\n" for row in rows)


def say_where_census_ends(ticks: int) -> None:
    """Tell the user if a run's last census comes before its last tick."""
    if spare := ticks % TICKS_PER_SECOND:
        last = ticks - spare
        note(
            f"The census is taken every {TICKS_PER_SECOND} ticks, so it ends at tick {last}, "
            f"not {ticks}. For one more row, give --ticks {last + TICKS_PER_SECOND}."
        )
