import pytest

from game.words.lexicon.entries import lexicon
from game.words.spelling import fold
from game.words.typing.tones import tone_of, with_tone
from game.words.typing.vocabulary import informed_telex

LETTERS = dict(zip("ăâđêôơư", ["aw", "aa", "dd", "ee", "oo", "ow", "uw"], strict=True))
TONES = {"": "", **dict(zip("\u0301\u0300\u0309\u0303\u0323", "sfrxj", strict=True))}


@pytest.mark.parametrize(
    "pair",
    [
        *("hooif hồi", "Nguyeenx Nguyễn", "Nguyenxe Nguyễn", "DDAAU ĐÂU", "toans toán", "tw tư"),
        *("huowng hương", "huwowng hương", "huongw hương", "thuowr thuở", "thuowng thương"),
        *("quowr quở", "giuwax giữa", "gif gì", "cuwus cứu", "ngoeos ngoéo", "dduowcj được"),
        *("hoasf hoà", "hoasz hoa", "Maxx Max", "xooong xoong", "ww w", "russt rust"),
    ],
)
def test_keys_make_the_syllable(pair):
    keys, word = pair.split()
    assert informed_telex().spell("", keys) == word


@pytest.mark.parametrize(
    "word",
    ["grass", "moss", "rose", "coffee", "banana", "window", "mars", "terracotta", "Wendy", "pizza"],
)
def test_english_stays_as_it_was_typed(word):
    assert informed_telex().spell("", word) == word


def test_every_syllable_of_the_lexicon_can_be_written():
    words = lexicon("vi")
    syllables = {part for key in words for part in words[key].word.split() if not part.isascii()}
    assert len(syllables) > 1000

    def written(syllable):
        letters = "".join(LETTERS.get(letter, letter) for letter in with_tone(syllable, ""))
        return informed_telex().spell("", letters + TONES[tone_of(syllable)])

    # A plain "oo" needs a tone key, as Telex would make "ô" of it.
    regular = (one for one in syllables if "oo" not in with_tone(one, ""))
    assert [one for one in regular if fold(written(one)) != fold(one)] == []
