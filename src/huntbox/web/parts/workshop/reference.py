"""A short reference to a game's view and actions, made from what `huntbox bot schema` prints."""

import json
from dataclasses import dataclass
from typing import Any

from huntbox.arena.schema import schema_of
from huntbox.core.game import AnyGame

_PLAIN = {"integer": "int", "number": "float", "string": "str", "boolean": "bool", "null": "None"}
_CHOICES_AT_EACH_END = 5


@dataclass
class Field:
    """One field of a view, an action or a part of one."""

    name: str
    type: str
    meaning: str


@dataclass
class Shape:
    """A view, an action or a part of one. It has either fields or a list of its values."""

    name: str
    meaning: str
    fields: list[Field]
    values: str


def reference_of(game: AnyGame, rules: str | None = None) -> list[Shape]:
    """Describe the action, the view, and then each kind of thing in them."""
    whole = {part: schema_of(game, part, rules) for part in ("action", "view")}
    parts = {name: part for each in whole.values() for name, part in each.get("$defs", {}).items()}
    return [_shape(name, schema, parts) for name, schema in (whole | parts).items()]


def _shape(name: str, schema: dict[str, Any], parts: dict[str, Any]) -> Shape:
    """Describe an object, or a choice of values."""
    fields = [
        Field(field, _type_of(described, parts), described.get("description", ""))
        for field, described in schema.get("properties", {}).items()
    ]
    values = [json.dumps(value) for value in schema.get("enum", ())]
    if len(values) > 3 * _CHOICES_AT_EACH_END:
        values[_CHOICES_AT_EACH_END:-_CHOICES_AT_EACH_END] = ["…"]
    return Shape(name, schema.get("description", ""), fields, ", ".join(values))


def _type_of(schema: dict[str, Any], parts: dict[str, Any]) -> str:
    """Name a type as a Python programmer would. A choice of values is spelt out."""
    match schema:
        case {"$ref": str(reference)}:
            name = reference.rpartition("/")[2]
            return ", ".join(map(json.dumps, parts[name].get("enum", ()))) or name
        case {"anyOf": choices}:
            return " or ".join(_type_of(choice, parts) for choice in choices)
        case {"prefixItems": items}:
            return f"[{', '.join(_type_of(item, parts) for item in items)}]"
        case {"items": {"type": "number"}, "maxItems": 2}:
            return "[x, y]"
        case {"items": item}:
            return f"list of {_type_of(item, parts)}"
    return _PLAIN[schema["type"]]
