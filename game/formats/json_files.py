"""A JSON file with a `format`: opening it, and writing it with one entry a line."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import TypeAdapter

from game.formats.schema import read_value
from game.formats.textfile import parse_json, with_plain_keys
from game.formats.values import Integer, expecting
from game.words.i18n.notices import Notice, Warnings

_to_json = json.JSONEncoder(ensure_ascii=False).encode


def open_document(
    text: str, newest: int, warnings: Warnings, *, needs_format: bool = False
) -> tuple[dict[str, Any], int]:
    """The top object without its `format`, and that number, which is `newest` if it is left out."""
    document, well_formed, had_comments = parse_json(text)
    if not isinstance(document, dict):
        raise Notice("not_an_object")
    if had_comments:
        warnings.add(Notice("comments"))
    # In a well-formed file of format 1, "Seed" has always been an unknown key.
    if not well_formed or document.get("format") != 1:
        document = with_plain_keys(document)
    if needs_format and "format" not in document:
        raise Notice("missing_key", key="format")
    version = read_value(_format_number(newest), document.pop("format", newest), "format")
    if version > newest:
        raise Notice("newer_format", format=version, known=newest)
    return document, version


@cache
def _format_number(newest: int) -> TypeAdapter[int]:
    allowed = Notice("allowed.format", format=newest)
    return TypeAdapter(Annotated[Integer, expecting(allowed, lambda number: 0 < number < 10**9)])


def write_document(version: int, parts: Mapping[str, object], **entries_a_line: int) -> str:
    """Each list has one entry a line, or as many as `entries_a_line` gives for its key."""
    texts = (
        f'  "{key}": {_part(value, entries_a_line.get(key, 1))}'
        for key, value in {"format": version, **parts}.items()
    )
    return "{\n" + ",\n".join(texts) + "\n}\n"


def _part(value: object, on_a_line: int) -> str:
    if not isinstance(value, list | tuple):
        return _to_json(value)
    texts = list(map(_to_json, value))
    lines = (", ".join(texts[at : at + on_a_line]) for at in range(0, len(texts), on_a_line))
    return "[\n" + ",\n".join(f"    {line}" for line in lines) + "\n  ]"
