"""The JSON Schema of a game's views and actions, made from their own types and docstrings."""

import ast
import inspect
import textwrap
from dataclasses import is_dataclass
from itertools import pairwise
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from huntbox.core.game import AnyGame


def schema_of(game: AnyGame, part: str, rules: str | None = None) -> dict[str, Any]:
    """Return the schema of the game's "view" or of its "action"."""
    is_view = part == "view"
    contest = game.contest.under(rules)
    shape = contest.view_type if is_view else contest.action_type
    generator = _ViewSchema if is_view else _ActionSchema
    schema = TypeAdapter(shape).json_schema(schema_generator=generator)
    heading = {"$schema": _ViewSchema.schema_dialect, "title": f"{game.title}: a bot's {part}"}
    return heading | schema | heading


class _ActionSchema(GenerateJsonSchema):
    """Describes types as `core.encoding` writes them."""

    def complex_schema(self, schema: Any) -> JsonSchemaValue:
        """A vector is `[x, y]`."""
        return {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}

    def dataclass_schema(self, schema: Any) -> JsonSchemaValue:
        """Describe each field by the docstring under it."""
        described = super().dataclass_schema(schema)
        for cls in reversed(schema["cls"].__mro__):  # A subclass may describe a field anew.
            for name, text in _field_docstrings(cls).items():
                described["properties"][name]["description"] = text
        return described

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """Leave out defaults, which matter only inside Python."""
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        """Leave out titles, which would only repeat the names."""
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        """Keep the order in which things were declared."""
        return value


class _ViewSchema(_ActionSchema):
    """Describes views, in which Huntbox always writes every field."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        """Every field is always sent, even one that has a default."""
        return True


def _field_docstrings(cls: type) -> dict[str, str]:
    """Read the strings that follow a class's fields, which Python itself throws away."""
    if not is_dataclass(cls):
        return {}
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    found = {}
    for pair in pairwise(getattr(definition, "body", ())):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = " ".join(text.split())
    return found
