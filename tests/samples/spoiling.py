"""The samples, the ways people save them, and ways to spoil them."""

import re
from pathlib import Path

_FOLDER = Path(__file__).parent
RELEASE_1 = _FOLDER / "release-1.0"
RECORD = _FOLDER / "record-format-1.json"
PLAYERS = _FOLDER / "players-format-1.json"
RECORD_2 = _FOLDER / "record-format-2.json"
PLAYERS_2 = _FOLDER / "players-format-2.json"
RECORD_3 = _FOLDER / "record-format-3.json"
RELEASE_1_1 = _FOLDER / "release-1.1"
CONFIG = _FOLDER / "config-1.toml"

AS_SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-le without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16-be without a mark": lambda text: text.encode("utf-16-be"),
    "pasted from the web": lambda text: text.replace(" ", "\u00a0").encode(),
    "utf-32": lambda text: text.encode("utf-32"),
}

_ODD_VALUES = [
    *("null", "true", "-1", "3", "1.5", "1e999", "NaN", "nan", "inf", "[]", "{}", "[[]]", '""'),
    *("1979-05-27", '"\\ud800"', '"\\u0000\\n\\u001b"', '"{0}"', '"leave"', '"join"', '"H15"'),
    *("9" * 400, "9" * 5000, "0x" + "f" * 5000, "[" * 50 + "]" * 50, '"' + "ệ" * 900 + '"'),
]


def spoil(sample, dice):
    """The sample's bytes with a few values, lines or bytes changed."""
    text = sample.read_text(encoding="utf-8")
    for _ in range(dice.randint(1, 3)):
        if dice.random() < 0.6:
            token = dice.choice(list(re.finditer(r'"[^"\n]*"|\w+', text)))
            text = text[: token.start()] + dice.choice(_ODD_VALUES) + text[token.end() :]
        else:
            lines = text.split("\n")
            lines[dice.randrange(len(lines))] = dice.choice(lines)
            text = "\n".join(lines)
    data = bytearray(text.encode(dice.choice(["utf-8", "utf-8", "utf-16"])))
    if dice.random() < 0.15:
        data[dice.randrange(len(data))] = dice.randrange(256)
    if dice.random() < 0.1:
        del data[dice.randrange(len(data)) :]
    return bytes(data)


def assert_plain(notice):
    for language in ("en", "vi"):
        sentence = notice.sentence(language)
        assert sentence.isprintable()
        assert len(sentence) < 500
