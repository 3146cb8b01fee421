"""What a person or a bot may do on a tick, as JSON."""

from dataclasses import dataclass, fields

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.core.vectors import Vector

_MAX_NUMBER = 1e9
_USAGE = (
    'An action is {"toward": [x, y]} or {"walk": [dx, dy]}, or {} to stand still; '
    'under restless rules it may also have "fire_at": [x, y].'
)


@dataclass(frozen=True, slots=True)
class Action:
    """One tick's choice. Every part is optional, and with none the explorer stands still."""

    toward: Vector | None = None
    """Take one full step toward this point, [x, y]."""
    walk: Vector | None = None
    """Or take one full step in this direction, [dx, dy], whose length does not matter."""
    fire_at: Vector | None = None
    """Restless rules: first fire at this point, [x, y], if she can. Other rules ignore it."""

    def heading(self, position: Vector) -> Vector:
        """Return the direction to walk from `position`, or zero to stand still."""
        return (self.walk or 0j) if self.toward is None else self.toward - position

    def aim(self, position: Vector) -> Vector:
        """Return the direction to fire from `position`, or zero not to fire."""
        return 0j if self.fire_at is None else self.fire_at - position

    def as_json(self) -> Json:
        """Return the action as a session takes it and a recording holds it."""
        parts = ((name, getattr(self, name)) for name in _PARTS)
        return {name: [part.real, part.imag] for name, part in parts if part is not None}


_PARTS = tuple(field.name for field in fields(Action))


def read_action(data: object) -> Action:
    """Check any JSON value and return the action it stands for, or raise `IllegalMove`."""
    if data is None:
        return Action()
    if not isinstance(data, dict):
        raise IllegalMove(f"the action is not an object. {_USAGE}")
    parts = {}
    for name, part in data.items():
        if name not in _PARTS:
            raise IllegalMove(f"the action has an unknown key, {str(name)[:40]!r}. {_USAGE}")
        if part is not None:
            parts[name] = _vector(name, part)
    if "toward" in parts and "walk" in parts:
        raise IllegalMove(f'the action has both "toward" and "walk". {_USAGE}')
    return Action(**parts)


def _vector(name: str, pair: object) -> Vector:
    """Read two numbers of a sensible size. NaN fails the comparison, as it should."""
    if isinstance(pair, list | tuple) and len(pair) == 2:
        x, y = pair
        if _is_number(x) and _is_number(y) and abs(x) <= _MAX_NUMBER and abs(y) <= _MAX_NUMBER:
            return complex(x, y)
    raise IllegalMove(f'"{name}" is not a pair of numbers within ±{_MAX_NUMBER:,.0f}. {_USAGE}')


def _is_number(value: object) -> bool:
    """Tell a JSON number from anything else, including the booleans that Python counts as one."""
    return isinstance(value, float) or type(value) is int
