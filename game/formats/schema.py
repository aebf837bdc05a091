"""Checks parsed data against a pydantic schema, and words its faults and warnings as Notices."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from game.engine.cleaning import clean_text
from game.words.i18n.notices import Notice, Warnings, shortened

Model = TypeVar("Model", bound="Schema")
Value = TypeVar("Value")
# What is allowed, by the type of pydantic's error. Those of `values.expecting` bring their own.
_ALLOWED = {"string_type": "text", "list_type": "list", "tuple_type": "list"}
_ALLOWED |= {"dict_type": "object", "model_type": "object"}


class Schema(BaseModel):
    """An object in a file. An unknown key gives a warning, and null gives a key its default."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    unknown_key_fault: ClassVar[str | None] = None  # a Notice's code, where a warning will not do

    @classmethod
    def written_out(cls, value: object) -> object:
        """The object that a short form, such as a bare name, stands for."""
        return value


@dataclass(frozen=True)
class ShortenedTo:
    """Marks a text that the game cuts to `limit` characters, so that reading it warns."""

    limit: int


def read(schema: type[Model], value: object, warnings: Warnings, path: str = "") -> Model:
    """Raises a Notice for the first fault. `path` leads the keys in messages."""
    known = _known_part(schema, schema.written_out(value), path, warnings)
    try:
        return schema.model_validate(known)
    except ValidationError as error:
        raise _first_fault(error, path) from error


def read_value(kind: TypeAdapter[Value], value: object, path: str) -> Value:
    """Checks a single value, such as a flag's, as `read` checks an object."""
    _raise_if_fault(value, path)
    try:
        return kind.validate_python(value)
    except ValidationError as error:
        raise _first_fault(error, path) from error


def paths_in(schema: type[Schema], path: str = "") -> Iterator[str]:
    """Its dotted keys, with those of each object that it holds directly in that object's place."""
    for key, field in schema.model_fields.items():
        if isinstance(inner := field.annotation, type) and issubclass(inner, Schema):
            yield from paths_in(inner, _joined(path, key))
        else:
            yield _joined(path, key)


def _known_part(schema: type[Schema], value: object, path: str, warnings: Warnings) -> object:
    """`value` without its unknown keys and nulls. pydantic has no warnings, so they come here."""
    if not isinstance(value, dict):
        return value
    known, fields = {}, schema.model_fields
    for key, inner in value.items():
        place = _joined(path, key)
        if key not in fields:
            if fault := schema.unknown_key_fault:
                raise Notice(fault, key=shortened(key), known=", ".join(fields))
            near = [*(_joined(path, name) for name in fields), *paths_in(schema, path)]
            warnings.add(warnings.unknown_key(place, near))
        elif inner is not None or fields[key].is_required():
            _raise_if_fault(inner, place)
            _warn_if_long(inner, fields[key].metadata, place, warnings)
            held = _inner_schemas(schema).get(key)
            known[key] = _known_parts(held, inner, place, warnings) if held else inner
    return known


def _known_parts(schema: type[Schema], value: object, path: str, warnings: Warnings) -> object:
    if not isinstance(value, list):
        return _known_part(schema, value, path, warnings)
    return [
        _known_part(schema, schema.written_out(one), f"{path}[{index}]", warnings)
        for index, one in enumerate(value)
    ]


@cache
def _inner_schemas(schema: type[Schema]) -> dict[str, type[Schema]]:
    def within(annotation: Any) -> type[Schema] | None:
        if isinstance(annotation, type) and issubclass(annotation, Schema):
            return annotation
        return next(filter(None, map(within, get_args(annotation))), None)

    fields = schema.model_fields.items()
    return {key: inner for key, field in fields if (inner := within(field.annotation))}


def _raise_if_fault(value: object, path: str) -> None:
    """The parser and the migrations leave a Notice in the place of a value that is a fault."""
    if isinstance(value, Notice):
        raise Notice(value.code, **value.details, key=path)


def _warn_if_long(value: object, marks: list[object], path: str, warnings: Warnings) -> None:
    for limit in (mark.limit for mark in marks if isinstance(mark, ShortenedTo)):
        # Two more than the limit are looked at, since a cut may lose a space.
        if isinstance(value, str) and len(clean_text(value, limit + 2)) > limit:
            warnings.add(Notice("shortened", key=path, limit=limit))


def _joined(path: str, key: str | int) -> str:
    return f"{path}[{key}]" if isinstance(key, int) else f"{path}.{key}".removeprefix(".")


def _first_fault(error: ValidationError, path: str) -> Notice:
    fault = error.errors()[0]
    for key in fault["loc"]:
        path = _joined(path, key)
    if fault["type"] == "missing":
        return Notice("missing_key", key=path)
    details = fault.get("ctx", {})
    if "fault" in details:
        return Notice(details["fault"].code, **details["fault"].details, key=path)
    allowed = details.get("allowed") or Notice(f"allowed.{_ALLOWED.get(fault['type'], 'other')}")
    return Notice("wrong_value", key=path, allowed=allowed, value=_as_written(fault["input"]))


def _as_written(value: object) -> str:
    if isinstance(value, dict | list):
        brackets = "{}" if isinstance(value, dict) else "[]"
        return "...".join(brackets) if value else brackets
    try:
        return shortened(json.dumps(value, ensure_ascii=False))
    except TypeError:  # a TOML date
        return shortened(str(value))
    except ValueError:  # too many digits to print
        return "..."
