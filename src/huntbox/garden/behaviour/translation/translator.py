"""Translating all of a scenario's behaviours into the source of one module."""

import ast
import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import FunctionType

from huntbox.core.errors import BadInput
from huntbox.garden.behaviour.choices import FLEE_DISTANCE, MEAL, WAY, Choice
from huntbox.garden.behaviour.sources import place_of
from huntbox.garden.behaviour.surface import Animal
from huntbox.garden.behaviour.translation.program import MISSING, Draft, Program, Role, member_of
from huntbox.garden.behaviour.translation.statements import Statements, emptying
from huntbox.garden.behaviour.translation.values import (
    NUMBERS,
    Kind,
    Uncompilable,
    Unknown,
    Value,
    Variable,
    blank,
)

_HEADER = """\
import math
from dataclasses import dataclass
from huntbox.core.vectors import distance, dot, length, scaled, unit
from huntbox.garden.behaviour.guided import Guided, turned
from huntbox.garden.behaviour.translation.runtime import Fault, no_sighting, over, times
from huntbox.garden.rules.bird import Bird
from huntbox.garden.rules.ladybird import Ladybird
"""
_ANSWERS = {MEAL: {Kind.SEEN}, FLEE_DISTANCE: NUMBERS, WAY: {Kind.VECTOR}}
_FIELD_TYPES = {"0.0": "float", "0j": "complex", "False": "bool", "0": "int"}
_SELF, _AROUND = Value(Kind.SELF), Value(Kind.AROUND)


@dataclass(frozen=True)
class Translation:
    """The behaviours as they stood at one moment, or why they cannot be compiled."""

    source: str
    """A module whose `CLASSES` has a class of creature for each species of animal."""
    refusal: Uncompilable | None
    faults: Sequence[BadInput]
    """The error that each `Fault` stands for."""
    texts: Sequence[str]
    attributes: Sequence[Mapping[str, Variable]]
    """For each species of animal, what its animals keep on `self`."""
    readings: Sequence[tuple[Callable[[], object], object]]

    def holds(self) -> bool:
        """Tell whether every global, class attribute and function is still as it was."""
        return all(read() is value for read, value in self.readings)


def translate(roles: Sequence[Role]) -> Translation:
    """Translate the behaviours of a scenario's species of animal."""
    texts = ["aphids", *(role.name for role in roles)]
    program = Program(Draft(texts, has_learned=True))
    while program.draft.has_learned:
        program.draft = Draft(list(texts))
        classes = [_write_class(program, role, number) for number, role in enumerate(roles, 1)]
    draft = program.draft
    return Translation(
        "\n".join([_HEADER, *draft.lines, f"CLASSES = {', '.join(classes)},\n"]),
        min(draft.refusals, key=lambda one: isinstance(one, Unknown), default=None),
        draft.faults,
        draft.texts,
        [program.attributes.get(role.name, {}) for role in roles],
        draft.readings,
    )


def _write_class(program: Program, role: Role, number: int) -> str:
    """Add a species' class to the draft, unless a built-in one will do. Return its name."""
    if role.behaviour is None:
        return role.built_in.__name__
    _refuse_special_methods(program.draft, role.behaviour)
    start = _calling(program, role, "__init__", None) + _calling(program, role, "start_life", None)
    methods = {choice.method: _calling(program, role, choice.method, choice) for choice in _ANSWERS}
    kept, lines = program.attributes.get(role.name, {}).values(), program.draft.lines
    methods["_on_arrival"] = [f"    {line}" for one in kept for line in emptying(one)] + start
    lines += ["@dataclass(slots=True)", f"class Species{number}(Guided, {role.built_in.__name__}):"]
    lines.append("    pass")
    for variable in kept:
        name, value = variable.name.removeprefix("self."), blank(variable.kind)
        lines += [f"    {name}: {_FIELD_TYPES[value]} = {value}", f"    {name}_state: int = 0"]
    for name, body in methods.items():
        if body:
            lines += [f"    def {name}(self, around):", *(f"    {line}" for line in body)]
    return f"Species{number}"


def _calling(program: Program, role: Role, name: str, choice: Choice | None) -> list[str]:
    """Return the lines that call a method and use its answer, or none if it is not overridden."""
    assert role.behaviour is not None
    method = program.draft.read(member_of, role.behaviour.__mro__, name)
    if method is getattr(Animal, name):
        return []
    if not isinstance(method, FunctionType):
        cause = f"{role.behaviour.__name__}.{name} cannot be compiled: it is no ordinary method"
        program.draft.refusals.append(Uncompilable(cause))
        return []
    writer = Statements(program, role, method)
    writer.node = ast.Name(name, lineno=method.__code__.co_firstlineno)
    try:
        if name == "__init__" and _only_sets_defaults(role.behaviour):
            for field in dataclasses.fields(role.behaviour):
                writer.assign(writer.attribute(field.name), writer.constant(field.default))
            return writer.lines
        answer = writer.call_own(method, [_SELF] if name == "__init__" else [_SELF, _AROUND], {})
        if choice:
            _use_answer(writer, choice, answer)
    except Uncompilable as refusal:
        program.draft.refusals.append(refusal)
    return writer.lines


def _use_answer(writer: Statements, choice: Choice, answer: Value) -> None:
    """Write what `Interpreted` does with an answer."""
    otherwise = "None" if choice is MEAL else f"self.{choice.usual}(around)"
    if answer.kind == Kind.NOTHING:
        writer.write(f"return {otherwise}")
        return
    if answer.kind not in _ANSWERS[choice]:
        raise writer.refusal(f"it returns {answer.kind.value}", choice.cure)
    if answer.may_be_none:
        writer.write(f"if {answer.is_none}: return {otherwise}")
    code = answer.held_as(Kind.FLOAT)
    writer.check(f"not self.{choice.accepts}({code}, around)", choice.problem, choice.cure)
    writer.write(f"return self.{choice.use}({code}, around)")


def _only_sets_defaults(cls: type) -> bool:
    """Tell whether a class has the `__init__` that `dataclass` writes, and it does no more."""
    return (
        "__dataclass_fields__" in vars(cls)
        and place_of(vars(cls).get("__init__"))[0] == "<string>"
        and not hasattr(cls, "__post_init__")
        and all(
            one.init and one.default is vars(cls).get(one.name, MISSING)
            for one in dataclasses.fields(cls)
        )
    )


def _refuse_special_methods(draft: Draft, cls: type) -> None:
    """Refuse a class that changes what it means to read an attribute, set one, or be true."""
    for name in "__getattr__", "__getattribute__", "__setattr__", "__bool__", "__len__":
        if (method := draft.read(member_of, cls.__mro__[:-1], name)) is not MISSING:
            draft.refusals.append(
                Uncompilable(f"`{name}` cannot be compiled", "", *place_of(method))
            )
