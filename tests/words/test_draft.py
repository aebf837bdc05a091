import pytest

from game.words.typing.draft import Draft

ACUTE, GRAVE, HOOK, DOT = "\u0301", "\u0300", "\u0309", "\u0323"


@pytest.mark.parametrize(
    ("typed", "tone", "toned"),
    [
        ("chuôi", ACUTE, "chuối"),
        ("hoang", GRAVE, "hoàng"),
        ("hoa", GRAVE, "hoà"),
        ("mua", GRAVE, "mùa"),
        ("qua", HOOK, "quả"),
        ("gia", ACUTE, "giá"),
        ("gi", GRAVE, "gì"),
        ("xoai", GRAVE, "xoài"),
        ("rươu", DOT, "rượu"),
        ("cà PHÊ", ACUTE, "cà PHẾ"),
        ("má", GRAVE, "mà"),
        ("má", ACUTE, "ma"),
        ("cà ph", ACUTE, "cà ph"),
        ("", ACUTE, ""),
    ],
)
def test_a_tone_goes_where_vietnamese_spelling_puts_it(typed, tone, toned):
    draft = Draft(typed, 40)
    draft.set_tone(tone)
    assert draft.text == toned


def test_a_mark_still_fits_on_the_last_letter_of_a_full_field():
    draft = Draft("abca", 4)
    draft.add(ACUTE)
    assert (draft.text, draft.overflowed) == ("abcá", False)
    draft.add("x")
    draft.erase()
    assert draft.text == "abc"


def test_a_full_field_keeps_what_follows_the_caret():
    draft = Draft("abcd", 5)
    draft.place_caret(1)
    draft.add("xyz")
    assert (draft.text, draft.overflowed) == ("axbcd", True)


def test_the_caret_does_not_part_a_mark_from_its_letter():
    draft = Draft(f"ax{ACUTE}", 40)
    draft.move_caret(-1)
    assert draft.before_caret == "a"
    draft.move_caret(1)
    assert draft.after_caret == ""


def test_a_tone_goes_on_the_word_before_the_caret():
    draft = Draft("ca hồi", 40)
    draft.place_caret(2)
    draft.set_tone(ACUTE)
    assert draft.text == "cá hồi"
