"""Translating expressions, other than calls."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from types import FunctionType, ModuleType
from typing import Any

from huntbox.garden.behaviour.surface import Animal, Around, Seen
from huntbox.garden.behaviour.translation import operators
from huntbox.garden.behaviour.translation.program import (
    MISSING,
    Program,
    Role,
    global_of,
    member_of,
)
from huntbox.garden.behaviour.translation.values import (
    KINDS,
    NUMBERS,
    UNSET,
    Kind,
    Value,
    Variable,
)
from huntbox.garden.behaviour.translation.writer import Writer

_AROUND = {
    "tick": "around.habitat.clock.tick",
    "width": "around.habitat.settings.extent.real",
    "height": "around.habitat.settings.extent.imag",
}


class Expressions(Writer, ABC):
    """Turns each expression into lines, and a `Value`."""

    def __init__(self, program: Program, role: Role, function: FunctionType) -> None:
        super().__init__(program, role, function)
        code = function.__code__
        self.scope: dict[str, object] = {name: name for name in code.co_varnames + code.co_cellvars}
        """The key of the variable that each local name stands for."""

    @abstractmethod
    def call(self, node: ast.Call) -> Value:
        """Translate a call."""

    @abstractmethod
    def call_own(
        self, function: Any, arguments: Sequence[Value], keywords: Mapping[str, Value]
    ) -> Value:
        """Translate a call of one of the user's functions."""

    def value(self, node: ast.expr) -> Value:
        """Translate any expression."""
        with self.at(node):
            if (thing := self.outside(node)) is not MISSING:
                return self.constant(thing)
            match node:
                case ast.Constant(thing):
                    return self.constant(thing)
                case ast.Name(name) if name in self.scope:
                    return self.load(self.variable(self.scope[name]), "UnboundLocalError")
                case ast.Name():
                    raise self.refusal("nothing has that name")
                case ast.Attribute(owner, name):
                    return self._attribute(self.value(owner), name)
                case ast.BinOp(left, operator, right):
                    return operators.arithmetic(self, operator, self.value(left), self.value(right))
                case ast.UnaryOp(ast.USub() | ast.UAdd() as operator, operand):
                    sign = "-" if isinstance(operator, ast.USub) else "+"
                    return operators.signed(self, sign, self.value(operand))
                case ast.UnaryOp(ast.Not()) | ast.Compare():
                    return Value(Kind.BOOL, self.condition(node))
                case ast.BoolOp() | ast.IfExp():
                    return self._one_of(node)
                case ast.Call():
                    return self.call(node)
                case ast.List() | ast.ListComp() | ast.Dict() | ast.Set() | ast.Tuple():
                    raise self.refusal("compiled code cannot make a list or the like")
            raise self.refusal()
        return Value(Kind.NOTHING)

    def condition(self, node: ast.expr) -> str:
        """Translate an expression of which only the truth matters, and return a name for that."""
        with self.at(node), ExitStack() as blocks:
            match node:
                case ast.UnaryOp(ast.Not(), operand):
                    return self.named(f"not {self.condition(operand)}")
                case ast.BoolOp(operator, [first, *others]):
                    result = self.named(self.condition(first))
                    for other in others:
                        test = "if" if isinstance(operator, ast.And) else "if not"
                        blocks.enter_context(self.block(f"{test} {result}"))
                        self.write(f"{result} = {self.condition(other)}")
                    return result
                case ast.Compare():
                    return self._chain(node, blocks)
            return self.truth(self.value(node))
        return "False"

    def truth(self, value: Value) -> str:
        """Return a name for whether `if` would take a value as true."""
        if value.kind == Kind.CROWD:
            code = self.named("False")
            with self.each_seen(Value(value.kind, value.code)):
                self.write(f"{code} = True; break")
        elif value.kind == Kind.TEXT:
            code = f"({value.code} != {self.constant('').code})"
        elif value.kind in {*NUMBERS, Kind.VECTOR}:
            code = value.code if value.kind == Kind.BOOL else f"({value.code} != 0)"
        else:
            code = "True"
        return self.named(f"{code} & (not {value.is_none})" if value.may_be_none else code)

    @contextmanager
    def each_seen(self, crowd: Value) -> Iterator[Value]:
        """Write a loop over the things in view, in the order in which `Around` lists them."""
        bits, thing = self.require(crowd, [Kind.CROWD]).code, self.new_name()
        near = f"self.group({bits}, around).near(self.position, self.sight)"
        with self.block(f"for {thing} in {near}"):
            self.write(f"if not self.can_see({thing}, around.species): continue")
            yield self.computed(Kind.SEEN, f"self.sighting({thing})")

    def outside(self, node: ast.expr) -> Any:
        """Return what a global's name, or an attribute of a module or class, is; or `MISSING`."""
        match node:
            case ast.Name(name) if name not in self.scope:
                return self.draft.read(global_of, self.function, name)
            case ast.Attribute(owner, name):
                thing = self.outside(owner)
                if isinstance(thing, ModuleType):
                    return self.draft.read(getattr, thing, name, MISSING)
                if isinstance(thing, type) and not name.startswith("__"):
                    return self.draft.read(member_of, thing.__mro__, name)
        return MISSING

    def member(self, name: str) -> Any:
        """Return what the behaviour's class has of a name, or `MISSING`."""
        if name.startswith("__"):
            raise self.refusal("its name begins with two underscores")
        assert self.role.behaviour is not None
        return self.draft.read(member_of, self.role.behaviour.__mro__, name)

    def attribute(self, name: str) -> Variable:
        """Return the variable for something that the animal keeps on `self`."""
        return self.program.attribute(self.role.name, name)

    def _attribute(self, owner: Value, name: str) -> Value:
        """Translate `owner.name`."""
        if owner.kind == Kind.SELF:
            self.require(owner, [Kind.SELF])
            return self._own_attribute(name)
        owner = self.require(owner, [Kind.AROUND, Kind.SEEN, Kind.VECTOR])
        if owner.kind == Kind.AROUND and name in _AROUND:
            return self._reading(vars(Around)[name], _AROUND[name])
        if owner.kind == Kind.SEEN and isinstance(reading := vars(Seen).get(name), property):
            return self._reading(reading, f"{owner.code}.{name}")
        if owner.kind == Kind.VECTOR and name in ("real", "imag"):
            return self.computed(Kind.FLOAT, f"{owner.code}.{name}")
        raise self.refusal(f"{owner.kind.value} has no {name} to read")

    def _own_attribute(self, name: str) -> Value:
        """Translate `self.name`: a property, or else the animal's own value or the class's."""
        member = self.member(name)
        if isinstance(member, property):
            if member.fget and member in vars(Animal).values():
                return self._reading(member, f"self.{member.fget.__name__}")
            return self.call_own(member.fget, [Value(Kind.SELF)], {})
        if member is MISSING:
            return self.load(self.attribute(name), "AttributeError")
        if name not in self.program.attributes.get(self.role.name, ()):
            return self.constant(member)
        own, result = self.attribute(name), self.variable(self.node)
        self.assign(result, self.constant(member))
        with self.block(f"if {own.state} != {UNSET}"):
            self.assign(result, self.load(own))
        return self.load(result)

    def _reading(self, reading: property, code: str) -> Value:
        """Read something of which a public property's annotation gives the kind."""
        kind = KINDS[reading.fget.__annotations__["return"]]
        return self.computed(kind, f"float({code})" if kind == Kind.INT else code)

    def _one_of(self, node: ast.BoolOp | ast.IfExp) -> Value:
        """Translate `and`, `or` or `if ... else`, whose value is that of one of its parts."""
        result = self.variable(node)
        if isinstance(node, ast.IfExp):
            for header, part in (
                (f"if {self.condition(node.test)}", node.body),
                ("else", node.orelse),
            ):
                with self.block(header):
                    self.assign(result, self.value(part))
            return self.load(result)
        with ExitStack() as blocks:
            for part in node.values:
                self.assign(result, value := self.value(part))
                if part is not node.values[-1]:
                    test = "if" if isinstance(node.op, ast.And) else "if not"
                    blocks.enter_context(self.block(f"{test} {self.truth(value)}"))
        return self.load(result)

    def _chain(self, node: ast.Compare, blocks: ExitStack) -> str:
        """Translate one comparison or a chain of them, which stops at the first that is false."""
        result, left = self.new_name(), self.value(node.left)
        for index, (operator, other) in enumerate(zip(node.ops, node.comparators, strict=True)):
            if index:
                blocks.enter_context(self.block(f"if {result}"))
            if isinstance(operator, ast.In | ast.NotIn) and len(node.ops) == 1:
                found = self._membership(left, other)
                code = found if isinstance(operator, ast.In) else f"not {found}"
            elif isinstance(operator, ast.In | ast.NotIn):
                raise self.refusal()
            else:
                right = self.value(other)
                code, left = operators.comparison(self, operator, left, right), right
            self.write(f"{result} = {code}")
        return result

    def _membership(self, value: Value, among: ast.expr) -> str:
        """Translate `in`, for a text among some others."""
        if type(constants := self.outside(among)) is tuple:
            options = [self.constant(one) for one in constants]
        elif isinstance(among, ast.Tuple | ast.List | ast.Set):
            options = [self.value(one) for one in among.elts]
        else:
            raise self.refusal()
        if {value.kind, *(one.kind for one in options)} - {Kind.TEXT, Kind.INT, Kind.NOTHING}:
            raise self.refusal("`in` compiles only for text and whole numbers")
        tests = [operators.equality(self, value, one) for one in options]
        return f"({' | '.join(['False', *tests])})"
