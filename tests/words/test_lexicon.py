import unicodedata

import pytest

from game.colour.oklab import from_hex, oklab
from game.words.lexicon.entries import (
    LEXICONS,
    Lexicon,
    entry_lines,
    lexicon,
    lexicon_languages,
    lookup_key,
    parse_entry,
)
from game.words.lexicon.grammar import grammar
from game.words.lexicon.parts import PartTable, parse_parts
from tools.measure.computer import labelled_words


@pytest.mark.parametrize("language", lexicon_languages())
def test_every_shipped_line_is_well_formed(language):
    folder = LEXICONS / language
    for file in (*folder.glob("*.txt"), *folder.glob("fallback/*.txt")):
        for line in entry_lines(file):
            entry = parse_entry(line)
            assert entry.word == unicodedata.normalize("NFC", entry.word.lower()), line
            assert entry.familiarity in (0, 1, 2), line
            assert all(2 <= shade.spread <= 20 for shade in entry.shades), line


@pytest.mark.parametrize(("language", "least"), [("en", 4000), ("vi", 2000)])
def test_the_lexicons_are_broad(language, least):
    assert labelled_words(language) >= least


@pytest.mark.parametrize("language", lexicon_languages())
def test_the_words_that_take_a_modifier_are_familiar(language):
    words = lexicon(language)
    assert [key for key in grammar(language).shade_words if not words[key].familiarity] == []


@pytest.mark.parametrize("language", lexicon_languages())
def test_every_part_is_named_by_a_carrier_and_has_a_known_colour(language):
    carriers = [
        each for tongue in lexicon_languages() for each in grammar(tongue).carriers.values()
    ]
    named = {part for carrier in carriers for part in carrier.parts}
    for file in (LEXICONS / language).glob("parts/*.txt"):
        for line in entry_lines(file):
            parts = parse_parts(line.partition(";")[2])
            assert parts.keys() <= named, line
            assert all(key in lexicon(language) for keys in parts.values() for key in keys), line


@pytest.mark.parametrize("language", lexicon_languages())
def test_every_carrier_has_one_of_the_three_defaults(language):
    defaults = {carrier.otherwise for carrier in grammar(language).carriers.values()}
    assert defaults <= {"owner", "own", "neither"}


def test_the_rows_of_a_thing_are_merged_and_the_first_fitting_part_wins(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "a.txt").write_text("red; 0; #ff0000 4\nblue; 0; #0000ff 4\n")
    (tmp_path / "parts" / "a.txt").write_text("elf, imp; hat top: red\nelf; shoe hat: blue/red\n")
    words = Lexicon(tmp_path)
    table = PartTable(tmp_path / "parts", words)
    assert table.colour("elf", ("cape", "hat", "shoe")) == words["red"].shades
    assert [shade.share for shade in table.colour("elf", ("shoe",))] == pytest.approx([0.75, 0.25])
    assert table.colour("imp", ("shoe",)) == ()
    assert table.thing("imp").shades == words["red"].shades


def test_an_entry_has_its_commonest_colour_first():
    entry = parse_entry("apple; 2; #8cc63a 6 30; #d0202a 5 70")
    assert (entry.word, entry.familiarity) == ("apple", 2)
    assert entry.shades[0] == (oklab(from_hex("#d0202a")), 5, pytest.approx(0.7))


@pytest.mark.parametrize(
    "line", ["pea", "pea; 1", "pea; x; #00ff00 4", "pea; 1; #00ff 4", "pea; 1; #00ff00 0"]
)
def test_a_bad_line_is_refused(line):
    with pytest.raises(ValueError):
        parse_entry(line)


def test_files_are_merged_and_outrank_the_fallback(tmp_path):
    (tmp_path / "fallback").mkdir()
    (tmp_path / "a.txt").write_text("# Topic.\n\nice cream; 0; #ff0000 4\n")
    (tmp_path / "b.txt").write_text("ice-cream; 2; #0000ff 4\n")
    (tmp_path / "fallback" / "c.txt").write_text("icecream; 0; #00ff00 4\npea; 0; #00ff00 4\n")
    words = Lexicon(tmp_path)
    assert sorted(words) == ["icecream", "pea"]
    assert words["icecream"].familiarity == 2
    assert {(shade.lab, shade.share) for shade in words["icecream"].shades} == {
        (oklab((255, 0, 0)), 0.5),
        (oklab((0, 0, 255)), 0.5),
    }


def test_keys_ignore_case_spacing_and_tone_placement_but_not_marks():
    assert lookup_key("Ice Cream") == lookup_key("ice-cream")
    assert lookup_key("hòa bình") == lookup_key("Hoà bình")
    assert lookup_key("dừa") != lookup_key("dứa")
