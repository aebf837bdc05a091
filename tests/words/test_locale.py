import re
import unicodedata
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
import tomli

from game.engine.seats import PAWNS
from game.engine.state import Phase
from game.system.paths import ASSETS
from game.words.i18n import locale
from game.words.i18n.locale import languages, strings, translate

SOURCE = Path(__file__).parents[2] / "game"


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def general_keys(language):
    """A language may or may not have a singular of its own."""
    own = strings(language)
    return {key for key in own if not (key.endswith("_one") and key.removesuffix("_one") in own)}


def codes_raised(*classes):
    pattern = rf'\b(?:{"|".join(classes)})\(\s*"([\w.]+)"'
    texts = (file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.py"))
    return {code for text in texts for code in re.findall(pattern, text)}


def test_english_and_vietnamese_are_installed():
    assert {"en", "vi"} <= set(languages())


@pytest.mark.parametrize("language", languages())
def test_every_language_has_every_key_with_the_same_placeholders(language):
    assert general_keys(language) == general_keys("en")
    for key, text in strings(language).items():
        assert text == unicodedata.normalize("NFC", text), key
        if key in general_keys("en"):
            assert placeholders(text) == placeholders(strings("en")[key]), key
        else:
            general = placeholders(strings("en")[key.removesuffix("_one")])
            assert placeholders(text) | {"count"} == general | {"count"}, key


@pytest.mark.parametrize("language", languages())
def test_no_file_overrides_a_key_of_another(language):
    files = (ASSETS / "locales" / language).glob("*.toml")
    tables = (tomli.loads(file.read_text(encoding="utf-8-sig")) for file in files)
    counts = Counter(key for table in tables for key, _ in locale._flatten(table))
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_code_in_the_source_has_its_words():
    wanted = {f"error.{code}" for code in codes_raised("RuleError")}
    wanted |= {f"files.{code}" for code in codes_raised("Notice", "UsageError")}
    wanted |= {f"error.expected_{phase}" for phase in Phase if phase is not Phase.OVER}
    wanted |= {f"pawn.{pawn}" for pawn in PAWNS}
    assert {"error.taken", "files.too_big"} <= wanted
    assert wanted - set(strings("en")) == set()


def test_values_are_never_read_as_templates():
    assert translate("en", "error.has_left", name="{0} {name}") == "{0} {name} has left the game"


def test_a_singular_is_used_where_the_language_has_one():
    assert translate("en", "files.more_warnings", count=1) == "1 more warning is not shown"
    assert translate("en", "files.more_warnings", count=2) == "2 more warnings are not shown"
    assert translate("vi", "files.more_warnings", count=1).startswith("còn 1 ")


@pytest.mark.parametrize("language", languages())
def test_every_singular_is_found(language):
    general = general_keys(language)
    for key, text in strings(language).items():
        if key not in general:
            values = dict.fromkeys(placeholders(text), "x") | {"count": 1}
            assert translate(language, key.removesuffix("_one"), **values) == text.format(**values)


def test_a_missing_text_falls_back_to_english():
    assert translate("no-such-language", "pawn.cat") == "Cat"
