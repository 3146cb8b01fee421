"""The CSV files of a run, tracks and census, written as it goes."""

from typing import Any, TextIO

from huntbox.core.vectors import degrees_of, length
from huntbox.garden.files.census import Census
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.rules.kinds import Kind
from huntbox.garden.scene import Scene
from huntbox.terminal.console import note

TRACKS_HEADER = "tick,id,kind,x,y,heading,speed,radius,energy"
CENSUS_HEADER = ",".join(Census._fields)


def write_tracks(file: TextIO, scene: Scene) -> None:
    """Write a row for each living thing, in the order of their ids. Food has no energy."""
    food = scene.aphids
    headings = map(complex, food.heading_x, food.heading_y)
    rows: list[tuple[Any, ...]] = [
        (thing_id, Kind.FOOD, *rest, 0.0)
        for thing_id, *rest in zip(
            food.id, food.x, food.y, headings, food.speed, food.radius, strict=True
        )
    ]
    for kind, crowd in (Kind.PREY, scene.ladybirds), (Kind.PREDATOR, scene.birds):
        steps = list(map(complex, crowd.velocity_x, crowd.velocity_y))
        columns = crowd.x, crowd.y, steps, map(length, steps), crowd.radius, crowd.energy
        rows += zip(crowd.id, [kind] * len(crowd), *columns, strict=True)
    file.writelines(
        f"{scene.tick},{thing_id},{kind},{x:.3f},{y:.3f},{round(degrees_of(way), 3) % 360:.3f},"
        f"{speed:.3f},{radius:.3f},{energy:.3f}\n"
        for thing_id, kind, x, y, way, speed, radius, energy in sorted(rows)
    )


def census_cells(census: Census) -> list[str]:
    """Return a census as cells: counts whole, means to three decimals, and no mean left blank."""
    return [
        "" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)
        for value in census
    ]


def write_census(file: TextIO, census: Census) -> None:
    """Write one row of a census."""
    file.write(",".join(census_cells(census)) + "\n")


def say_where_census_ends(ticks: int) -> None:
    """Tell the user if a run's last census comes before its last tick."""
    if spare := ticks % TICKS_PER_SECOND:
        last = ticks - spare
        note(
            f"The census is taken every {TICKS_PER_SECOND} ticks, so it ends at tick {last}, "
            f"not {ticks}. For one more row, give --ticks {last + TICKS_PER_SECOND}."
        )
