import unicodedata

import pygame
import pytest

from game.engine.state import Phase
from game.tv.render import typeset

AWKWARD = {
    "a&b": "a&b",
    "<b>x</b>": "<b>x</b>",
    "pygame-gui.OK": "pygame-gui.OK",
    "{0}": "{0}",
    "{name}%s": "{name}%s",
    "a\0b": "ab",
    "\u200bx\u0301\u200d": "x\u0301",
    "🙂": "🙂",
    "王芳": "王芳",
    "W" * 10_000: "W" * 16,
    unicodedata.normalize("NFD", "Nguyễn Thị Hương"): "Nguyễn Thị Hương",
}


@pytest.fixture
def naming(open_tv):
    tv = open_tv()
    tv.tap("player:star", "rename")
    return tv


@pytest.fixture
def cueing(open_tv):
    tv = open_tv("ABC")
    tv.play_to(Phase.FIRST_CUE)
    tv.tap("type")
    return tv


@pytest.mark.parametrize(("typed", "shown"), AWKWARD.items(), ids=range(len(AWKWARD)))
def test_awkward_text_is_shown_as_a_name_and_as_a_cue(open_tv, typed, shown):
    tv = open_tv(["A", typed, "C"], {"rules.referee": False})
    tv.play_to(Phase.FIRST_CUE)
    tv.give_cue(typed.replace("\0", ""))
    lines = [line.text for line in tv.app.controls.canvas.written]
    assert shown in lines
    assert sum(line.startswith(shown) for line in lines) == 2  # whose turn it is, and the cue
    tv.play_to(Phase.SCORED)
    tv.tap("pause", "end", "yes", "rounds")
    assert f"“{shown}" in tv.text


def test_an_emoji_is_drawn_as_itself(naming):
    pictures = {
        pygame.image.tobytes(typeset.line(text, 40, True, (255, 255, 255)).image, "RGBA")
        for text in ("🙂", "🍋", "王", "\U000e0fff")
    }
    assert len(pictures) == 4


def test_an_invisible_name_cannot_be_entered(naming):
    naming.type("\u200b")
    assert "done" not in naming.buttons
    assert naming.session.seats[0].given_name == ""


def test_pasted_text_is_cleaned_and_the_limit_explained(naming, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "a\0b\n" + "c" * 10_000)
    naming.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL)
    naming.frame()
    assert naming.scene.draft.text == "ab " + "c" * 13
    assert "room for 16 characters" in naming.text


def test_the_screens_keys_write_a_vietnamese_name(naming):
    def keys(letters):
        return [f"key:{letter}" for letter in letters]

    assert "key:ê" not in naming.buttons
    naming.tap("marks", *keys("nguyên"), "tone:ã", *keys(" thi"), "tone:ạ", *keys(" hương"), "done")
    assert naming.session.lobby.seats[0].name == "Nguyễn Thị Hương"


def test_the_screens_keys_write_every_vietnamese_letter(cueing):
    written = set()
    cueing.tap("marks")
    for shift in ([], ["shift"]):
        for vowel in "aăâeêioôơuưy":
            for key in (*shift, f"key:{vowel}", *(f"tone:{tone}" for tone in "áàảãạ"), "erase"):
                cueing.tap_at(cueing.centre_of(key), then_wait=0)
                written.add(cueing.scene.draft.text)
        cueing.tap(*shift, "key:đ")
        written.add(cueing.scene.draft.text)
        cueing.tap("clear")
    assert len([letter for letter in written if not letter.isascii()]) == 134


def test_composition_is_shown_until_it_is_committed(cueing):
    cueing.type("hà ")
    cueing.post(pygame.TEXTEDITING, text="nôi", start=3, length=0)
    cueing.key(pygame.K_BACKSPACE)
    assert "hà nôi" in cueing.text
    cueing.type("nội")
    assert cueing.scene.draft.text == "hà nội"


@pytest.mark.parametrize("filler", ["", "\u200b", "\u202f"])
def test_tools_that_send_backspaces_and_a_replacement(cueing, filler):
    def replace(count, text):
        cueing.post(pygame.TEXTINPUT, text=filler)
        for _ in range(count + len(filler)):
            cueing.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
        cueing.post(pygame.TEXTINPUT, text=text)

    cueing.post(pygame.TEXTINPUT, text="ha")
    replace(1, "à")
    cueing.post(pygame.TEXTINPUT, text=" no")
    replace(1, "ôi")
    replace(2, "ội")
    cueing.key(pygame.K_RETURN)
    assert cueing.view.cues == ("hà nội",)


def test_equal_names_are_told_apart(naming):
    naming.type("Heart")
    naming.tap("done", "done")
    tiles = [line.text for line in naming.app.controls.canvas.written if "Heart" in line.text]
    assert len(set(tiles)) == 2


def test_the_giver_can_change_a_cue_that_the_referee_objects_to(cueing):
    cueing.type("reddish")
    cueing.tap("done")
    assert cueing.view.cues == ()
    assert "“reddish”" in cueing.text
    cueing.tap("clear")
    cueing.type("lavender")
    cueing.tap("done")
    assert cueing.view.cues == ("lavender",)


def test_the_table_can_allow_a_cue_with_one_tap(cueing):
    cueing.type("reddish")
    cueing.tap("done", "allow")
    assert cueing.view.cues == ("reddish",)


def test_the_referee_remembers_earlier_rounds(cueing):
    cueing.type("lemon")
    cueing.tap("done")
    cueing.play_until(lambda: cueing.view.giver == 1 and cueing.view.phase is Phase.FIRST_CUE)
    cueing.tap("type")
    cueing.type("Lemon")
    cueing.tap("done")
    assert "allow" in cueing.buttons


def test_a_half_typed_cue_survives_a_peek(cueing):
    cueing.type("laven")
    cueing.tap("back", "peek", "show", "confirm", "type")
    assert cueing.scene.draft.text == "laven"


def test_typing_on_the_cue_screen_opens_the_keyboard(cueing):
    cueing.tap("back")
    for letter in "lemon":
        cueing.post(pygame.TEXTINPUT, text=letter)
    cueing.wait()
    cueing.key(pygame.K_RETURN)
    assert cueing.view.cues == ("lemon",)


def test_a_refused_cue_can_be_erased_at_speed(cueing):
    cueing.type("reddish")
    cueing.tap("done")
    for _ in range(4):
        cueing.tap_at(cueing.centre_of("erase"), then_wait=0.1)
    assert cueing.scene.draft.text == "red"


def test_text_that_is_being_composed_is_kept_for_the_screens_keys(cueing):
    cueing.post(pygame.TEXTEDITING, text="nội", start=3, length=0)
    cueing.tap("erase", "key:p")
    assert cueing.scene.draft.text == "nộp"
