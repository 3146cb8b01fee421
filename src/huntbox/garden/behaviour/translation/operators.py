"""Python's operators on translated values."""

import ast

from huntbox.garden.behaviour.translation.values import NUMBERS, WHOLE, Kind, Value, joined
from huntbox.garden.behaviour.translation.writer import Writer

ROUNDS_OTHERWISE = "it may round differently when compiled"
_SIGNS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
}
_ARITHMETIC = {*NUMBERS, Kind.VECTOR}


def arithmetic(writer: Writer, operator: ast.operator, left: Value, right: Value) -> Value:
    """Apply a binary operator."""
    if isinstance(operator, ast.Pow):
        raise writer.refusal(ROUNDS_OTHERWISE, "Write x * x, or math.sqrt(x).")
    if (sign := _SIGNS.get(type(operator))) is None:
        raise writer.refusal()
    left, right = writer.require(left, _ARITHMETIC), writer.require(right, _ARITHMETIC)
    if sign in ("/", "//", "%") and right.kind != Kind.VECTOR:
        writer.check(f"{writer.number(right)} == 0", "ZeroDivisionError: division by zero")
    kinds = {left.kind, right.kind}
    if Kind.VECTOR in kinds:
        return writer.computed(Kind.VECTOR, _vector_code(writer, sign, left, right))
    is_float = sign == "/" or Kind.FLOAT in kinds
    kind = Kind.FLOAT if is_float else Kind.INT if kinds <= WHOLE else Kind.NUMBER
    result = writer.computed(kind, f"{writer.number(left)} {sign} {writer.number(right)}")
    if not is_float and sign in ("+", "-", "*"):
        writer.check_exact(result.code, limit="1e40")  # No two whole numbers make more than this.
    return result


def signed(writer: Writer, sign: str, value: Value) -> Value:
    """Apply a unary plus or minus."""
    value = writer.require(value, _ARITHMETIC)
    kind = Kind.INT if value.kind == Kind.BOOL else value.kind
    return writer.computed(kind, f"{sign}{value.held_as(kind)}")


def comparison(writer: Writer, operator: ast.cmpop, left: Value, right: Value) -> str:
    """Return the code of one comparison, other than `in`."""
    if isinstance(operator, ast.Is | ast.IsNot) and Kind.NOTHING not in (left.kind, right.kind):
        raise writer.refusal("`is` compiles only with None", "Use == or !=.")
    if isinstance(operator, ast.Is | ast.Eq):
        return equality(writer, left, right)
    if isinstance(operator, ast.IsNot | ast.NotEq):
        return f"(not {equality(writer, left, right)})"
    return f"({writer.number(left)} {_SIGNS[type(operator)]} {writer.number(right)})"


def equality(writer: Writer, left: Value, right: Value) -> str:
    """Return the code of `left == right`."""
    both_none = f"({left.is_none} & {right.is_none})"
    if Kind.NOTHING in (left.kind, right.kind):
        return both_none
    kind = joined(left.kind, right.kind)
    if kind is None and {left.kind, right.kind} <= _ARITHMETIC:
        equal = f"({_as_vector(left)} == {_as_vector(right)})"
    elif kind == Kind.SEEN:
        equal = f"({left.code}.id == {right.code}.id)"
    elif kind is not None and kind in {*_ARITHMETIC, Kind.TEXT}:
        equal = f"({left.held_as(kind)} == {right.held_as(kind)})"
    else:
        raise writer.refusal(f"it compares {left.kind.value} with {right.kind.value}")
    if left.may_be_none or right.may_be_none:
        return f"({both_none} | ({equal} & (not ({left.is_none} | {right.is_none}))))"
    return equal


def _vector_code(writer: Writer, sign: str, left: Value, right: Value) -> str:
    """Return the code of arithmetic in which one side at least is a vector."""
    if sign in ("+", "-"):
        return f"{_as_vector(left)} {sign} {_as_vector(right)}"
    if sign == "*" and right.kind == Kind.VECTOR:
        left, right = right, left
    if right.kind == Kind.VECTOR or sign not in ("*", "/"):
        raise writer.refusal(ROUNDS_OTHERWISE, "Use turned(vector, degrees), or dot(one, other).")
    return f"{'times' if sign == '*' else 'over'}({left.code}, {writer.number(right)})"


def _as_vector(value: Value) -> str:
    """Return the code of a vector, or of the vector that a number stands for."""
    if value.kind == Kind.VECTOR:
        return value.code
    return f"complex({value.held_as(Kind.FLOAT)}, 0.0)"
