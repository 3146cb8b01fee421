"""Checking untrusted JSON against a type, with an error that says where the problem is."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from huntbox.core.errors import BadInput

Checked = TypeVar("Checked")

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)  # Building one is the slow part.


class Settings(BaseModel):
    """A table of a settings file. Each field's docstring becomes its comment in that file.

    A field is a bool, number, text or list of text, and has a default.
    """

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, allow_inf_nan=False, use_attribute_docstrings=True
    )


def checked(shape: type[Checked], data: object, what: str, cure: str = "") -> Checked:
    """Build `shape`, a dataclass or model, from `data`, or raise `BadInput` about `what`."""
    try:
        result: Checked = _adapter(shape).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part)[:40] for part in first["loc"][:8])
        problem = first["msg"].removeprefix("Value error, ")
        where = f" at {place}" if place else ""
        cause = f"{what} is malformed{where}: {problem[0].lower()}{problem[1:]}"
        raise BadInput(cause, cure) from None
    return result
