"""Suggestions, Telex, the caret, and the keyboard's other uses."""

import pygame
import pytest

from game.colour.board import CLASSIC
from game.engine.seats import Level, Seat
from game.engine.state import Phase
from game.tv.scenes.overlays.keyboard import FIELD, NameKeyboard
from game.tv.scenes.round.cue_entry import SWATCH, CueKeyboard, WriteDownKeyboard
from game.words.typing.draft import Draft

VIETNAMESE = {"language": "vi"}


@pytest.fixture
def keyboard(open_tv):
    def start(settings=None, phase=Phase.FIRST_CUE, cues=None, seed=7):
        tv = open_tv("ABC", {"display.size": "640x480", **(settings or {})}, seed=seed)
        tv.play_to(phase, cues)
        tv.ui.stack.push(CueKeyboard(tv.ui, tv.session.game, Draft("", 40)))
        tv.wait()
        tv.wait()
        return tv

    return start


def press(tv, text):
    for letter in text:
        tv.type(letter)


def tap_keys(tv, text):
    tv.tap(*(f"key:{letter}" for letter in text))


def offered(tv, text=None):
    if text is not None:
        tv.scene.draft.clear()
        tv.type(text)
    return [suggestion.word for suggestion in tv.scene.suggestions]


def take(tv, word):
    tv.tap(f"suggestion:{offered(tv).index(word)}")


def test_a_vietnamese_suggestion_needs_no_marks(keyboard):
    tv = keyboard(VIETNAMESE)
    tap_keys(tv, "hoa s")
    take(tv, "hoa sim")
    tv.tap("done")
    assert tv.view.cues == ("hoa sim",)


def test_marks_that_were_typed_narrow_the_suggestions(keyboard):
    tv = keyboard(VIETNAMESE)
    assert {"dừa", "dứa"} <= set(offered(tv, "dua"))
    assert "dứa" not in offered(tv, "dừ")


def test_a_second_word_is_completed_and_a_used_cue_is_not_offered(keyboard):
    tv = keyboard(phase=Phase.SECOND_CUE, cues=iter(["lemon"]))
    assert "lemon" not in offered(tv, "lem")
    assert "lemonade" in offered(tv)
    offered(tv, "pale lave")
    take(tv, "lavender")
    assert tv.scene.draft.text == "pale lavender"


def test_nothing_illegal_or_for_adults_is_offered(keyboard):
    tv = keyboard()
    assert offered(tv, "purpl") == offered(tv, "pale lave") == offered(tv, "vodk") == []
    assert offered(tv, "cannab") == []
    assert offered(tv, "platy") == ["platypus"]


def test_games_that_differ_only_in_the_secret_offer_the_same(keyboard):
    def seen(seed):
        tv = keyboard(seed=seed)
        return tv.target, [offered(tv, letter) for letter in "abcdefghijklmnoprstw"]

    (target, words), (other_target, other_words) = seen(1), seen(2)
    assert target != other_target
    assert all(words)
    assert words == other_words


def test_a_double_tap_takes_one_suggestion(keyboard):
    tv = keyboard(VIETNAMESE)
    first = offered(tv, "ba")[0]
    spot = tv.centre_of("suggestion:0")
    tv.tap_at(spot, then_wait=0.1)
    assert "suggestion:0" in tv.buttons
    tv.tap_at(spot)
    assert tv.scene.draft.text == first


@pytest.mark.parametrize("write", [press, tap_keys])
def test_telex_works_until_it_is_switched_off(keyboard, write):
    tv = keyboard(VIETNAMESE)
    write(tv, "cas hooif")
    assert tv.scene.draft.text == "cá hồi"
    tv.tap("clear", "telex")
    write(tv, "cas")
    assert tv.scene.draft.text == "cas"


def test_telex_is_off_at_an_english_table(keyboard):
    tv = keyboard()
    press(tv, "moon")
    assert tv.scene.draft.text == "moon"


def test_an_english_word_that_telex_changed_is_offered_back(keyboard):
    tv = keyboard(VIETNAMESE)
    press(tv, "moon")
    assert tv.scene.draft.text == "môn"
    take(tv, "moon")
    assert tv.scene.draft.text == "moon"


