import unicodedata

import pytest

from game.engine.cleaning import NAME_LIMIT
from game.people.names import distinct_name, same_name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann", " aNN "),
        ("Hòa", "Hoà"),
        ("Thúy Hòa", "THUÝ HOÀ"),
        ("Dũng", unicodedata.normalize("NFD", "Dũng")),
        ("D'Arcy", "D’Arcy"),
        ("D'Arcy", "D´Arcy"),
        ("Ｂｏ", "Bo"),
    ],
)
def test_two_spellings_of_one_name(one, other):
    assert same_name(one, other)


@pytest.mark.parametrize(("one", "other"), [("Dũng", "Dung"), ("Hòa", "Hóa"), ("Đan", "Dan")])
def test_accents_make_another_name(one, other):
    assert not same_name(one, other)


def test_a_taken_name_gets_a_roman_number_within_the_limit():
    assert distinct_name("An", ["Bo"]) == "An"
    assert distinct_name("An", ["AN", "an ii"]) == "An III"
    assert distinct_name("x" * NAME_LIMIT, ["x" * NAME_LIMIT]) == "x" * (NAME_LIMIT - 3) + " II"
