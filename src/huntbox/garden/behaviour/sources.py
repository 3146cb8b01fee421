"""Finding the source of a user's function, be it in a file, a script or a notebook's cell."""

import __future__

import ast
import linecache
import sysconfig
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType

import huntbox

SOURCE = "__huntbox_source__"
"""The global in which a behaviour's module keeps its text, since its file may change or be afar."""
_LIBRARIES = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(huntbox.__file__).parent),
    "<frozen",
)


def is_users_file(file: str) -> bool:
    """Tell whether code is neither Huntbox's nor a library's."""
    return not file.startswith(_LIBRARIES)


def place_of(function: object) -> tuple[str | None, int | None]:
    """Return the file and the line where a function begins, if it has any."""
    code = getattr(function, "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else (None, None)


def text_around(function: FunctionType) -> str:
    """Return the whole file or cell that holds a function, or "" if Python kept none."""
    file, names = function.__code__.co_filename, function.__globals__
    if SOURCE in names and names["__file__"] == file:
        return str(names[SOURCE])
    linecache.checkcache(file)
    return "".join(linecache.getlines(file, names))


def definition_of(function: FunctionType) -> ast.FunctionDef | None:
    """Return a function's `def`, but only if that compiles to the very code that Python runs."""
    return _definition_in(text_around(function), function.__code__)


@cache  # The translator knows its variables by these very nodes.
def _definition_in(text: str, code: CodeType) -> ast.FunctionDef | None:
    """Find the `def` of some code in a text, which may have been edited since it ran."""
    flags = code.co_flags & __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    try:
        with warnings.catch_warnings(action="ignore"):  # Python gave them when it ran the text.
            tree = ast.parse(text)
            # A notebook compiles each statement of a cell alone, which can give other bytecode.
            parts = tree, *(ast.Module([statement], []) for statement in tree.body)
            if not any(
                code in _codes_in(compile(part, "", "exec", flags, dont_inherit=True))
                for part in parts
            ):
                return None
    except (SyntaxError, ValueError):
        return None
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            first: ast.stmt | ast.expr = next(iter(node.decorator_list), node)
            if first.lineno == code.co_firstlineno:
                return node
    return None


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    """Yield some code, and that of every class and function within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes_in(constant)
