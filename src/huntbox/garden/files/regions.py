"""A scenario's regions: the parts of its land that differ in their plants, fertility and look."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.garden.files.settings import Setting, one_of, shown
from huntbox.garden.scene import GROUNDS
from huntbox.storage.toml_files import at_key

MOST_REGIONS, MOST_POINTS = 60, 120  # Each point may cost a pass over the whole map.
_COORDINATE = Setting("a coordinate", "units", 0.0, 100_000.0, "")
_NUMBERS = {
    setting.key: setting
    for setting in (
        Setting("radius", "units", 0.0, 100_000.0, ""),
        Setting("fade", "units", 0.0, 100_000.0, ""),
        Setting("roughness", "", 0.0, 2.0, ""),
        Setting("patches", "times the usual", 0.0, 10.0, ""),
        Setting("shrubs", "times the usual", 0.0, 10.0, ""),
        Setting("fertility", "times the usual", 0.0, 10.0, ""),
    )
}
_SHAPE_KEYS = "radius", "fade", "roughness"
_LAND_KEYS = "ground", "patches", "shrubs", "fertility"


@dataclass(frozen=True)
class Region:
    """The land near a place or a path. What it leaves as None stays as earlier regions have it."""

    at: tuple[Vector, ...] = ()
    """One place, or the points of a path. With none, the region is the whole garden."""
    radius: float = 0.0
    fade: float = 0.0
    """The distance beyond the radius over which it weakens to nothing."""
    roughness: float = 1.0
    ground: str | None = None
    patches: float | None = None
    shrubs: float | None = None
    fertility: float | None = None

    def table(self) -> dict[str, Json]:
        """Return it as a table of a file."""
        given = {key: value for key, value in asdict(self).items() if value is not None}
        if not self.at:
            return {key: given[key] for key in _LAND_KEYS if key in given}
        return given | {"at": [[point.real, point.imag] for point in self.at]}


def read_regions(tables: object) -> tuple[Region, ...]:
    """Read the `[[region]]` tables."""
    with at_key("region"):
        if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
            raise BadInput("the regions are not a list of tables", "Head each with [[region]].")
        if len(tables) > MOST_REGIONS:
            raise BadInput(f"a garden has {MOST_REGIONS} regions at most", "Leave some out.")
    regions = []
    for number, table in enumerate(tables):
        with at_key("region", number):
            regions.append(_region(table))
            if sum(len(region.at) for region in regions) > MOST_POINTS:
                cause = f"the regions together have {MOST_POINTS} points at most"
                raise BadInput(cause, "Give their paths fewer.")
    return tuple(regions)


def _region(table: Mapping[str, Any]) -> Region:
    """Read one region."""
    given: dict[str, Any] = {}
    for key, value in table.items():
        with at_key(key):
            one_of(key, [field.name for field in fields(Region)], "key of a region")
            if key == "at":
                given[key] = _points(value)
            elif key == "ground":
                given[key] = one_of(value, GROUNDS, "ground")
            else:
                given[key] = _NUMBERS[key].accepted(value)
    if not given.keys() & _LAND_KEYS:
        cure = "Give it a ground, patches, shrubs or fertility."
        raise BadInput("this region changes nothing", cure)
    region = Region(**given)
    if not region.at and given.keys() & _SHAPE_KEYS:
        raise BadInput("this region has a shape but no place", "Add, say, at = [1500, 1000].")
    if region.at and region.radius + region.fade == 0:
        raise BadInput("this region has a place but no size", "Add, say, radius = 400.")
    return region


def _points(value: object) -> tuple[Vector, ...]:
    """Read one place, or a list of them."""
    cure = "Write a place as [x, y], or a path as [[x, y], [x, y]]."
    if not isinstance(value, list) or not value:
        raise BadInput(f"at cannot be {shown(value)}", cure)
    points = value if isinstance(value[0], list) else [value]
    if not all(isinstance(point, list) and len(point) == 2 for point in points):
        raise BadInput(f"at cannot be {shown(value)}", cure)
    return tuple(complex(*map(_COORDINATE.accepted, point)) for point in points)
