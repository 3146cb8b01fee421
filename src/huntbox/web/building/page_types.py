"""Prints the TypeScript types of every page's Python methods, for `make lint-web` to check."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter

from huntbox.web.page import Page, method_names, method_of, page_named, page_names

_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def typescript_of(pages: Mapping[str, type[Page]]) -> str:
    """Return a namespace of types for each page, and `Pages`, which lists their methods."""
    lines = ["// Written by `make lint-web` from src/huntbox/web/pages. Do not edit it."]
    for name, page in pages.items():
        lines += [f"export namespace {name} {{", *_declarations(page), "}"]
    lines += ["export interface Pages {", *(f"  {n}: {n}.Methods;" for n in pages), "}"]
    return "\n".join(lines)


def _declarations(page: type[Page]) -> Iterator[str]:
    """Yield a page's named types, and its `Methods`."""
    wanted: list[Any] = []
    for name in method_names(page):
        arguments, result = method_of(page, name)
        wanted.append((name, "validation", TypeAdapter(arguments)))
        wanted += [(name, "serialization", result)] if result else []
    schemas, shared = TypeAdapter.json_schemas(wanted)
    for name, schema in shared["$defs"].items():
        yield f"  export type {_identifier(name)} = {_type_of(schema)};"
    yield "  export interface Methods {"
    for name in method_names(page):
        schema = schemas.get((name, "serialization"))
        outcome = "screen: true" if schema is None else f"result: {_type_of(schema)}"
        yield f"    {name}: {{ arguments: {_type_of(schemas[name, 'validation'])}; {outcome} }};"
    yield "  }"


def _identifier(name: str) -> str:
    """Make a schema's name one that TypeScript allows. A method may be called `delete`."""
    return name.replace("-", "_") if name[0].isupper() else f"{name}_arguments"


def _type_of(schema: Any) -> str:
    """Write a JSON Schema as a TypeScript type."""
    match schema:
        case {"$ref": reference}:
            return _identifier(reference.rpartition("/")[2])
        case {"anyOf": choices} | {"oneOf": choices}:
            return " | ".join(map(_type_of, choices))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type_of, items))}]"
        case {"type": "array"}:
            return f"Array<{_type_of(schema.get('items'))}>"
        case {"properties": dict(fields)} if fields:
            marks = {name: "" if name in schema.get("required", ()) else "?" for name in fields}
            return f"{{ {'; '.join(f'{n}{marks[n]}: {_type_of(t)}' for n, t in fields.items())} }}"
        case {"properties": _}:
            return "Record<string, never>"
        case {"type": "object"}:
            return f"Record<string, {_type_of(schema.get('additionalProperties'))}>"
        case {"type": kind}:
            return _PLAIN.get(kind, "null")
    return "unknown"


if __name__ == "__main__":
    print(typescript_of({name: page_named(name) for name in page_names()}))
