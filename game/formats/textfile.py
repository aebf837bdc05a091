"""Decoding and parsing files that people may have edited. Every refusal is a Notice."""

import codecs
import json
import re
from typing import Any

import tomli

from game.words.i18n.notices import Notice

_MOST_DEPTH = 32
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# Stands for the value of a JSON key that is given twice, so that the reader can say where.
GIVEN_TWICE = object()


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # These files start with an ASCII character, which in UTF-16 has one zero byte.
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(data: bytes) -> str:
    """The text without a byte-order mark, and with plain spaces and newlines."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Notice("bad_encoding", line=line) from error
    # No-break spaces come along when text is pasted from a web page.
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\u00a0", " ")
    return re.sub(r"\r\r?\n|\r", "\n", text)


def _require_shallow(document: object) -> None:
    level = [document]
    for _ in range(_MOST_DEPTH):
        nested = (item for item in level if isinstance(item, dict | list))
        level = [
            child
            for item in nested
            for child in (item.values() if isinstance(item, dict) else item)
        ]
    if level:
        raise Notice("too_deep")


def _json_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        found[key] = GIVEN_TWICE if key in found else value
    return found


def _json_integer(digits: str) -> int | float:
    try:
        return int(digits)
    except ValueError:  # thousands of digits: refused later, where its key is known
        return float(digits)


def parse_json(text: str) -> object:
    if not text.strip():
        raise Notice("empty")
    try:
        document = json.loads(text, object_pairs_hook=_json_object, parse_int=_json_integer)
    except json.JSONDecodeError as error:
        raise _syntax_error("JSON", error) from error
    except RecursionError:
        raise Notice("too_deep") from None
    _require_shallow(document)
    return document


def parse_toml(text: str) -> dict[str, Any]:
    # The parser's time grows with the square of the parts in a dotted key.
    if any(line.partition("#")[0].count(".") > _MOST_DEPTH for line in text.split("\n")):
        raise Notice("too_deep")
    try:
        document = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise _syntax_error("TOML", error) from error
    except RecursionError:
        raise Notice("too_deep") from None
    except ValueError as error:  # Python converts only so many digits
        raise Notice("huge_number") from error
    _require_shallow(document)
    return document


def _syntax_error(syntax: str, error: json.JSONDecodeError | tomli.TOMLDecodeError) -> Notice:
    reason = re.sub(r"( starting)? at$", "", error.msg[:100])
    return Notice("syntax", syntax=syntax, line=error.lineno, column=error.colno, reason=reason)
