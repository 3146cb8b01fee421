"""The Python half of a page, and the types of the methods that its TypeScript may call."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, NamedTuple, get_type_hints

from pydantic import BaseModel, TypeAdapter, create_model

from huntbox.drawing.canvas import Canvas
from huntbox.drawing.screen import Screen

_PAGES = "huntbox.web.pages"


class Picture(NamedTuple):
    """A picture that is drawn when the site is built, so that it shows before Python loads."""

    width: int
    height: int
    draw: Callable[[Canvas], None]


class Page:
    """One is made when a visitor opens the page. TypeScript may call its public methods.

    Arguments and results travel as JSON, so they are plain values, lists and dataclasses. A method
    that returns a `Screen` is mounted on a canvas instead. To refuse, raise `BadInput`.
    """

    def __init__(self) -> None:
        self.exits = ExitStack()
        """It is closed when the visitor leaves the page."""

    @classmethod
    def pictures(cls) -> Mapping[str, Picture]:
        """Return the page's pictures, by names that no other page uses."""
        return {}

    def status(self) -> object:
        """Describe what the HTML shows of a mounted screen. It is read every few frames."""
        return None


class Method(NamedTuple):
    """The types of one method of a page. It has no `result` if it returns a screen."""

    arguments: type[BaseModel]
    result: TypeAdapter[Any] | None


def page_names() -> list[str]:
    """List the modules of `pages`."""
    return sorted(module.name for module in iter_modules(import_module(_PAGES).__path__))


def page_named(name: str) -> type[Page]:
    """Return the `PAGE` of one module."""
    page: type[Page] = import_module(f"{_PAGES}.{name}").PAGE
    return page


def method_names(page: type[Page]) -> list[str]:
    """List the methods that TypeScript may call."""
    return [name for name, _ in inspect.getmembers(page, inspect.isfunction) if name[0] != "_"]


def method_of(page: type[Page], name: str) -> Method:
    """Return the types of one of a page's methods."""
    return _types_of(getattr(page, name))


@cache
def _types_of(function: Callable[..., object]) -> Method:
    """Read a method's types from its annotations."""
    types = get_type_hints(function, include_extras=True)
    _, *parameters = inspect.signature(function).parameters.values()
    fields: dict[str, Any] = {
        p.name: (types[p.name], ... if p.default is p.empty else p.default) for p in parameters
    }
    result = None if types["return"] is Screen else TypeAdapter(types["return"])
    return Method(create_model(function.__name__, **fields), result)
