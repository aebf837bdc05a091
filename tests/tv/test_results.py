from datetime import date
from itertools import combinations

import pygame
import pytest

from game.engine.moves import End, Next
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.state import Phase
from game.engine.table import Table
from game.tv.parts import podium
from game.tv.render.layout import around
from game.tv.scenes.overlays.recap import RecapScene
from tests.drivers.rounds import play
from tests.drivers.seats import seat_for

NAMES = ("Ann", "Ben", "Cat", "Dev")


def finished(open_tv, **rules):
    """Ben has 5, Ann 3, Dev 2 and Cat 1."""
    settings = {f"rules.{key}": value for key, value in {"free_pick": True, **rules}.items()}
    tv = open_tv(NAMES, settings)
    play(tv, "H15", ["H15", "F13", "I16"], ["A1", "H18", "G14"], cue="pearl")
    tv.session.game.table.play(End(0))
    tv.frame()
    return tv


def test_last_place_comes_first_then_the_winner_then_the_awards(open_tv):
    tv, seen = finished(open_tv), []
    awaited = ("Cat", "Dev", "Ann", "Ben", "Best cue", "“pearl”")
    while tv.scene.staging:
        seen += [text for text in awaited if text in tv.text and text not in seen]
        assert ("Ben" in tv.text) == ("Ben wins!" in tv.text)
        tv.frame(0.2)
    assert tuple(seen) == awaited


def test_a_tap_or_enter_skips_ahead_and_starts_no_other_game(open_tv):
    for skip in (lambda tv: tv.tap_at((960, 400)), lambda tv: tv.key(pygame.K_RETURN)):
        tv = finished(open_tv)
        tv.wait()
        assert "wins" not in tv.text
        skip(tv)
        assert "Ben wins!" in tv.text and "Best cue" in tv.text


def test_every_block_of_the_podium_has_its_score(open_tv):
    tv = finished(open_tv)
    tv.scene.skip()
    tv.wait()
    assert all(text in tv.text for text in ("Ben 5 points", "Ann 3 points", "Dev 2 points"))


def test_the_podium_lists_the_winning_teams_members_also_without_a_name(open_tv):
    tv = open_tv()
    team = seat_for(members=[seat_for("Ben"), seat_for()])
    seats = seat_for("Ann"), team, seat_for("Cat")
    tv.session.sit_down(Table(Setup(seats, rules=Rules(free_pick=True, cues=1))))
    play(tv, "H15", ["H15", "A1"], cue="pearl")
    tv.session.game.table.play(End(0))
    tv.frame()
    tv.scene.skip()
    tv.wait()
    assert "Ben Player 3" in tv.text


def test_co_op_celebrates_the_table_and_names_no_winner(open_tv):
    tv = finished(open_tv, coop=True)
    tv.wait(12)
    assert "One mind!" in tv.text and "5 of 5 points" in tv.text
    assert "win" not in tv.text


def test_co_op_that_ends_before_a_round_has_results_too(open_tv):
    tv = open_tv("AB", {"rules.coop": True})
    sounds = []
    tv.ui.speaker.play = sounds.append
    tv.session.game.table.play(End(0))
    tv.wait(8)
    assert "win" not in sounds
    assert "Play again" in tv.text and "0 of 0" not in tv.text
    assert "An unfinished game" in tv.text and "No rounds played" in tv.text
    assert "Lost in the fog!" not in tv.text


def test_everyone_who_shares_a_place_stands_on_the_podium(open_tv):
    tv = open_tv("ABCDEFGHIJ")
    tv.session.game.table.play(End(0))
    (block,) = podium.blocks(tv.view, 900)
    boxes = [around(one.centre, one.size) for one in block.pawns]
    assert len(boxes) == 10
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_the_recap_of_an_abandoned_game_opens_and_saves_with_no_game_running(open_tv, tmp_path):
    tv = open_tv(NAMES, {"rules.free_pick": True})
    play(tv, "H15", ["H15", "F13", "I16"], ["A1", "H18", "G14"], cue="pearl")
    tv.session.game.table.play(Next(0))
    view = tv.view
    assert view.phase is Phase.PICK
    tv.session.leave()
    tv.wait()
    tv.ui.stack.push(RecapScene(tv.ui, view, date(2026, 1, 2)))
    tv.wait()
    assert "An unfinished game" in tv.text
    tv.tap("later")
    assert "Round 1 · H15 Ann “pearl”" in tv.text
    tv.tap("save")
    assert len(list((tmp_path / "pictures").glob("*.png"))) == 1


@pytest.mark.parametrize("coop", [False, True])
def test_a_game_in_which_nobody_scored_has_no_winner_and_no_fanfare(open_tv, coop):
    tv, sounds = open_tv(NAMES, {"rules.free_pick": True, "rules.coop": coop}), []
    play(tv, "H15", ["A1", "A2", "A3"], ["A4", "A5", "A6"])
    tv.ui.speaker.play = sounds.append
    tv.session.game.table.play(End(0))
    tv.wait(12)
    assert ("Lost in the fog" if coop else "Nobody scored this time") in tv.text
    assert "win" not in tv.text and "win" not in sounds


def test_a_game_that_ends_before_any_reveal_has_no_winners(open_tv):
    tv = open_tv("ABCDEFGHIJ")
    tv.session.game.table.play(End(0))
    tv.wait(8)
    assert "No rounds played" in tv.text and "win" not in tv.text
