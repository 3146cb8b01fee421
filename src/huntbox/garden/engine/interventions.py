"""Checking an onlooker's interventions, which may come from a file, and carrying them out."""

from collections.abc import Callable

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput, IllegalMove
from huntbox.core.vectors import Vector
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.settings import SLIDERS, Settings, setting_named, shown
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.kinds import InterventionKind
from huntbox.garden.scene import Intervention, Scene

_LABELS = {slider.key: slider.label for slider in SLIDERS}
_KINDS = {  # by the verb, or by the kind of animal that is released
    "drop": (InterventionKind.DROP_APHID, "Dropped an aphid"),
    "enlarge": (InterventionKind.ENLARGE_APHID, "Enlarged an aphid"),
    "remove": (InterventionKind.REMOVE_APHID, "Removed an aphid"),
    "prey": (InterventionKind.RELEASE_LADYBIRD, "Released a ladybird"),
    "predator": (InterventionKind.RELEASE_BIRD, "Released a bird"),
}
_FORMS = (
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
            return settings, _carry_out(engine, tick, "drop", _place(at, engine))
        case {"do": "release", "kind": "prey" | "predator" as kind, "at": at, **rest} if not rest:
            return settings, _carry_out(engine, tick, kind, _place(at, engine))
        case {"do": "enlarge" | "remove" as verb, "id": aphid, **rest} if not rest:
            if type(aphid) is not int or aphid not in scene().aphids.id:
                raise IllegalMove(f"there is no aphid whose id is {shown(aphid)}")
            aphids = scene().aphids
            row = list(aphids.id).index(aphid)
            place = complex(aphids.x[row], aphids.y[row])
            return settings, _carry_out(engine, tick, verb, place, aphid)
        case {"do": "set", "key": str(key), "value": value, **rest} if not rest:
            changed = _changed(settings, key, value)
            engine.change_settings(changed)
            old, new = (setting_named(key).value_in_words(one[key]) for one in (settings, changed))
            words = f"{_LABELS[key]}: from {old} to {new}"
            return changed, Intervention(tick, words, None)
    raise IllegalMove(f"an intervention is {_FORMS}")


def _carry_out(engine: Engine, tick: int, word: str, place: Vector, aphid: int = 0) -> Intervention:
    """Carry out a checked intervention, after making sure that any newcomer has room."""
    kind, description = _KINDS[word]
    engine.make_room()
    engine.call(Garden.intervene, kind.value, place, aphid)
    return Intervention(tick, description, place)


def _place(at: Json, engine: Engine) -> Vector:
    """Read a place within the garden."""
    width, height = engine.settings.extent.real, engine.settings.extent.imag
    match at:
        case [int(x) | float(x), int(y) | float(y)] if bool not in (type(x), type(y)):
            if 0 <= x <= width and 0 <= y <= height:
                return complex(x, y)
    raise IllegalMove(f"a place is [x, y], from [0, 0] to [{width:g}, {height:g}]")


def _changed(settings: Settings, key: str, value: Json) -> Settings:
    """Change one of the settings that may change in a running garden."""
    if key not in _LABELS:
        raise IllegalMove(f"while a garden runs, only {', '.join(_LABELS)} can be set")
    try:
        return {**settings, key: setting_named(key).accepted(value)}
    except BadInput as error:
        raise IllegalMove(str(error)) from None
