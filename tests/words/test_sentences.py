import pytest

from game.words.lexicon.reading import read


@pytest.mark.parametrize(
    ("sentence", "language", "meant"),
    [
        ("a lemon lying in the grass", "en", "lemon"),
        ("it is the one you see on a lemon", "en", "lemon"),
        ("in a word it is a frog", "en", "frog"),
        ("a frog that is very pale", "en", "very pale frog"),
        ("quả chuối trên bãi cỏ", "vi", "quả chuối"),
        ("xanh la cay toi", "vi", "xanh lá cây tối"),
    ],
)
def test_a_sentence_is_about_its_first_thing(sentence, language, meant):
    assert read(sentence, language).shades[0].lab == pytest.approx(
        read(meant, language).shades[0].lab
    )


def test_a_sentence_that_names_nothing_is_unread():
    assert read("that which we were after", "en") is None
