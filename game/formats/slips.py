"""Puts right what editors and habit do to JSON and TOML, where only one thing can be meant.

It is only used on text that does not parse as it stands. Every line keeps its number.
"""

import json
import re

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_DOUBLE = '"\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033'
_SINGLE = "'\u2018\u2019\u201a\u201b\u2032"
_COMMENT = r"//[^\n]*+|#[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_THEN_JSON = r"(?=[ \t]*+(?:[,:}\]\n#]|/[/*]|\Z))"
_STRAIGHT = r'"(?:[^"\\\n]|\\.)*+"'
# The patterns are compiled on first use, which most starts never come to.
_JSON_PART = rf"""(?x)
    {_STRAIGHT}{_THEN_JSON}
    | (?P<quoted>[{_DOUBLE}](?:[^"\\\n]|\\.)*?[{_DOUBLE}]{_THEN_JSON}
               | [{_SINGLE}](?:[^"\\\n]|\\.)*?[{_SINGLE}]{_THEN_JSON})
    | [{_DOUBLE}{_SINGLE}][^\n]*+
    | (?P<comment>{_COMMENT.replace("#", "[#]")})
    | (?P<word>\b(?i:true|false|null|none)\b)
    | (?P<dash>[{DASHES}])
    | (?P<space>[^\S\n]|[\u200b\ufeff])"""
_CODE_FENCE = r"(?m)^```\w*$"  # comes along when text is copied from a chat or a manual
_LAST_COMMA = r'"(?:[^"\\\n]|\\.)*+"?|(?P<comma>,)(?=\s*+[}\]])'
_TOML_SETTING = r"(\s*+[\w.-]++)(\s*+)[=:](\s*+)(.*)"
_TOML_QUOTED = rf"[{_DOUBLE}{_SINGLE}]([^{_DOUBLE}{_SINGLE}]*+)[{_DOUBLE}{_SINGLE}](.*)"
_TOML_BARE = rf"([^#={_DOUBLE}{_SINGLE}\[{{]*+)(#.*)?"


def _plain_json_part(found: re.Match[str]) -> str:
    part = found[0]
    match found.lastgroup:
        case "quoted":
            return f'"{part[1:-1]}"'
        case "comment" | "space":
            return re.sub(".", " ", part)
        case "word":
            return part.lower().replace("none", "null")
        case "dash":
            return "-"
    return part


def mended_json(text: str) -> tuple[str, bool]:
    """The text, with every column in its place, and whether it had comments."""
    text = re.sub(_CODE_FENCE, "", text)
    had_comments = any(found["comment"] for found in re.finditer(_JSON_PART, text))
    text = re.sub(_JSON_PART, _plain_json_part, text)
    return re.sub(
        _LAST_COMMA, lambda found: " " if found["comma"] else found[0], text
    ), had_comments


def mended_toml_line(line: str) -> str:
    line = line.replace("\u200b", "").replace("\ufeff", "")
    if line.lstrip().startswith((";", "//", "```")):
        return f"# {line}"
    if not (setting := re.fullmatch(_TOML_SETTING, line)):
        return line
    key, before, after, value = setting.groups()
    if quoted := re.fullmatch(_TOML_QUOTED, value):
        value = json.dumps(quoted[1], ensure_ascii=False) + quoted[2]
    elif (bare := re.fullmatch(_TOML_BARE, value)) and (word := bare[1].strip()):
        is_plain = word.lower() in ("true", "false") or re.fullmatch(r"0|-?[1-9][0-9]{0,9}", word)
        plain = word.lower() if is_plain else json.dumps(word, ensure_ascii=False)
        value = value.replace(word, plain, 1)
    return f"{key}{before}={after}{value}"
