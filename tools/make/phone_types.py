"""Writes the JSDoc types of the phones' page from the schemas in game/phones/messages.

Run `python -m tools.make.phone_types` after changing a schema.
"""

import json
from typing import Any, get_args

from pydantic.json_schema import models_json_schema

from game.phones.messages import from_phone, to_phone
from game.system.paths import ASSETS

FILE = ASSETS / "phone" / "types" / "messages.js"
_HEADER = "// Made by `python -m tools.make.phone_types` from game/phones/messages. Do not edit."
_UNIONS = {"FromPhone": from_phone.FromPhone, "ToPhone": to_phone.ToPhone, "State": to_phone.State}
_FETCHED = (to_phone.Facts, to_phone.BoardFile)
_SIMPLE = {"string": "string", "integer": "number", "boolean": "boolean", "null": "null"}


def _type(schema: dict[str, Any]) -> str:
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"type": "array", "items": item}:
            return f"Array<{_type(item)}>"
        case {"type": "object", "additionalProperties": value}:
            return f"Record<string, {_type(value)}>"
    return _SIMPLE[schema["type"]]


def _typedef(name: str, schema: dict[str, Any]) -> str:
    lines = [*schema.get("description", "").splitlines(), f"@typedef {{object}} {name}"]
    lines += [f"@property {{{_type(one)}}} {field}" for field, one in schema["properties"].items()]
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */"])


def source() -> str:
    models = [*get_args(from_phone.FromPhone), *get_args(to_phone.ToPhone), *_FETCHED]
    _, schemas = models_json_schema([(model, "serialization") for model in models])
    typedefs = [_typedef(name, schema) for name, schema in schemas["$defs"].items()]
    for name, union in _UNIONS.items():
        members = " | ".join(model.__name__ for model in get_args(union))
        typedefs.append(f"/** @typedef {{{members}}} {name} */")
    return "\n\n".join([_HEADER, *typedefs, "export {};\n"])


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
