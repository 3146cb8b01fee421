"""Checking an onlooker's interventions, which may come from a file, and carrying them out."""

from collections.abc import Callable

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput, IllegalMove
from huntbox.core.vectors import Vector
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.settings import SLIDERS, Settings, setting_named, shown
from huntbox.garden.rules.meddling import Deed, meddle
from huntbox.garden.scene import Intervention, Scene

_LIVE_KEYS = {slider.key: slider.label for slider in SLIDERS}
_RELEASES = {"prey": Deed.RELEASE_LADYBIRD, "predator": Deed.RELEASE_BIRD}
_WORDS = {
    Deed.DROP_APHID: "Dropped an aphid",
    Deed.ENLARGE_APHID: "Enlarged an aphid",
    Deed.REMOVE_APHID: "Removed an aphid",
    Deed.RELEASE_LADYBIRD: "Released a ladybird",
    Deed.RELEASE_BIRD: "Released a bird",
}
_SHAPES = (
    '{"do": "drop", "at": [x, y]}, {"do": "enlarge" or "remove", "id": an aphid\'s id}, '
    '{"do": "release", "kind": "prey" or "predator", "at": [x, y]} '
    'or {"do": "set", "key": a setting, "value": a number}'
)


def intervene(
    engine: Engine, change: Json, settings: Settings, tick: int, scene: Callable[[], Scene]
) -> tuple[Settings, Intervention]:
    """Make a change, or raise `IllegalMove`. Return the settings after it, and what was done."""
    match change:
        case {"do": "drop", "at": at, **rest} if not rest:
            return settings, _do(engine, tick, Deed.DROP_APHID, _place(at, engine))
        case {"do": "release", "kind": str(kind), "at": at, **rest} if (
            kind in _RELEASES and not rest
        ):
            return settings, _do(engine, tick, _RELEASES[kind], _place(at, engine))
        case {"do": "enlarge" | "remove" as verb, "id": aphid, **rest} if not rest:
            if type(aphid) is not int or aphid not in scene().aphids.id:
                raise IllegalMove(f"there is no aphid whose id is {shown(aphid)}")
            aphids = scene().aphids
            row = list(aphids.id).index(aphid)
            deed = Deed.ENLARGE_APHID if verb == "enlarge" else Deed.REMOVE_APHID
            return settings, _do(engine, tick, deed, complex(aphids.x[row], aphids.y[row]), aphid)
        case {"do": "set", "key": str(key), "value": value, **rest} if not rest:
            amended = _amended(settings, key, value)
            engine.amend(amended)
            words = f"{_LIVE_KEYS[key]}: from {settings[key]:g} to {amended[key]:g}"
            return amended, Intervention(tick, words, None)
    raise IllegalMove(f"an intervention is {_SHAPES}")


def prepare(engine: Engine) -> None:
    """Compile what an intervention needs, without making one."""
    engine.prepare(meddle, 0, 0j, 0)


def _do(engine: Engine, tick: int, deed: Deed, place: Vector, aphid: int = 0) -> Intervention:
    """Do a deed that has been checked, once there is sure to be a slot for any newcomer."""
    engine.make_room()
    engine.call(meddle, deed.value, place, aphid)
    return Intervention(tick, _WORDS[deed], place)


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
