"""Names in scripts other than Latin."""

import pygame
import pytest

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.tv.render import fonts, typeset


@pytest.fixture(autouse=True)
def fresh_fonts():
    pygame.font.init()
    typeset.forget()


def picture(text):
    return typeset.line(clean_text(text, NAME_LIMIT), 60, True, (255, 255, 255)).image


def ink(image):
    return pygame.image.tobytes(image.subsurface(image.get_bounding_rect()), "RGBA")


def is_drawn_at_the_right(letter, text):
    part, whole = pygame.mask.from_surface(picture(letter)), pygame.mask.from_surface(picture(text))
    (width, height), (whole_width, whole_height) = part.get_size(), whole.get_size()
    places = [
        (x, y)
        for x in range(whole_width - width - 3, whole_width - width + 4)
        for y in range(whole_height - height + 1)
    ]
    return max(whole.overlap_area(part, place) for place in places) > 0.95 * part.count()


@pytest.mark.parametrize("letter", "กກកকகకಕകકਕකကԱአა٣")
def test_a_letter_is_no_box(letter):
    assert ink(picture(letter)) != ink(picture("\U000e0fff"))
    ((font, _),) = fonts.runs(letter, 60, True)
    assert font.metrics(letter) != font.metrics("\uffff")


@pytest.mark.parametrize(("letter", "text"), [("ש", "שרה"), ("ש", "שרה כהן"), ("د", "دينا")])
def test_hebrew_and_arabic_begin_at_the_right(letter, text):
    assert is_drawn_at_the_right(letter, text)


@pytest.mark.parametrize(("letter", "text"), [("क", "कि"), ("ক", "কি"), ("க", "கெ"), ("ក", "កេ")])
def test_a_vowel_sign_that_is_typed_after_its_letter_is_drawn_before_it(letter, text):
    assert is_drawn_at_the_right(letter, text)


def test_arabic_letters_are_joined():
    assert len(pygame.mask.from_surface(picture("محمد")).connected_components(20)) == 1


def test_a_sentence_keeps_its_order_around_a_name_from_the_right():
    drawn = [run for _, run in fonts.runs("Go, שרה כהן 12 now", 60, True)]
    assert drawn == ["Go, ", "12", " ", "כהן", " ", "שרה", " now"]


@pytest.mark.parametrize("emoji", ["1️⃣", "👨‍👩‍👧", "👍🏽", "🇻🇳", "👩🏽‍🚀"])
def test_an_emoji_of_several_parts_is_one_picture(emoji):
    assert picture(emoji).width == picture("🙂").width
