"""What editors and habit do to JSON and TOML, where only one thing can be meant.

These are the slips that no library reads. JSON5 already allows comments, trailing commas and bare
keys, and pydantic reads "7" as a number and "yes" as a switch. Every line keeps its number.
"""

import json
import re
import unicodedata
from collections.abc import Callable

_DASH = "[\u2010-\u2015\u2212]"
_DOUBLE = '"\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033'
_SINGLE = "'\u2018\u2019\u201a\u201b\u2032"
_QUOTES = _DOUBLE + _SINGLE
_INSIDE = r'(?:[^"\\\n]|\\.)'
_THEN_JSON = r"(?=[ \t]*+(?:[,:}\]\n#]|/[/*]|\Z))"
_OTHER_COMMENT = r"(?:;(?!\s*+[\w.]++\s*+=)|//)"  # but a second setting may follow a semicolon
_THEN_TOML = rf"\s*+(?:[,;]?\s*+$|#|{_OTHER_COMMENT})"
JSON_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"


def _json_string(quoted: str) -> str:
    """The string in straight quotes. A backslash that starts no escape stands for itself."""
    escape_or_backslash = r"""(\\["'\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\"""
    return '"' + re.sub(escape_or_backslash, lambda found: found[1] or r"\\", quoted[1:-1]) + '"'


def _toml_value(found: re.Match[str]) -> str:
    key, text, rest = found[1], found[2], found[3]
    is_plain = re.fullmatch(r"(?i)true|false|0|-?[1-9][0-9]{0,9}", text)
    return key + (text.lower() if is_plain else json.dumps(text, ensure_ascii=False)) + rest


# One pass over the text. At each place the first pattern that fits is used, and `str` keeps it.
_IN_JSON: dict[str, Callable[[str], str]] = {
    f'"{_INSIDE}*+"{_THEN_JSON}': _json_string,
    f"[{_DOUBLE}]{_INSIDE}*?[{_DOUBLE}]{_THEN_JSON}": _json_string,  # curly quotes
    f"[{_SINGLE}]{_INSIDE}*?[{_SINGLE}]{_THEN_JSON}": _json_string,
    rf"[{_QUOTES}][^\n]*+|{JSON_COMMENT}": str,
    r"#[^\n]*+": "//{}".format,
    r"(?m:^```\w*$)": lambda _: "",  # the fence around text that was copied from a chat
    r"(?i:\b(?:true|false|null|none)\b)": lambda word: word.lower().replace("none", "null"),
    r"(?i:\b(?:yes|no|on|off)\b)": '"{}"'.format,
    r"(?<![\w.])0+(?=[0-9])": lambda _: "",
    _DASH: lambda _: "-",
    "\u200b": lambda _: " ",
}
# Each in turn, on a line that does not parse as it stands.
_IN_TOML: dict[str, str | Callable[[re.Match[str]], str]] = {
    "[\u200b\ufeff]": "",
    r"^(?=\s*+(?:;|//|```))": "# ",
    r"^(\s*+)([a-zA-Z]++) ([a-zA-Z]++)(?=\s*+[=:])": r"\1\2_\3",  # free pick = true
    r"^(\s*+[\w.-]++\s*+):": r"\1=",
    rf"^([^=#]++=\s*+)[{_QUOTES}]([^{_QUOTES}]*+)[{_QUOTES}](.*)": _toml_value,
    rf"^([^=#]++=\s*+)([^#;={_QUOTES}\[{{]*?[^\s#;={_QUOTES}\[{{])((?<!:){_THEN_TOML}.*)": (
        _toml_value  # no quotes
    ),
    r'^((?:"[^"]*+"|[^"#;/])*?)[,;]\s*+$': r"\1",
    rf'^((?:"[^"]*+"|[^"#;/])*+){_OTHER_COMMENT}': r"\1#",  # a comment after a value
}
_SYNONYMS = {
    **dict.fromkeys(("enabled", "có", "bật"), "on"),
    **dict.fromkeys(("disabled", "không", "tắt"), "off"),
    **dict.fromkeys(("english", "tiếng_anh"), "en"),
    **dict.fromkeys(("vietnamese", "tiếng_việt", "vn"), "vi"),
    "color_help": "colour_help",
    "co_op": "coop",
    "full_screen": "fullscreen",
}
_SECONDS_IN = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds", "giây"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "phút"), 60),
}
_LONGEST_WORD = 100
_LONGEST_SETTING = 1000


def mended_json(text: str) -> str:
    mends = list(_IN_JSON.values())
    any_slip = "|".join(f"({pattern})" for pattern in _IN_JSON)
    return re.sub(any_slip, lambda found: mends[(found.lastindex or 0) - 1](found[0]), text)


def mended_toml_line(line: str) -> str:
    if len(line) <= _LONGEST_SETTING:
        for pattern, mend in _IN_TOML.items():
            line = re.sub(pattern, mend, line)
    return line


def with_plain_dashes(text: str) -> str:
    return re.sub(_DASH, "-", text)


def as_word(value: object) -> str:
    """A short text in lower case and ordinary letters, or "" for any other value."""
    if not isinstance(value, str) or len(value) > _LONGEST_WORD:
        return ""
    # On a Mac two spaces type a full stop.
    return with_plain_dashes(unicodedata.normalize("NFKC", value)).strip().lower().removesuffix(".")


def as_keyword(value: object) -> str:
    """A key or a choice as the game spells it: "At once" is at_once."""
    word = re.sub("[ -]", "_", as_word(value))
    return _SYNONYMS.get(word, word)


def without_percent(value: object) -> object:
    return as_word(value).removesuffix("%").strip() or value


def as_seconds(value: object) -> object:
    """A time such as 30s, 2 min or 1:30 as a number, and "off" as 0."""
    word = as_word(value)
    if value is False or as_keyword(value) in ("off", "no", "none", "false"):
        return 0
    if (found := re.fullmatch(r"([0-9]+) *(\w+)", word)) and found[2] in _SECONDS_IN:
        return int(found[1]) * _SECONDS_IN[found[2]]
    found = re.fullmatch(r"([0-9]+):([0-5][0-9])", word)
    return int(found[1]) * 60 + int(found[2]) if found else value
