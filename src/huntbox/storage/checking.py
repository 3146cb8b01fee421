"""Checking untrusted JSON against a type, with an error that says where the problem is."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from huntbox.core.errors import BadInput

Checked = TypeVar("Checked")


def checked(shape: type[Checked], data: object, what: str, cure: str = "") -> Checked:
    """Build `shape`, a dataclass or model, from `data`, or raise `BadInput` about `what`."""
    key: Any = shape
    try:
        result: Checked = _adapter(key).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part)[:40] for part in first["loc"][:8])
        problem = first["msg"].removeprefix("Value error, ")
        where = f" at {place}" if place else ""
        cause = f"{what} is malformed{where}: {problem[0].lower()}{problem[1:]}"
        raise BadInput(cause, cure) from None
    return result


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    """Build a validator once for each type, because that is the slow part."""
    return TypeAdapter(shape)
