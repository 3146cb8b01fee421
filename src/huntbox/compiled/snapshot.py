"""The rules as they stand in this process, where Python may have changed them since their import.

Numba copies constants and functions into its machine code. So a kernel is filed under a snapshot
of all that it reaches, and is used only while that snapshot still holds. This needs no Numba.
"""

import dis
import hashlib
import inspect
import operator
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from enum import EnumMeta
from functools import cache, partial
from importlib import import_module
from numbers import Integral
from pathlib import Path
from pkgutil import walk_packages
from types import CodeType, FunctionType, ModuleType
from typing import Any

from huntbox.compiled import columns
from huntbox.core import chance, names, vectors
from huntbox.core.errors import BadInput

_BRIDGE_FILES = "columns.py", "joining.py", "layouts.py", "lowering.py", "members.py", "packing.py"
_BODY_OF = operator.attrgetter("__code__")  # Reloaders change a function by replacing this.


class Rulebook:
    """The modules whose functions and dataclasses a kernel may use."""

    def __init__(self, *modules: ModuleType) -> None:
        """Take every module that a kernel relies on. A package stands for all the modules in it."""
        self.modules = vectors, chance, *(inner for one in modules for inner in _modules_in(one))
        self.names = {module.__name__ for module in (columns, names, *self.modules)}
        files = [Path(__file__).with_name(name) for name in _BRIDGE_FILES]
        # A module that was generated has no file, and has a hash of its source in its name.
        files += [Path(file) for one in self.modules if (file := getattr(one, "__file__", None))]
        self.source_hash = hashlib.blake2b(b"".join(map(Path.read_bytes, files))).hexdigest()

    def definitions(self) -> list[Any]:
        """List the functions and classes that the modules define."""
        return [
            thing
            for module in self.modules
            for thing in list(vars(module).values())
            if getattr(thing, "__module__", None) == module.__name__
        ]


