"""Translating calls: of the garden, of Python's own functions, and of the vector helpers."""

import ast
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from types import FunctionType
from typing import Any

from huntbox.core import vectors
from huntbox.garden.behaviour.choices import FLEE_DISTANCE, WAY
from huntbox.garden.behaviour.guided import turned
from huntbox.garden.behaviour.sources import is_users_file
from huntbox.garden.behaviour.surface import Animal
from huntbox.garden.behaviour.translation.expressions import Expressions
from huntbox.garden.behaviour.translation.operators import ROUNDS_OTHERWISE
from huntbox.garden.behaviour.translation.program import MISSING, global_of, member_of
from huntbox.garden.behaviour.translation.values import NO_VALUE, NUMBERS, WHOLE, Kind, Value

_CROWDS = {"meals": "food", "neighbours": "kin", "predators": "predators"}
_VECTOR, _FLOAT = Kind.VECTOR, Kind.FLOAT
_EXACT_FUNCTIONS: dict[object, tuple[str, tuple[Kind, ...], Kind]] = {
    vectors.length: ("length", (_VECTOR,), _FLOAT),
    vectors.distance: ("distance", (_VECTOR, _VECTOR), _FLOAT),
    vectors.dot: ("dot", (_VECTOR, _VECTOR), _FLOAT),
    vectors.unit: ("unit", (_VECTOR,), _VECTOR),
    vectors.scaled: ("scaled", (_VECTOR, _FLOAT), _VECTOR),
    turned: ("turned", (_VECTOR, _FLOAT), _VECTOR),
    complex: ("complex", (_FLOAT, _FLOAT), _VECTOR),
    float: ("float", (_FLOAT,), _FLOAT),
    math.sqrt: ("math.sqrt", (_FLOAT,), _FLOAT),
}
"""For each: its name in translated code, what it takes, and what it gives."""
_TO_WHOLE: dict[object, str] = {
    int: "int",
    round: "round",
    math.floor: "math.floor",
    math.ceil: "math.ceil",
}