def test_telex_leaves_the_marks_to_an_input_method(keyboard):
    tv = keyboard(VIETNAMESE)
    press(tv, "ca")
    tv.key(pygame.K_BACKSPACE)
    press(tv, "á mas")
    assert tv.scene.draft.text == "cá mas"


@pytest.mark.parametrize("settings", [{}, VIETNAMESE])
def test_an_input_method_may_send_marks_separately(keyboard, settings):
    tv = keyboard(settings)
    tv.type("b")
    tv.type("a\u0309")
    tv.key(pygame.K_BACKSPACE)
    tv.key(pygame.K_BACKSPACE)
    tv.type("a\u0301")
    assert tv.scene.draft.text == "bá"


def test_the_caret_moves(keyboard):
    tv = keyboard()
    press(tv, "lemn")
    tv.key(pygame.K_LEFT)
    press(tv, "o")
    assert tv.scene.draft.text == "lemon"
    tv.key(pygame.K_HOME)
    tv.key(pygame.K_DELETE)
    press(tv, "d")
    tv.key(pygame.K_END)
    press(tv, "s")
    assert tv.scene.draft.text == "demons"
    tv.tap_at((FIELD.left + 40 + tv.app.controls.canvas.measure("de", 64, True), FIELD.centery))
    tv.tap("key:-", "caret:right", "erase")
    assert tv.scene.draft.text == "de-ons"


def test_arrows_reach_the_keys_from_a_remote_and_after_up(keyboard):
    tv = keyboard()
    tap_keys(tv, "ab")
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_RETURN):
        tv.key(key)
    assert tv.scene.draft.text == "a"
    press(tv, "bc")
    for key in (pygame.K_UP, pygame.K_LEFT, pygame.K_RETURN):
        tv.key(key)
    assert tv.scene.draft.text == "ab"


def test_paste_works_on_a_russian_layout(keyboard, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "lemon")
    tv = keyboard()
    tv.post(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=pygame.KMOD_LCTRL)
    tv.type("м")
    assert tv.scene.draft.text == "lemon"
    tv.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    tv.type("@")
    assert tv.scene.draft.text == "lemon@"


def test_somebody_alone_with_computers_types_beside_their_colour_among_greys(open_tv):
    tv = open_tv(["A", *[Seat(computer=Level.EASY)] * 2], {"display.size": "640x480"})
    tv.pick()
    tv.tap("type")
    tv.wait(30)
    swatch = pygame.Rect(tv.app.layout.box(SWATCH))
    assert tv.window.get_at(swatch.center)[:3] == CLASSIC.colours[tv.target]
    spots = ((x, y) for x in range(0, 640, 7) for y in range(0, 480, 7))
    around = (tv.window.get_at(spot) for spot in spots if not swatch.collidepoint(spot))
    assert all(colour.r == colour.g == colour.b for colour in around)


def test_a_long_cues_title_counts_no_words(keyboard):
    assert "word" not in keyboard({"rules.long_cues": True}).scene.title


def test_both_spoken_cues_can_be_written_down_at_the_reveal(open_tv):
    tv = open_tv("ABC")
    tv.play_to(Phase.SCORED)
    tv.ui.stack.push(WriteDownKeyboard(tv.ui, tv.session.game))
    for text in ("lemon", "ripe lemon"):
        tv.wait()
        tv.wait()
        tv.type(text)
        tv.key(pygame.K_RETURN)
    assert tv.view.history[-1].cues == ("lemon", "ripe lemon")


def test_names_are_typed_one_after_another(open_tv):
    tv, names = open_tv(settings=VIETNAMESE), []

    def ask():
        tv.ui.stack.push(
            NameKeyboard(tv.ui, "", names.append, pawn="star", regulars=["Bà Nội"], on_next=ask)
        )

    ask()
    tv.wait()
    take(tv, "Bà Nội")
    tv.tap("next")
    tap_keys(tv, "h")
    take(tv, "Hương")
    tv.tap("next", "done")
    assert names == ["Bà Nội", "Hương"]
    assert len(tv.ui.stack.scenes) == 1
