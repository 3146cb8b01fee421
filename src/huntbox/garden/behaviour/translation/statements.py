"""Translating statements, and whole functions."""

import ast
import inspect
from collections.abc import Mapping, Sequence
from types import FunctionType
from typing import Any

from huntbox.garden.behaviour.sources import definition_of
from huntbox.garden.behaviour.translation import operators
from huntbox.garden.behaviour.translation.calls import Calls
from huntbox.garden.behaviour.translation.program import MISSING
from huntbox.garden.behaviour.translation.values import (
    KINDS,
    NO_VALUE,
    NONE,
    NUMBERS,
    UNSET,
    Kind,
    Uncompilable,
    Value,
    Variable,
    blank,
)

_RESULT = "return"  # the key of the variable that stands for all that a function returns
_KEPT_KINDS = {*NUMBERS, Kind.VECTOR, Kind.TEXT, Kind.NOTHING}


class Statements(Calls):
    """Translates a function. It takes each argument, and returns its result, with a state."""

    def call_own(
        self, function: Any, arguments: Sequence[Value], keywords: Mapping[str, Value]
    ) -> Value:
        """Translate a call of one of the user's functions, and that function if it is new."""
        if not isinstance(function, FunctionType) or not self.is_own(function):
            raise self.refusal()
        callee, key = Statements(self.program, self.role, function), (self.role.name, function)
        passed = ["self", "around"]
        for name, value in self._bound(function, arguments, keywords).items():
            self.widen(parameter := callee.variable(name), value)
            callee.assigned.add(parameter.name)
            passed += [value.held_as(parameter.kind), value.state]
        if key not in self.draft.functions:
            callee.write_function()
        if (translated := self.draft.functions[key]) is None:
            raise self.refusal("a function that calls itself does not compile")
        result, pair = callee.variable(_RESULT), self.named(f"{translated}({', '.join(passed)})")
        is_none = self.named(f"{pair}[1] == {NONE}") if result.may_be_none else "False"
        return Value(result.kind, f"{pair}[0]", is_none)

    def write_function(self) -> None:
        """Add the function to the draft. The variables that are assigned are its parameters."""
        key, parameters = (self.role.name, self.function), list(self.variables.values())
        name = f"function{len(self.draft.functions)}"
        self.draft.functions[key] = None
        code = self.draft.read(getattr, self.function, "__code__")
        if (definition := definition_of(self.function)) is None:
            cause = f"{code.co_name} cannot be compiled: its `def` cannot be found as Python ran it"
            cure = "Define it in a file or a notebook's cell, and run that again after an edit."
            self.draft.refusals.append(Uncompilable(cause, cure, *self.place))
        else:
            self._body(definition.body)
            if not _always_returns(definition.body):
                self._return(NO_VALUE)
        listed = "".join(f", {one.name}, {one.state}" for one in parameters)
        self.draft.lines.append(f"def {name}(self, around{listed}):")
        for variable in list(self.variables.values())[len(parameters) :]:
            self.draft.lines += [f"    {line}" for line in emptying(variable)]
        self.draft.lines += self.lines
        self.draft.functions[key] = name

    def _bound(
        self, function: FunctionType, arguments: Sequence[Value], keywords: Mapping[str, Value]
    ) -> dict[str, Value]:
        """Return the value of each parameter, in order."""
        if function.__code__.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS):
            raise self.refusal(f"{function.__name__} takes any number of arguments")
        self.draft.read(getattr, function, "__defaults__")
        signature = inspect.signature(function, follow_wrapped=False)
        try:
            given = signature.bind(*arguments, **keywords).arguments
        except TypeError as error:
            raise self.refusal(
                f"it does not fit {function.__name__}{signature} ({error})"
            ) from None
        return {
            name: given[name] if name in given else self.constant(parameter.default)
            for name, parameter in signature.parameters.items()
        }

    def _body(self, statements: Sequence[ast.stmt]) -> None:
        """Translate statements. It goes on after a refusal, which a later pass may not repeat."""
        for statement in statements:
            try:
                with self.at(statement):
                    self._statement(statement)
            except Uncompilable as refusal:
                self.draft.refusals.append(refusal)

    def _statement(self, node: ast.stmt) -> None:
        """Translate one statement."""
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.AnnAssign(ast.Name(), value=None):
                pass
            case ast.Break() | ast.Continue():
                self.write(ast.unparse(node))
            case ast.Expr(expression):
                self.value(expression)
            case ast.Return(result):
                self._return(NO_VALUE if result is None else self.value(result))
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(parts)) if len(targets) == len(parts):
                for target, value in zip(targets, list(map(self.value, parts)), strict=True):
                    self._store(target, value)
            case ast.Assign(targets, expression):
                value = self.value(expression)
                for target in targets:
                    self._store(target, value)
            case ast.AnnAssign(target, value=ast.expr() as expression):
                self._store(target, self.value(expression))
            case ast.AugAssign(ast.Name() | ast.Attribute(ast.Name()) as target, operator, change):
                before = self.value(target)
                self._store(
                    target, operators.arithmetic(self, operator, before, self.value(change))
                )
            case ast.If(test, body, orelse):
                with self.block(f"if {self.condition(test)}"):
                    self._body(body)
                if orelse:
                    with self.block("else"):
                        self._body(orelse)
            case ast.For(target, items, body, []):
                with self.each(items) as item:
                    self._store(target, item)
                    self._body(body)
            case ast.While():
                raise self.refusal("Ctrl-C could not stop it", "Loop over a range, and break.")
            case ast.Global() | ast.Nonlocal():
                raise self.refusal(cure="Keep what changes on self.")
            case _:
                raise self.refusal()

    def _return(self, value: Value) -> None:
        """Return a value, with its state."""
        self.widen(result := self.variable(_RESULT), value)
        self.write(f"return {value.held_as(result.kind)}, int({value.state})")

    def _store(self, target: ast.expr, value: Value) -> None:
        """Assign to a local, or to an attribute of the animal."""
        match target:
            case ast.Name(name) if name in self.scope:
                self.assign(self.variable(self.scope[name]), value)
            case ast.Attribute(owner, name) if self.outside(owner) is MISSING:
                self.require(self.value(owner), [Kind.SELF])
                member = self.member(name)
                if not (member is MISSING or member is None or type(member) in KINDS):
                    raise self.refusal(f"{name} is not the animal's own to change")
                if value.kind not in _KEPT_KINDS:
                    cure = "Keep a number, a vector or text, such as a position or an id."
                    raise self.refusal(f"an animal cannot keep {value.kind.value}", cure)
                self.assign(self.attribute(name), value)
            case _:
                raise self.refusal(cure="Keep what changes on self.")


def emptying(variable: Variable) -> list[str]:
    """Return the lines that leave a variable with no value."""
    state = [f"{variable.state} = {UNSET}"] if variable.has_state else []
    return [f"{variable.name} = {blank(variable.kind)}", *state]


def _always_returns(body: Sequence[ast.stmt]) -> bool:
    """Tell whether some statements surely end in a `return`."""
    match body:
        case [*_, ast.If(_, first, second)]:
            return _always_returns(first) and _always_returns(second)
    return bool(body) and isinstance(body[-1], ast.Return)
