"""Checking an onlooker's interventions, which may come from a file, and carrying them out."""

from collections.abc import Callable

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput, IllegalMove
from huntbox.core.vectors import Vector
from huntbox.garden.engine import scene_reader
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.food_web import species_names
from huntbox.garden.files.schedule import CULL_SHARE, RELEASE_COUNT
from huntbox.garden.files.settings import Setting, changeable_setting, one_of, shown
from huntbox.garden.rules.kinds import APHIDS, InterventionKind
from huntbox.garden.scene import Animals, Aphids, Intervention, Scene

_LABELS = {  # These words are in exported replays, so they stay. Other settings go by their keys.
    "aphids.growth": "Aphid growth",
    "aphids.hatching": "Aphid hatching",
    "ladybirds.meal_energy": "Energy in an aphid",
    "ladybirds.move_cost": "Cost of running",
    "ladybirds.mutation": "Ladybird mutation",
    "ladybirds.wariness": "Ladybird wariness",
    "birds.meal_energy": "Energy in a ladybird",
}
_CULL_COUNT = Setting("the number to cull", "", 0, 1_000_000_000, "")
_FORMS = (
    '{"do": "drop", "at": [x, y]}, {"do": "enlarge" or "remove", "id": an aphid\'s id}, '
    '{"do": "release", "kind": a species, and "at": [x, y] or "count": a number}, '
    '{"do": "cull", "id": an id}, {"do": "cull", "kind": a species, and "count" or "share": a '
    'number} or {"do": "set", "key": a setting, "value": a number}'
)


def intervene(engine: Engine, change: Json, tick: int, scene: Callable[[], Scene]) -> Intervention:
    """Make a change and return what was done, or raise `IllegalMove` and change nothing."""
    try:
        return Intervention(tick, *_carry_out(engine, change, scene))
    except BadInput as error:
        raise IllegalMove(str(error)) from None


def _carry_out(
    engine: Engine, change: Json, scene: Callable[[], Scene]
) -> tuple[str, Vector | None]:
    """Make a change. Return what was done, in words, and where if it had a place."""
    match change:
        case {"do": "drop", "at": at, **rest} if not rest:
            return _add(engine, APHIDS, _place(at, engine))
        case {"do": "release", "kind": kind, "at": at, **rest} if not rest:
            return _add(engine, _species(kind, engine), _place(at, engine))
        case {"do": "release", "kind": kind, "count": count, **rest} if not rest:
            return _scatter(engine, _species(kind, engine), int(RELEASE_COUNT.accepted(count)))
        case {"do": "enlarge" | "remove" | "cull" as verb, "id": thing, **rest} if not rest:
            return _treat_one(engine, verb, thing, scene())
        case {"do": "cull", "kind": kind, "count": count, **rest} if not rest:
            return _cull(engine, _species(kind, engine), int(_CULL_COUNT.accepted(count)))
        case {"do": "cull", "kind": kind, "share": share, **rest} if not rest:
            living = scene_reader.tallies(engine)[species := _species(kind, engine)].living
            return _cull(engine, species, round(CULL_SHARE.accepted(share) * living))
        case {"do": "set", "key": str(key), "value": value, **rest} if not rest:
            return _set(engine, key, value)
    raise IllegalMove(f"an intervention is {_FORMS}")


def _add(engine: Engine, species: int, place: Vector) -> tuple[str, Vector]:
    """Drop an aphid or release an adult, at a place."""
    engine.intervene(InterventionKind.ADD_HERE, species, place, 0)
    return f"{'Dropped' if species == APHIDS else 'Released'} {_some(1, species, engine)}", place


def _scatter(engine: Engine, species: int, count: int) -> tuple[str, None]:
    """Release so many, each at a random place."""
    for _ in range(count):
        engine.intervene(InterventionKind.ADD_ANYWHERE, species, 0j, 0)
    return f"Released {_some(count, species, engine)}", None


def _cull(engine: Engine, species: int, count: int) -> tuple[str, None]:
    """Cull so many at random, or all of them if there are fewer."""
    count = min(count, scene_reader.tallies(engine)[species].living)
    engine.intervene(InterventionKind.CULL_SOME, species, 0j, count)
    return f"Culled {_some(count, species, engine)}", None


def _treat_one(engine: Engine, verb: str, thing: Json, scene: Scene) -> tuple[str, Vector]:
    """Enlarge or remove an aphid, or cull any living thing."""
    crowds: list[Aphids | Animals] = [scene.aphids, *(scene.animals if verb == "cull" else ())]
    for species, crowd in enumerate(crowds):
        if type(thing) is int and thing in crowd.id:
            kind = InterventionKind.ENLARGE_ONE if verb == "enlarge" else InterventionKind.CULL_ONE
            engine.intervene(kind, species, 0j, thing)
            row, done = list(crowd.id).index(thing), f"{verb.removesuffix('e').capitalize()}ed"
            return f"{done} {_some(1, species, engine)}", complex(crowd.x[row], crowd.y[row])
    what = "living thing" if verb == "cull" else "aphid"
    raise IllegalMove(f"there is no {what} whose id is {shown(thing)}")


def _set(engine: Engine, key: str, value: Json) -> tuple[str, None]:
    """Change one of the settings that may change in a running garden."""
    setting = changeable_setting(key, engine.scenario.known_settings)
    old, new = engine.values[key], setting.accepted(value)
    engine.scenario.check_running({**engine.values, key: new})
    engine.change_setting(key, new)
    before, after = setting.value_in_words(old), setting.value_in_words(new)
    return f"{_LABELS.get(key, key)}: from {before} to {after}", None


def _species(kind: Json, engine: Engine) -> int:
    """Read a species, by its name or by what tracks or the census call it."""
    names = species_names(engine.scenario.web)
    by_kind = {word: plan.name for plan in engine.scenario.web for word in (plan.kind, plan.column)}
    return names.index(
        one_of(by_kind.get(kind, kind) if isinstance(kind, str) else kind, names, "species")
    )


def _some(count: int, species: int, engine: Engine) -> str:
    """Write "an aphid", "a bird" or "12 birds"."""
    web = engine.scenario.web
    if count != 1:
        return f"{count:,} {species_names(web)[species]}"
    singular = "aphid" if species == APHIDS else web[species - 1].singular
    return f"{'an' if singular[0] in 'aeiou' else 'a'} {singular}"


def _place(at: Json, engine: Engine) -> Vector:
    """Read a place within the garden."""
    width, height = engine.settings.extent.real, engine.settings.extent.imag
    match at:
        case [int(x) | float(x), int(y) | float(y)] if bool not in (type(x), type(y)):
            if 0 <= x <= width and 0 <= y <= height:
                return complex(x, y)
    raise IllegalMove(f"a place is [x, y], from [0, 0] to [{width:g}, {height:g}]")
