from itertools import cycle

import pygame
import pytest

from game.engine.moves import Cue
from game.engine.seats import Level
from game.engine.squares import Square
from game.engine.state import Phase
from game.formats.records import read_record
from game.tv.parts.side import square_name
from game.tv.scenes.round.results import ResultsScene
from game.tv.scenes.round.tie import TieScene
from game.words.referee.judging import judge
from tests.drivers.seats import seat_for

pytestmark = pytest.mark.usefixtures("unpainted")


def far_away(view, target):
    return Square((target.row + 8) % 16, len(view.pawns))


def bullseye_for(seat):
    return lambda view, target: (
        target if view.turn == seat and len(view.cues) == 1 else far_away(view, target)
    )


def test_the_first_card_is_a_tap_from_the_menu(open_tv):
    tv = open_tv()
    tv.start_game("heart")
    tv.tap("show")
    assert tv.view.giver == 1
    assert all(square_name(square) in tv.text for square in tv.session.game.table.view(1).card)


@pytest.mark.parametrize(("device", "players", "rounds"), [("mouse", 3, 6), ("touch", 7, 7)])
def test_a_game_from_the_menu_to_the_winner(open_tv, tmp_path, device, players, rounds):
    tv = open_tv(device=device)
    tv.add(*["person"] * (players - 3))
    tv.start_game("star")
    tv.play_out(bullseye_for(2))
    assert len(tv.view.history) == rounds
    assert tv.view.standings.winners == (2,)
    tv.wait(8)
    assert "Moon wins!" in tv.text
    (kept,) = (tmp_path / "games").glob("*.json")
    assert read_record(kept.read_text(encoding="utf-8")).view() == tv.session.game.table.view()


@pytest.mark.parametrize("device", ["mouse", "touch"])
@pytest.mark.parametrize(
    ("size", "margin"),
    [("1024x768", 5), ("1280x720", 0), ("1920x1080", 5), ("2560x1080", 0), ("3840x2160", 0)],
)
def test_taps_reach_the_corners_of_the_board_at_every_size(open_tv, size, margin, device):
    tv = open_tv("ABC", {"display.size": size, "display.margin": margin}, device=device)
    corners = [Square(0, 0), Square(0, 29), Square(15, 0), Square(15, 29)]
    tv.play_until(lambda: tv.view.history, lambda view, _: corners[len(view.pawns)])
    assert [scored.pawn.square for scored in tv.view.history[0].pawns] == corners


def test_a_tie_is_announced_and_played_off_by_touch(open_tv):
    tv = open_tv("ABC", {"rules.free_pick": True}, device="touch")
    tv.play_until(lambda: isinstance(tv.scene, TieScene), far_away)
    assert len(tv.view.history) == 6
    assert "It's a tie!" in tv.text
    tv.play_out(bullseye_for(1))
    assert (tv.view.scores, tv.view.standings.winners) == ((2, 3, 0), (1,))


def test_a_rematch_keeps_the_people_and_deals_on(open_tv):
    tv = open_tv("ABC", {"rules.cues_ahead": False})
    deck = tv.session.game.table.setup.deck
    tv.play_until(lambda: tv.view.round_number == 2)
    tv.tap("pause", "end", "yes", "again")
    assert [player.name for player in tv.view.seats] == ["A", "B", "C"]
    assert tv.view.scores == (0, 0, 0)
    assert tv.session.game.table.view(1).card == deck[2]


@pytest.mark.parametrize(
    ("language", "cues"),
    [("en", ["lemon", "ripe banana", "sky", "deep ocean"]), ("vi", ["gấc", "cà chua", "nghệ"])],
)
def test_one_person_against_two_computers(open_tv, language, cues):
    players = ["A", seat_for("B", computer=Level.EASY), seat_for("C", computer=Level.HARD)]
    tv = open_tv(players, {"language": language})
    tv.play_to(Phase.FIRST_CUE)
    assert "said" not in tv.buttons
    tv.play_out(cues=cycle(cues))
    given = [move for move in tv.session.game.table.moves if isinstance(move, Cue) and move.seat]
    assert len(given) >= 4
    assert not any(judge(move.text, language, second=True) for move in given)
    assert len(tv.view.standings.winners) == 1


REMOTE = {
    "ok": pygame.K_RETURN,
    "back": pygame.K_ESCAPE,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
}
PAD = {
    "ok": pygame.CONTROLLER_BUTTON_A,
    "back": pygame.CONTROLLER_BUTTON_B,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
}
HAT = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


def by_remote(tv, name):
    tv.key(REMOTE[name])


def by_gamepad(tv, name):
    tv.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=PAD[name])
    tv.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=PAD[name])
    tv.wait()


def by_joystick(tv, name):
    if name in HAT:
        tv.post(pygame.JOYHATMOTION, instance_id=0, hat=0, value=HAT[name])
        tv.post(pygame.JOYHATMOTION, instance_id=0, hat=0, value=(0, 0))
    else:
        tv.post(pygame.JOYBUTTONDOWN, instance_id=0, button=int(name == "back"))
    tv.wait()


def steer(tv, press, goal):
    while (here := tv.scene.chooser.square) != goal:
        if here is None or here.row < goal.row:
            press(tv, "down")
        elif here.row > goal.row:
            press(tv, "up")
        else:
            press(tv, "left" if here.column > goal.column else "right")


@pytest.mark.parametrize("press", [by_remote, by_gamepad, by_joystick])
def test_a_whole_game_without_a_pointer(open_tv, press):
    tv = open_tv(settings={"display.size": "640x480"})
    for name in ("ok", "ok", "ok", "back"):
        press(tv, name)
    assert "Paused" in tv.text
    for _ in range(400):
        if isinstance(tv.scene, ResultsScene):
            break
        if tv.app.controls.canvas.drag_area:
            aimed = tv.view.round_number == 1 and not tv.view.pawns
            steer(
                tv,
                press,
                tv.target
                if aimed
                else far_away(tv.view, tv.target)._replace(column=12 + len(tv.view.pawns)),
            )
            press(tv, "ok")
        press(tv, "ok")
    assert sorted(tv.view.scores) == [0, 2, 3]
    assert tv.view.phase is Phase.OVER
