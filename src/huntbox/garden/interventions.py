"""Checking an onlooker's interventions, which may come from a file, and carrying them out."""

from collections.abc import Callable

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput, IllegalMove
from huntbox.core.vectors import Vector
from huntbox.garden.engines import Engine
from huntbox.garden.rules.meddling import Deed, meddle
from huntbox.garden.scene import Scene
from huntbox.garden.settings import SLIDERS, Settings, setting_named, shown

_LIVE_KEYS = [slider.key for slider in SLIDERS]
_RELEASES = {"prey": Deed.RELEASE_LADYBIRD, "predator": Deed.RELEASE_BIRD}
_SHAPES = (
    '{"do": "drop", "at": [x, y]}, {"do": "enlarge" or "remove", "id": an aphid\'s id}, '
    '{"do": "release", "kind": "prey" or "predator", "at": [x, y]} '
    'or {"do": "set", "key": a setting, "value": a number}'
)


def intervene(
    engine: Engine, change: Json, settings: Settings, scene: Callable[[], Scene]
) -> Settings:
    """Make a change and return the settings that hold after it, or raise `IllegalMove`."""
    match change:
        case {"do": "drop", "at": at, **rest} if not rest:
            _do(engine, Deed.DROP_APHID, _place(at, engine))
        case {"do": "release", "kind": str(kind), "at": at, **rest} if (
            kind in _RELEASES and not rest
        ):
            _do(engine, _RELEASES[kind], _place(at, engine))
        case {"do": "enlarge" | "remove" as deed, "id": aphid, **rest} if not rest:
            if type(aphid) is not int or aphid not in scene().aphids.id:
                raise IllegalMove(f"there is no aphid whose id is {shown(aphid)}")
            _do(engine, Deed.ENLARGE_APHID if deed == "enlarge" else Deed.REMOVE_APHID, 0j, aphid)
        case {"do": "set", "key": str(key), "value": value, **rest} if not rest:
            settings = _amended(settings, key, value)
            engine.amend(settings)
        case _:
            raise IllegalMove(f"an intervention is {_SHAPES}")
    return settings


def prepare(engine: Engine) -> None:
    """Compile what an intervention needs, without making one."""
    engine.prepare(meddle, 0, 0j, 0)


def _do(engine: Engine, deed: Deed, place: Vector, aphid: int = 0) -> None:
    """Do a deed that has been checked, once there is sure to be a slot for any newcomer."""
    engine.make_room()
    engine.call(meddle, deed.value, place, aphid)


def _place(at: Json, engine: Engine) -> Vector:
    """Read a place within the garden."""
    width, height = engine.laws.extent.real, engine.laws.extent.imag
    match at:
        case [int(x) | float(x), int(y) | float(y)] if bool not in (type(x), type(y)):
            if 0 <= x <= width and 0 <= y <= height:
                return complex(x, y)
    raise IllegalMove(f"a place is [x, y], from [0, 0] to [{width:g}, {height:g}]")


def _amended(settings: Settings, key: str, value: Json) -> Settings:
    """Change one of the settings that may change in a running garden."""
    if key not in _LIVE_KEYS:
        raise IllegalMove(f"while a garden runs, only {', '.join(_LIVE_KEYS)} can be set")
    try:
        return {**settings, key: setting_named(key).accepted(value)}
    except BadInput as error:
        raise IllegalMove(str(error)) from None
