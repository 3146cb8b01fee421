"""Writing the lines of one translated function: its variables, its blocks and its checks."""

import ast
import textwrap
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from types import FunctionType

from huntbox.core.errors import BadInput
from huntbox.garden.behaviour.translation.program import Program, Role
from huntbox.garden.behaviour.translation.values import (
    EXACT,
    KINDS,
    NO_VALUE,
    NONE,
    NUMBERS,
    UNSET,
    Kind,
    Uncompilable,
    Unknown,
    Value,
    Variable,
    float_code,
    joined,
)

ONLY_PLAIN = 'Use --engine plain, or engine="plain".'
_LONGEST_QUOTE = 50


class Writer:
    """Writes one function. Each step of an expression gets a line, so that checks fit between."""

    def __init__(self, program: Program, role: Role, function: FunctionType) -> None:
        self.program, self.draft, self.role, self.function = program, program.draft, role, function
        self.lines: list[str] = []
        self.variables: dict[str, Variable] = {}
        """Those that it uses, by their translated names."""
        self.assigned: set[str] = set()
        """The variables that surely have a value at this point."""
        self.node: ast.AST = ast.Pass(lineno=function.__code__.co_firstlineno)
        """What is being translated, for messages."""
        self._depth = 1
        self._temporaries = 0

    def write(self, line: str) -> None:
        """Add a line."""
        self.lines.append("    " * self._depth + line)

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        """Write a block, which may not run."""
        self.write(f"{header}:")
        self._depth, assigned = self._depth + 1, set(self.assigned)
        self.write("pass")
        try:
            yield
        finally:
            self._depth, self.assigned = self._depth - 1, assigned

    @contextmanager
    def at(self, node: ast.AST) -> Iterator[None]:
        """Let the messages from within the block be about a node.

        A value of no kind ends the block only. The lines after it may be what gives it a kind.
        """
        outer, self.node = self.node, node
        try:
            yield
        except Unknown as refusal:
            self.draft.refusals.append(refusal)
        finally:
            self.node = outer

    def new_name(self) -> str:
        """Return a name that is not yet used."""
        self._temporaries += 1
        return f"t{self._temporaries}"

    def named(self, code: str) -> str:
        """Work out an expression now, and return the name that holds it."""
        self.write(f"{(name := self.new_name())} = {code}")
        return name

    def computed(self, kind: Kind, code: str) -> Value:
        """Work out a value now."""
        return Value(kind, self.named(code))

    def check(self, condition: str, cause: str, cure: str = "") -> None:
        """Make the garden stop with an error at this line, if a condition holds."""
        self.draft.faults.append(BadInput(cause, cure, *self.place))
        self.write(f"if {condition}: raise Fault({len(self.draft.faults) - 1})")

    def check_exact(self, code: str, limit: str = "math.inf") -> None:
        """Stop if what may be a whole number has outgrown a float, where Python's would go on."""
        cause = f"compiled code has no whole numbers above {EXACT:,}"
        self.check(f"{float(EXACT)} <= abs({code}) < {limit}", cause, ONLY_PLAIN)

    def refusal(self, why: str = "", cure: str = "") -> Uncompilable:
        """Return the error that says why the present node cannot be compiled."""
        cause = f"{self._quote} cannot be compiled" + (f": {why}" if why else "")
        return Uncompilable(cause, cure, *self.place)

    def require(self, value: Value, kinds: Collection[Kind]) -> Value:
        """Return a value as one that is not None, or refuse it if it is of none of some kinds."""
        if value.kind == Kind.NOTHING:
            raise Unknown(*self.refusal("it uses something that is never given a value").args)
        if value.kind not in kinds:
            raise self.refusal(f"{value.kind.value} does not fit there")
        if value.may_be_none:
            self.check(value.is_none, f"{self._quote} uses a value that is None")
        return Value(value.kind, value.code)

    def number(self, value: Value) -> str:
        """Return the code of a value that must be a number, as a float."""
        return self.require(value, NUMBERS).held_as(Kind.FLOAT)

    def constant(self, thing: object) -> Value:
        """Build in a value of Python's, which must be one that cannot change in place."""
        kind = KINDS.get(type(thing))
        if thing is None:
            return NO_VALUE
        if kind is None:
            why = f"it is of the type {type(thing).__name__}"
            raise self.refusal(why, "Only an int, float, complex, bool, str or None compiles.")
        if isinstance(thing, str):
            if thing not in self.draft.texts:
                self.draft.texts.append(thing)
            return Value(kind, str(self.draft.texts.index(thing)))
        if isinstance(thing, complex):
            return Value(kind, f"complex({float_code(thing.real)}, {float_code(thing.imag)})")
        assert isinstance(thing, int | float)
        if kind == Kind.INT and abs(thing) >= EXACT:
            raise self.refusal("the whole number is too large", "Write it as a float.")
        return Value(kind, str(thing) if kind == Kind.BOOL else float_code(thing))

    def variable(self, key: object) -> Variable:
        """Return this function's variable for a name or a node."""
        variable = self.program.variable((self.role.name, self.function, key))
        return self.variables.setdefault(variable.name, variable)

    def widen(self, variable: Variable, value: Value) -> None:
        """Let a variable's kind cover a value, or refuse the mixture."""
        kind, may_be_none = joined(variable.kind, value.kind), value.may_be_none
        if kind is None:
            why = f"it gives {value.kind.value} where other lines give {variable.kind.value}"
            is_vector = Kind.VECTOR in (variable.kind, value.kind)
            raise self.refusal(why, "The vector zero is 0j." if is_vector else "")
        if kind != variable.kind or may_be_none > variable.may_be_none:
            variable.kind, variable.may_be_none = kind, may_be_none or variable.may_be_none
            self.draft.has_learned = True

    def assign(self, variable: Variable, value: Value) -> None:
        """Give a variable a value."""
        self.widen(variable, value)
        self.write(f"{variable.name} = {value.held_as(variable.kind)}")
        if variable.has_state:
            self.write(f"{variable.state} = {value.state}")
        self.assigned.add(variable.name)

    def load(self, variable: Variable, error: str = "") -> Value:
        """Read a variable. `error` is the exception that Python raises if it may have no value."""
        may_be_unset = bool(error) and variable.name not in self.assigned
        if (may_be_unset or variable.may_be_none) and not variable.has_state:
            variable.has_state = self.draft.has_learned = True
        if may_be_unset:
            self.check(f"{variable.state} == {UNSET}", f"{error}: {self._quote} has no value yet")
        is_none = self.named(f"{variable.state} == {NONE}") if variable.may_be_none else "False"
        return Value(variable.kind, self.named(variable.name), is_none)

    @property
    def place(self) -> tuple[str, int]:
        """The user's file, and the line of the present node."""
        return self.function.__code__.co_filename, getattr(self.node, "lineno", 1)

    @property
    def _quote(self) -> str:
        """The beginning of the present node's source."""
        first_line = ast.unparse(self.node).partition("\n")[0].removesuffix(":")
        return f"`{textwrap.shorten(first_line, _LONGEST_QUOTE, placeholder=' ...')}`"
