import pygame.font
import pytest

from game.engine.rules import THEMES
from game.system.paths import ASSETS
from game.words.lexicon.counterparts import counterpart, meanings, picture_of
from game.words.lexicon.entries import lexicon, lexicon_languages, lookup_key
from game.words.lexicon.grammar import grammar
from game.words.lexicon.themes import theme_keys, theme_picture
from game.words.referee.judging import judge

PICTURED = [meaning for meaning in meanings() if meaning.picture]


def test_every_picture_is_its_own_and_in_the_emoji_font():
    pictures = [meaning.picture for meaning in PICTURED]
    assert len(set(pictures)) == len(pictures) >= 250
    pygame.font.init()
    font = pygame.font.Font(ASSETS / "fonts" / "NotoEmoji-SemiBold.ttf", 20)
    missing = pygame.image.tobytes(font.render("語", True, "white"), "RGBA")
    for picture in (*pictures, *map(theme_picture, THEMES)):
        assert pygame.image.tobytes(font.render(picture, True, "white"), "RGBA") != missing, picture


@pytest.mark.parametrize("language", lexicon_languages())
def test_every_pictured_thing_is_a_legal_cue_that_finds_its_picture(language):
    for picture, words in PICTURED:
        word = words[language][0]
        assert lookup_key(word) in lexicon(language), word
        assert judge(word, language) is None, word
        assert picture_of(word, language) == picture, word


@pytest.mark.parametrize(
    ("cue", "language", "picture"),
    [
        ("Cherries!", "en", "🍒"),
        ("quả táo", "vi", "🍎"),
        ("ca chua", "en", "🍅"),
        ("envy", "en", None),
    ],
)
def test_a_cues_picture(cue, language, picture):
    assert picture_of(cue, language) == picture


@pytest.mark.parametrize(
    ("cue", "language", "other", "expected"),
    [
        ("Tomatoes", "en", "vi", "cà chua"),
        ("con ếch", "vi", "en", "frog"),
        ("ca chua", "en", "vi", "tomato"),
        ("pale lavender", "en", "vi", "oải hương nhạt"),
        ("vỏ dưa hấu", "vi", "en", "watermelon peel"),
        ("son", "vi", "en", "lipstick"),
        ("son", "en", "vi", None),
        ("pizza", "en", "vi", None),
        ("Zuzu", "en", "vi", None),
        ("lemon", "en", "de", None),
        ("?", "de", "en", None),
    ],
)
def test_a_cues_counterpart(cue, language, other, expected):
    assert counterpart(cue, language, other) == expected


@pytest.mark.parametrize("language", lexicon_languages())
def test_every_theme_has_words_and_lists_only_known_ones(language):
    for theme in THEMES:
        listed = grammar(language).themes[theme]
        assert (listed.also | listed.but_not) - lexicon(language).keys() == set()
        assert len(theme_keys(theme, language)) >= 25
