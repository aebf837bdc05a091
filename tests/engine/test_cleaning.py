import random
import unicodedata

import pytest

from game.engine.cleaning import NAME_LIMIT, clean_text


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  two \t\r\n words\u00a0", "two words"),
        (unicodedata.normalize("NFD", "hoàng hôn"), "hoàng hôn"),
        ("a\x00b\x1b\u202ec\ud800", "abc"),
        ("\u200d👩\u200d🚀\u200da\u200d🚀\u200d", "👩\u200d🚀a🚀"),
        ("\u200b\u200d\ufe0f\u00ad\u3164\u2800", ""),
        ("\u0301a", "a"),
        ("\x1b[1;32mmoss\x1b[0m", "moss"),
        ("x" + "\u0336" * 500, "x" + "\u0336" * 3),
        ("<b>{x}</b> & 🌈", "<b>{x}</b> & 🌈"),
    ],
)
def test_cleaning(typed, clean):
    assert clean_text(typed, 40) == clean


def test_the_limit_counts_composed_letters_and_leaves_no_space_at_the_end():
    assert clean_text(unicodedata.normalize("NFD", "ệ" * 9), 5) == "ệ" * 5
    assert clean_text("abcd efg", 5) == "abcd"


def test_a_last_space_stays_while_typing():
    assert clean_text(" ca  ", 40, typing=True) == "ca "


def test_clean_text_is_not_changed_by_cleaning_it_again():
    dice = random.Random(1)
    alphabet = "aeơ  \u0344\u0301\u0323\u0958\u0f73\u200b\ufb2c\u1100\u1161\u2000\U0001d160"
    for _ in range(3000):
        clean = clean_text("".join(dice.choices(alphabet, k=dice.randint(1, 20))), NAME_LIMIT)
        assert clean_text(clean, NAME_LIMIT) == clean