class Snapshot:
    """Every constant, function and method that one function reaches, as they are just now."""

    def __init__(self, rulebook: Rulebook, root: Callable[..., Any]) -> None:
        self.rulebook = rulebook
        self.functions: set[FunctionType] = set()
        self.constants: dict[tuple[str, str], object] = {}
        """Each constant's value, by its module and its name."""
        self._unsupported: list[str] = []
        self._facts = {rulebook.source_hash}
        self._modules: dict[str, dict[str, Any]] = {}  # the globals of each module that is reached
        self._member_names: set[str] = set()
        classes = [thing for thing in rulebook.definitions() if isinstance(thing, type)]
        self._classes = {base for cls in classes if is_dataclass(cls) for base in cls.__mro__[:-1]}
        self._classes |= {cls for cls in classes if issubclass(cls, tuple)}
        for cls in self._classes:
            self._facts.add(f"{cls!r} has {list(getattr(cls, '__dataclass_fields__', ()))}")
        self._facts.add(self._follow_function(root))
        facts = "\n".join(sorted(self._facts)).encode()
        self.fingerprint = hashlib.blake2b(facts, digest_size=8).hexdigest()
        """The same in any two processes whose rules are the same."""

        # What the checks compare, arranged so that they run no loop in Python.
        self._homes = [self._modules[module] for module, _ in self.constants]
        self._names, self._values = [name for _, name in self.constants], self.constants.values()
        names_in = {m: [name for home, name in self.constants if home == m] for m in self._modules}
        self._readers = [
            partial(operator.itemgetter(*names), self._modules[module])
            for module, names in names_in.items()
            if names
        ]
        self._readings = list(map(operator.call, self._readers))
        self._namespaces = [*self._modules.values(), *map(vars, self._classes)]
        self._copies = [dict(namespace) for namespace in self._namespaces]
        self._bodies = list(map(_BODY_OF, self.functions))

    @property
    def is_compilable(self) -> bool:
        """Whether compiled code is sure to do what these rules do in Python."""
        return not self._unsupported

    def require_compilable(self) -> None:
        """Raise `BadInput` if Python has put something in the rules that may not compile truly."""
        if self._unsupported:
            raise BadInput(
                f"{min(self._unsupported)} was changed from Python to something that compiled "
                "code cannot follow",
                "Only a constant may be changed, to an int, a float or a tuple of them. "
                'Edit the source instead, or give a garden engine="plain".',
            )

    def constants_hold(self) -> bool:
        """Tell whether every constant still has its value. This is quick enough for every call."""
        try:
            return list(map(operator.call, self._readers)) == self._readings
        except (KeyError, ValueError):  # One was deleted, or is now an array.
            return False

    def holds(self) -> bool:
        """Tell whether nothing at all has been changed, not even a 3 to a 3.0."""
        return (
            all(map(operator.is_, map(dict.get, self._homes, self._names), self._values))
            and self._namespaces == self._copies
            and list(map(_BODY_OF, self.functions)) == self._bodies
        )

    def _follow_function(self, function: Any) -> str:
        """Note all that a function reaches, and return a description of its code."""
        description, global_names, attributes = _read_code(function.__code__)
        if function not in self.functions:
            self.functions.add(function)
            self._modules[function.__globals__["__name__"]] = function.__globals__
            for name in global_names & function.__globals__.keys():
                self._follow_global(function.__globals__, name, attributes)
            for name in attributes - self._member_names:
                self._follow_member(name)
        cells = [cell.cell_contents for cell in function.__closure__ or ()]
        return f"{function.__globals__['__name__']} {description} {function.__defaults__} {cells}"

    def _follow_global(self, module: dict[str, Any], name: str, attributes: set[str]) -> None:
        """Note one name of a module. If it names another module, note the attributes used."""
        self._modules[module["__name__"]], value = module, module[name]
        if _is_constant(value):
            self.constants[module["__name__"], name] = value
        self._note(f"{module['__name__']}.{name}", value)
        if isinstance(value, ModuleType):
            for attribute in attributes & vars(value).keys():
                self._follow_global(vars(value), attribute, attributes - {attribute})

    def _follow_member(self, name: str) -> None:
        """Note the methods and properties of this name in every class, since any may be meant."""
        self._member_names.add(name)
        for cls in self._classes:
            if name in vars(cls):
                member = vars(cls)[name]
                if not inspect.ismemberdescriptor(member) and name not in getattr(
                    cls, "_fields", ()
                ):
                    value = member.fget if isinstance(member, property) else member
                    self._note(f"{cls.__module__}.{cls.__name__}.{name}", value)

    def _note(self, name: str, value: Any) -> None:
        """Add what a name stands for to the facts, or else list the name as unsupported."""
        if isinstance(value, FunctionType):
            # Not `__module__`, which a decorator copies from the function that it wraps.
            if value.__globals__.get("__name__") in self.rulebook.names:
                self._facts.add(f"{name} = {self._follow_function(value)}")
                return
        elif isinstance(value, EnumMeta):
            self._facts.add(f"{name} = {list(value)}")
            return
        elif (
            _is_constant(value)
            or isinstance(value, ModuleType | type)
            or inspect.isbuiltin(value)
            or type(value).__name__ == "_Intrinsic"  # Numba's own kind of function
        ):
            self._facts.add(f"{name} = {value!r}")
            return
        self._facts.add(f"{name} is unsupported")
        self._unsupported.append(name)


def _is_constant(value: object) -> bool:
    """Tell whether a value cannot change in place, and has the same arithmetic when compiled."""
    if isinstance(value, tuple):
        return all(map(_is_constant, value))
    return value is None or isinstance(value, Integral | float | complex | str)


@cache
def _read_code(code: CodeType) -> tuple[str, set[str], set[str]]:
    """Return a description of some code, the global names that it reads, and its attributes."""
    steps = [step for step in dis.get_instructions(code) if step.opcode in dis.hasname]
    global_names = {step.argval for step in steps if step.opname == "LOAD_GLOBAL"}
    attributes = {step.argval for step in steps if step.opname != "LOAD_GLOBAL"}
    literals: list[object] = []
    for literal in code.co_consts:
        if isinstance(literal, CodeType):  # a comprehension or an inner function
            literal, inner_names, inner_attributes = _read_code(literal)
            global_names, attributes = global_names | inner_names, attributes | inner_attributes
        literals.append(sorted(map(repr, literal)) if isinstance(literal, frozenset) else literal)
    return f"{code.co_code.hex()} {code.co_names} {literals}", global_names, attributes


def _modules_in(module: ModuleType) -> Iterator[ModuleType]:
    """Yield a module and, if it is a package, every module in it."""
    yield module
    for found in walk_packages(getattr(module, "__path__", ()), f"{module.__name__}."):
        yield import_module(found.name)
