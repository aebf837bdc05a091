"""Decoding and parsing files that people may have edited. Every refusal is a Notice."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

import pyjson5
import tomli

from game.formats.hand_edits import JSON_COMMENT, as_keyword, mended_json, mended_toml_line
from game.words.i18n.notices import Notice, shortened

_MOST_DEPTH = 32
_NOT_PLAIN_TEXT = {
    b"{\\rtf": "rich_text",
    b"PK\x03\x04": "office_document",  # .docx, .odt and .pages
    b"\xd0\xcf\x11\xe0": "office_document",  # .doc
}
# How the parsers' own messages start, and the cure for each.
_JSON_CURES = {
    "Expected b'comma'": "comma",
    "Expected b'colon'": "colon",
    "Expected b'IdentifierStart'": "quote_key",
    "Unclosed b'string'": "close_quote",
    "Unclosed b'NumericLiteral'": "json_value",
    "Unclosed": "ends_early",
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
_JSON5_TOKEN = re.compile(
    rf"""(?P<comment>{JSON_COMMENT})|[{{}}]"""
    r"""|(?P<word>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|\w++)(?P<colon>\s*+:)?"""
)

# Stands for the value of a key that is given twice. `schema.read` raises it, with the key's path.
GIVEN_TWICE = Notice("given_twice")


class Json(NamedTuple):
    document: object
    well_formed: bool = True
    had_comments: bool = False


def decode(data: bytes) -> str:
    """The text without a byte-order mark, and with plain spaces and newlines."""
    for start, code in _NOT_PLAIN_TEXT.items():
        if data.startswith(start):
            raise Notice(code)
    try:
        return _plain(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        raise Notice("bad_encoding", line=before.count("\n") + 1) from error


def decode_until_fault(data: bytes) -> str:
    """What comes before the first byte that is not Unicode. No letter is guessed at."""
    return _plain(data.decode(json.detect_encoding(data), "replace").partition("\ufffd")[0])


def _plain(text: str) -> str:
    # No-break spaces come along when text is pasted from a web page.
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\u00a0", " ")
    return re.sub(r"\r\r?\n|\r", "\n", text)


def with_plain_keys(value: Any) -> Any:
    """Word processors capitalise. A key stays as it is if its plain form is there too."""
    if isinstance(value, list):
        return list(map(with_plain_keys, value))
    if not isinstance(value, dict):
        return value
    found: dict[str, Any] = {}
    for key, inner in value.items():
        plain = as_keyword(key) or key
        found[key if plain in value or plain in found else plain] = with_plain_keys(inner)
    return found


def parse_json(text: str) -> Json:
    if not text.strip():
        raise Notice("empty")
    try:
        document = json.loads(text, object_pairs_hook=_json_object, parse_int=_json_integer)
    except json.JSONDecodeError:
        return _parse_json5(mended_json(text))
    except RecursionError:
        raise Notice("too_deep") from None
    _require_shallow(document)
    return Json(document)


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


def _parse_json5(text: str) -> Json:
    try:
        document = pyjson5.decode(text, _MOST_DEPTH)
    except pyjson5.Json5NestingTooDeep:
        raise Notice("too_deep") from None
    except pyjson5.Json5DecoderException as error:
        message = error.message or ""
        cure = _cure(message, _JSON_CURES, "json_value")
        near = re.search(r"near (\d+)", message)
        at = max(int(near[1]) - 1, 0) if near and cure != "ends_early" else len(text.rstrip())
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        raise _syntax_error("JSON", line, column, cure) from error
    tokens = list(_JSON5_TOKEN.finditer(text))
    _refuse_repeated_keys(tokens)
    return Json(document, False, any(token["comment"] for token in tokens))


def _refuse_repeated_keys(tokens: list[re.Match[str]]) -> None:
    """pyjson5 would silently keep the last value."""
    open_objects: list[set[str]] = [set()]
    for token in tokens:
        if token[0] == "{":
            open_objects.append(set())
        elif token[0] == "}":
            open_objects.pop()
        elif token["colon"]:
            if (key := token["word"].strip("\"'")) in open_objects[-1]:
                line = token.string.count("\n", 0, token.start()) + 1
                raise Notice("at_line", line=line, cause=Notice("given_twice", key=shortened(key)))
            open_objects[-1].add(key)


def parse_toml(text: str) -> dict[str, Any]:
    with suppress(Notice):
        return _strict_toml(text)
    return _strict_toml(plain_toml(text))


def plain_toml(text: str) -> str:
    """`text` with the slips in its faulty lines put right."""
    if _is_toml(text):
        return text
    lines = text.split("\n")
    return "\n".join(line if _is_toml(line) else mended_toml_line(line) for line in lines)


def _strict_toml(text: str) -> dict[str, Any]:
    # The parser's time grows with the square of the parts in a dotted key.
    if any(line.partition("#")[0].count(".") > _MOST_DEPTH for line in text.split("\n")):
        raise Notice("too_deep")
    try:
        document = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        cure = _cure(error.msg, _TOML_CURES, "setting")
        raise _syntax_error("TOML", error.lineno, error.colno, cure) from error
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


def _cure(message: str, cures: dict[str, str], otherwise: str) -> str:
    return next((cure for start, cure in cures.items() if message.startswith(start)), otherwise)


def _syntax_error(syntax: str, line: int, column: int, cure: str) -> Notice:
    return Notice("syntax", syntax=syntax, line=line, column=column, reason=Notice(f"cure.{cure}"))