class Calls(Expressions):
    """Turns each call into lines, and a `Value`."""

    def call(self, node: ast.Call) -> Value:
        """Translate a call."""
        function, arguments = self.outside(node.func), list[Value]()
        if function is MISSING:
            function, arguments = self._method(node.func)
        elif isinstance(function, str):  # A name stands for a method of `Around`, below.
            raise self.refusal()
        if function is min or function is max:
            return self._extreme(node, "<" if function is min else ">")
        if any(function is one for one in (len, sum, any, all)):
            return self._total(node, function)
        match node:
            case ast.Call(_, [ast.Constant("inf" | "-inf" | "nan" as text)], []) if (
                function is float
            ):
                return self.constant(float(text))
        self._refuse_if_foreign(function)
        arguments += [self.value(argument) for argument in node.args]
        keywords = {str(one.arg): self.value(one.value) for one in node.keywords}
        if isinstance(function, FunctionType) and self.is_own(function):
            return self.call_own(function, arguments, keywords)
        if keywords:
            raise self.refusal(cure="Give its arguments without their names.")
        if isinstance(function, str):
            return self._ask_around(function, node.args)
        if function in vars(Animal).values() or function is object.__init__:
            return self._usual(function, arguments)
        return self._built_in(function, arguments)

    def is_own(self, function: FunctionType) -> bool:
        """Tell whether a function is the user's."""
        is_beside = function.__globals__ is self.function.__globals__
        return is_beside or is_users_file(function.__code__.co_filename)

    @contextmanager
    def each(self, node: ast.expr) -> Iterator[Value]:
        """Write a loop over a range, or over things seen."""
        if not (isinstance(node, ast.Call) and self.outside(node.func) is range):
            crowd = self.value(node)
            with self.each_seen(crowd) as seen:
                yield seen
            return
        if node.keywords or len(node.args) not in (1, 2):
            raise self.refusal("a range compiles only without a step")
        ends = [self.value(argument) for argument in node.args]
        index, codes = self.new_name(), [f"int({self.require(end, WHOLE).code})" for end in ends]
        with self.block(f"for {index} in range({', '.join(codes)})"):
            yield self.computed(Kind.INT, f"float({index})")

    def _method(self, node: ast.expr) -> tuple[Any, list[Value]]:
        """Return the method that is called and its `self`, or the name of one of `Around`'s."""
        assert self.role.behaviour is not None
        match node:
            case ast.Attribute(ast.Call(callee, [], []), name) if self.outside(callee) is super:
                classes = self.role.behaviour.__mro__
                if (own := global_of(self.function, "__class__")) in classes:
                    later = classes[classes.index(own) + 1 :]
                    return self.draft.read(member_of, later, name), [Value(Kind.SELF)]
            case ast.Attribute(owner, name) if (thing := self.outside(owner)) is not MISSING:
                self._refuse_if_foreign(getattr(thing, name, MISSING))
            case ast.Attribute(owner, name):
                value = self.require(self.value(owner), [Kind.SELF, Kind.AROUND])
                if value.kind == Kind.AROUND:
                    return name, []
                if isinstance(member := self.member(name), FunctionType):
                    return member, [value]
                if isinstance(member, staticmethod):
                    return member.__func__, []
        raise self.refusal()

    def _refuse_if_foreign(self, function: Any) -> None:
        """Refuse a function that has no translation, before any of its arguments is refused."""
        if isinstance(function, str) or (
            isinstance(function, FunctionType) and self.is_own(function)
        ):
            return
        known = *_EXACT_FUNCTIONS, *_TO_WHOLE, abs, bool, object.__init__, *vars(Animal).values()
        if any(function is one for one in known):
            return
        owner = type(getattr(function, "__self__", None))
        if "random" in f"{getattr(function, '__module__', '')} {owner.__module__}":
            raise self.refusal("the garden's seed does not decide it", "Use around.random().")
        if getattr(function, "__module__", None) in ("math", "cmath"):
            cure = "For directions, use length(vector) and turned(vector, degrees)."
            raise self.refusal(ROUNDS_OTHERWISE, cure)
        raise self.refusal("few of Python's functions can", "docs/behaviours.md lists them.")

    def _ask_around(self, name: str, arguments: Sequence[ast.expr]) -> Value:
        """Translate a method of `Around`."""
        match name, arguments:
            case _, [] if name in _CROWDS:
                return self.computed(Kind.CROWD, f"around.{_CROWDS[name]}.species_bits")
            case "nearest_shrub" | "nearest_patch", []:
                found = self.named(f"self.nearest_plant({name == 'nearest_shrub'}, around)")
                return Value(Kind.VECTOR, f"{found}[1]", self.named(f"not {found}[0]"))
            case "random", []:
                return self.computed(Kind.FLOAT, "around.habitat.random.fraction()")
            case "trait", [ast.Constant(str(trait))]:
                if trait not in self.role.traits:
                    raise self.refusal(f"the scenario gives the {self.role.name} no such trait")
                return self.computed(Kind.FLOAT, f"around.trait({trait!r})")
            case "trait", _:
                raise self.refusal(cure="Give the trait's name in quotes.")
        raise self.refusal("`around` has no such method")

    def _usual(self, method: Any, arguments: Sequence[Value]) -> Value:
        """Translate a method that the behaviour inherits."""
        wanted = [Kind.SELF] if method is object.__init__ else [Kind.SELF, Kind.AROUND]
        if len(arguments) != len(wanted):
            raise self.refusal("it has the wrong number of arguments")
        for argument, kind in zip(arguments, wanted, strict=True):
            self.require(argument, [kind])
        if method is Animal.flee_distance:
            return self.computed(Kind.FLOAT, f"self.{FLEE_DISTANCE.usual}(around)")
        if method is Animal.way_to_roam:
            return self.computed(Kind.VECTOR, f"self.{WAY.usual}(around)")
        if method is not Animal.choose_meal:
            return NO_VALUE
        meal, seen = self.named("self.usual_meal(around)"), self.named("no_sighting(0)")
        self.write(f"if {meal} is not None: {seen} = self.sighting({meal})")
        return Value(Kind.SEEN, seen, self.named(f"{meal} is None"))

    def _built_in(self, function: Any, arguments: Sequence[Value]) -> Value:
        """Translate a function of numbers or vectors."""
        name, wanted, result = _EXACT_FUNCTIONS.get(function, ("", (_FLOAT,), _FLOAT))
        if len(arguments) != len(wanted):
            raise self.refusal(f"it compiles only with {len(wanted)} in its brackets")
        if function is bool:
            return Value(Kind.BOOL, self.truth(arguments[0]))
        if function is abs and arguments[0].kind == Kind.VECTOR:
            raise self.refusal(ROUNDS_OTHERWISE, "Use length(vector).")
        codes = [
            self.number(argument) if kind == _FLOAT else self.require(argument, [kind]).code
            for argument, kind in zip(arguments, wanted, strict=True)
        ]
        if function is abs:
            kind = Kind.INT if arguments[0].kind in WHOLE else arguments[0].kind
            return self.computed(kind, f"abs({codes[0]})")
        if function in _TO_WHOLE:
            self.check(f"not math.isfinite({codes[0]})", "inf and nan are not whole numbers")
            self.check_exact(codes[0])
            return self.computed(Kind.INT, f"float({_TO_WHOLE[function]}({codes[0]}))")
        if function is math.sqrt:
            self.check(f"{codes[0]} < 0", "ValueError: a negative number has no square root")
        return self.computed(result, f"{name}({', '.join(codes)})")

    @contextmanager
    def _items(self, node: ast.expr, *, allows_list: bool) -> Iterator[Value]:
        """Write a loop over what `each` takes, or over a comprehension of that.

        Python makes the whole of a list first, so not every caller can take one item by item.
        """
        if not isinstance(node, ast.GeneratorExp | ast.ListComp):
            with self.each(node) as item:
                yield item
            return
        if isinstance(node, ast.ListComp) and not allows_list:
            raise self.refusal(cure="Use round brackets in place of the square ones.")
        [loop, *others] = node.generators
        if others or not isinstance(loop.target, ast.Name):
            raise self.refusal()
        with self.each(loop.iter) as item, ExitStack() as blocks:
            with self._binding(loop.target.id, node, item):
                for test in loop.ifs:
                    blocks.enter_context(self.block(f"if {self.condition(test)}"))
                item = self.value(node.elt)
            yield item

    @contextmanager
    def _binding(self, name: str, node: ast.expr, value: Value) -> Iterator[None]:
        """Give a name a value within a lambda or a comprehension only."""
        outer, self.scope = self.scope, {**self.scope, name: (node, name)}
        try:
            self.assign(self.variable((node, name)), value)
            yield
        finally:
            self.scope = outer

    def _total(self, node: ast.Call, function: object) -> Value:
        """Translate `len`, `sum`, `any` or `all`."""
        if node.keywords or len(node.args) != 1:
            raise self.refusal()
        [items] = node.args
        if function is len and isinstance(items, ast.GeneratorExp):
            raise self.refusal(cure="Use square brackets.")
        is_count = function in (len, sum)
        total = self.named("0.0" if is_count else str(function is all))
        with self._items(items, allows_list=is_count) as item:
            if function is len:
                self.write(f"{total} += 1.0")
            elif function is sum and item.kind in {*WHOLE, Kind.NOTHING}:
                self.write(f"{total} += {self.number(item)}")
                self.check_exact(total)
            elif function is sum:
                raise self.refusal(ROUNDS_OTHERWISE, "Add them up in a for loop.")
            else:
                self.write(f"if {self.truth(item)} != {total}: {total} = not {total}; break")
        return Value(Kind.INT if is_count else Kind.BOOL, total)

    def _extreme(self, node: ast.Call, sign: str) -> Value:
        """Translate `min` or `max`. As in Python, the first of equals wins."""
        options: Mapping[str | None, ast.expr] = {one.arg: one.value for one in node.keywords}
        key, default, best = options.get("key"), options.get("default"), self.variable(node)
        is_plain = default is None or (len(node.args) == 1 and isinstance(default, ast.Constant))
        if not node.args or not is_plain or options.keys() - {"key", "default"}:
            raise self.refusal()
        score, is_first = self.named("0.0"), self.named("True")

        def consider(item: Value) -> None:
            own = self.number(item if key is None else self._key_of(key, item))
            with self.block(f"if {is_first} | ({own} {sign} {score})"):
                self.write(f"{score} = {own}; {is_first} = False")
                self.assign(best, item if key else self.require(item, NUMBERS))

        if len(node.args) > 1:
            for item in [self.value(argument) for argument in node.args]:
                consider(item)
            return self.load(best)
        with self._items(node.args[0], allows_list=key is None) as item:
            consider(item)
        if default is None:
            self.check(is_first, "ValueError: there is nothing to choose from", "Add default=None.")
        else:
            with self.block(f"if {is_first}"):
                self.assign(best, self.value(default))
        return self.load(best)

    def _key_of(self, key: ast.expr, item: Value) -> Value:
        """Apply the `key` of `min` or `max` to an item."""
        if not isinstance(key, ast.Lambda):
            function, arguments = self.outside(key), list[Value]()
            if function is MISSING:
                function, arguments = self._method(key)
            return self.call_own(function, [*arguments, item], {})
        if not key.args.args or ast.unparse(key.args) != (name := key.args.args[0].arg):
            raise self.refusal("its lambda must take one argument")
        with self._binding(name, key, item):
            return self.value(key.body)
