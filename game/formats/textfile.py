"""Decoding and parsing files that people may have edited. Every refusal is a Notice."""

import codecs
import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

import tomli

from game.formats.slips import mended_json, mended_toml_line
from game.words.i18n.notices import Notice

_MOST_DEPTH = 32
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = {
    b"{\\rtf": "rich_text",
    b"PK\x03\x04": "office_document",  # .docx, .odt and .pages
    b"\xd0\xcf\x11\xe0": "office_document",  # .doc
}
# How the parsers' own messages start, and the cure for each.
_JSON_CURES = {
    "Expecting ','": "comma",
    "Expecting ':'": "colon",
    "Expecting property name": "quote_key",
    "Expecting value": "json_value",
    "Unterminated string": "close_quote",
    "Invalid control character": "close_quote",
    "Invalid \\": "backslash",
    "Extra data": "after_the_end",
}
_TOML_CURES = {
    "Cannot": "repeated",
    "Duplicate": "repeated",
    "Expected ']'": "section",
    "Unterminated string": "close_quote",
    "Illegal character '\\n'": "close_quote",
    "Unescaped": "backslash",
}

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
    for start, code in _DOCUMENTS.items():
        if data.startswith(start):
            raise Notice(code)
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Notice("bad_encoding", line=line) from error
    # No-break spaces come along when text is pasted from a web page.
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\u00a0", " ")
    return re.sub(r"\r\r?\n|\r", "\n", text)


def decode_until_fault(data: bytes) -> str:
    """What comes before the first byte that is not Unicode. No letter is guessed at."""
    try:
        data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        data = data[: error.start]
    return decode(data)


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


def lower_keys(values: dict[str, Any]) -> dict[str, Any]:
    """Word processors capitalise. A key stays as it is if its lower case is there too."""
    lowered: dict[str, Any] = {}
    for key, value in values.items():
        plain = key.strip().lower()
        lowered[key if plain in values or plain in lowered else plain] = value
    return lowered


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


class Json(NamedTuple):
    document: object
    mended: bool = False
    had_comments: bool = False


def _strict_json(text: str) -> object:
    try:
        document = json.loads(text, object_pairs_hook=_json_object, parse_int=_json_integer)
    except RecursionError:
        raise Notice("too_deep") from None
    _require_shallow(document)
    return document


def parse_json(text: str) -> Json:
    if not text.strip():
        raise Notice("empty")
    with suppress(json.JSONDecodeError):
        return Json(_strict_json(text))
    text, had_comments = mended_json(text)
    try:
        return Json(_strict_json(text), True, had_comments)
    except json.JSONDecodeError as error:
        cure = (
            _cure(error, _JSON_CURES, "json_value") if text[error.pos :].strip() else "ends_early"
        )
        raise _syntax_error("JSON", error, cure) from error


def _strict_toml(text: str) -> dict[str, Any]:
    # The parser's time grows with the square of the parts in a dotted key.
    if any(line.partition("#")[0].count(".") > _MOST_DEPTH for line in text.split("\n")):
        raise Notice("too_deep")
    try:
        document = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise _syntax_error("TOML", error, _cure(error, _TOML_CURES, "setting")) from error
    except RecursionError:
        raise Notice("too_deep") from None
    except ValueError as error:  # Python converts only so many digits
        raise Notice("huge_number") from error
    _require_shallow(document)
    return document


def _is_toml(text: str) -> bool:
    try:
        _strict_toml(text)
    except Notice as fault:
        if fault.code != "syntax":
            raise
        return False
    return True


def plain_toml(text: str) -> str:
    """`text` with the slips in its faulty lines put right."""
    if _is_toml(text):
        return text
    lines = text.split("\n")
    return "\n".join(line if _is_toml(line) else mended_toml_line(line) for line in lines)


def parse_toml(text: str) -> dict[str, Any]:
    with suppress(Notice):
        return _strict_toml(text)
    return _strict_toml(plain_toml(text))


def _cure(
    error: json.JSONDecodeError | tomli.TOMLDecodeError, cures: dict[str, str], otherwise: str
) -> str:
    return next((cure for start, cure in cures.items() if error.msg.startswith(start)), otherwise)


def _syntax_error(
    syntax: str, error: json.JSONDecodeError | tomli.TOMLDecodeError, cure: str
) -> Notice:
    reason = Notice(f"cure.{cure}")
    return Notice("syntax", syntax=syntax, line=error.lineno, column=error.colno, reason=reason)
