"""Reading the objects of a JSON file key by key, and writing a file with one entry a line."""

import json
from collections.abc import Collection, Iterable

from game.engine.cleaning import clean_text
from game.formats.textfile import parse_json, with_plain_keys
from game.formats.validators import OBJECT, Validator, Value, whole_number
from game.words.i18n.notices import Notice, Warnings


class JsonObject:
    """One JSON object. `path` leads its keys in messages, as in `players[1].name`."""

    def __init__(self, value: object, name: str, warnings: Warnings, *, top: bool = False) -> None:
        self.values = OBJECT.read(name, value)
        self.path = "" if top else f"{name}."
        self.warnings = warnings

    def required(self, key: str, validator: Validator[Value]) -> Value:
        if key not in self.values:
            raise Notice("missing_key", key=self.path + key)
        return validator.read(self.path + key, self.values[key])

    def optional(self, key: str, validator: Validator[Value]) -> Value | None:
        return None if self.values.get(key) is None else self.required(key, validator)

    def warn_of_others(
        self,
        known: Collection[str],
        path: str | None = None,
        *,
        of_format_2: Collection[str] = (),
        elsewhere: Collection[str] = (),
    ) -> None:
        """`elsewhere` has the paths of keys that people may put here by mistake."""
        path = path or self.path
        for key in self.values:
            if key in known:
                continue
            if key in of_format_2:
                self.warnings.add(Notice("needs_format", key=path + key, format=2))
            else:
                paths = (*(path + name for name in known), *elsewhere)
                self.warnings.add(self.warnings.unknown_key(path + key, paths))

    def warn_if_long(self, text: str | None, limit: int, path: str) -> None:
        if text and len(clean_text(text, limit + 2)) > limit:  # a cut may lose a space
            self.warnings.add(Notice("shortened", key=path, limit=limit))


def open_document(text: str, newest: int, warnings: Warnings) -> tuple[JsonObject, int]:
    """The top object of a file, and its format, which is at most `newest`."""
    document, mended, had_comments = parse_json(text)
    if not isinstance(document, dict):
        raise Notice("not_an_object")
    if had_comments:
        warnings.add(Notice("comments"))
    # In a well-formed file of format 1, "Seed" has always been an unknown key.
    if mended or document.get("format") != 1:
        document = with_plain_keys(document)
    top = JsonObject(document, "", warnings, top=True)
    number = Validator(whole_number(1, 10**9).convert, Notice("allowed.format", format=newest))
    if (version := top.required("format", number)) > newest:
        raise Notice("newer_format", format=version, known=newest)
    return top, version


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def json_list(entries: Iterable[str], on_a_line: int = 1) -> str:
    texts = list(entries)
    lines = (", ".join(texts[at : at + on_a_line]) for at in range(0, len(texts), on_a_line))
    return "[\n" + ",\n".join(f"    {line}" for line in lines) + "\n  ]"


def json_document(**parts: object) -> str:
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in parts.items()) + "\n}\n"
