"""The history's screens, and what the menu and the results take from it."""

import re

import pygame
import pytest

from game.colour.board import CLASSIC, DUSK
from game.engine.rules import Rules
from game.tv.scenes.history.album_board import GRID
from game.tv.scenes.history.person import PersonScene
from game.tv.scenes.overlays.recap import RecapScene
from tests.drivers.past_games import fill_home, keep, played_game
from tests.drivers.seats import seat_for
from tests.drivers.tv import driving

SMALL = {"display.size": "640x480"}
TRIO = [seat_for("Ann", "cat"), seat_for("Ben", "fish"), seat_for("Chi", "moon")]


@pytest.fixture
def game(tmp_path):
    keep(tmp_path, table := played_game(TRIO), "first")
    return table.view()


@pytest.fixture
def tv(tmp_path, game):
    with driving(tmp_path, (), SMALL, device="touch") as driver:
        driver.session.lobby.seat_all(game.seats)
        driver.wait()
        driver.tap("history")
        yield driver


def settle(tv):
    tv.wait()
    tv.wait()


def names(tv):
    """In the history, and in the line-up."""
    people, seats = tv.session.history.household.people, tv.session.lobby.seats
    return sorted(one.name for one in people), sorted(one.name for one in seats)


def rename(tv, name):
    tv.tap("rename")
    tv.type(name)
    tv.tap("done")
    settle(tv)


def test_renaming_and_merging_reach_the_lineup(tv):
    tv.tap("person:0")
    rename(tv, "Mum")
    assert "Mum" in tv.text
    assert names(tv) == (["Ben", "Chi", "Mum"],) * 2
    tv.tap("merge", "person:1")
    assert "Chi and Mum sat at one table" in tv.text
    tv.tap("yes")
    settle(tv)
    assert names(tv) == (["Ben", "Mum"],) * 2
    rename(tv, "ben")
    assert "Mum and Ben sat at one table" in tv.text
    tv.tap("yes")
    settle(tv)
    assert isinstance(tv.scene, PersonScene)
    assert names(tv) == (["Ben"],) * 2


def test_merging_two_who_never_met_only_asks(tv, tmp_path):
    keep(tmp_path, played_game([seat_for("Annie"), *TRIO[1:]], 1), "second")
    tv.tap("back", "history")
    settle(tv)
    tv.tap("person:0")
    rename(tv, "Ann")
    assert "Is Annie also Ann?" in tv.text


def test_forgetting_asks_first_and_says_what_goes(tv):
    tv.tap("person:1", "forget")
    assert "their page (1 game) and their cues" in tv.text
    tv.key(pygame.K_RETURN)
    assert names(tv) == (["Ann", "Ben", "Chi"],) * 2
    tv.tap("forget", "yes")
    settle(tv)
    assert names(tv) == (["Ann", "Chi"],) * 2
    tv.tap("games", "game:0")
    settle(tv)
    assert isinstance(tv.scene, RecapScene)
    assert "Someone" in tv.text
    assert "Ben" not in tv.text


def test_a_change_that_cannot_be_kept_is_not_made(tv, tmp_path):
    (tmp_path / "people.json").write_text('{"format": 3}')
    tv.tap("back", "history")
    settle(tv)
    tv.tap("person:1", "forget")
    assert "is mended" in tv.text and "yes" not in tv.buttons
    assert names(tv) == (["Ann", "Ben", "Chi"],) * 2


def test_a_word_tells_who_said_it_and_opens_its_game(tv, game):
    tv.tap("album")
    settle(tv)
    tag = tv.scene.album.chooser.tags[0]
    scored = game.history[tag.cue.round]
    assert tag.cue.text in scored.cues
    assert tag.rect.inflate(GRID.cell, 2 * GRID.cell).collidepoint(
        GRID.square(scored.target).center
    )
    tv.tap_at(tag.rect.center)
    assert game.seats[scored.giver].name in tv.text
    assert scored.target.name in tv.text
    tv.tap("recap")
    settle(tv)
    assert isinstance(tv.scene, RecapScene)


def test_the_remote_reaches_every_square_of_the_album(tv, game):
    tv.tap("album")
    settle(tv)
    chooser, arrows = tv.scene.album.chooser, ((0, 1), (0, -1), (1, 0), (-1, 0))
    tv.key(pygame.K_DOWN)
    reached, fresh = set(), [chooser.cue]
    while fresh:
        cue = fresh.pop()
        reached.add(cue.target)
        for arrow in arrows:
            chooser.cue = cue
            if chooser.step(*arrow) and chooser.cue.target not in reached:
                fresh.append(chooser.cue)
    assert reached == {scored.target for scored in game.history}
    tv.key(pygame.K_RETURN)
    tv.key(pygame.K_RETURN)
    settle(tv)
    assert isinstance(tv.scene, RecapScene)


def test_turning_the_albums_pages_shows_every_cue_once(tv, tmp_path):
    fill_home(tmp_path, 4)
    tv.tap("back", "history", "album")
    settle(tv)
    chooser, seen = tv.scene.album.chooser, []
    while len(seen) < len(chooser.album.cues):
        assert chooser.tags
        seen += [tag.cue for tag in chooser.tags]
        tv.tap("more")
    assert sorted(seen) == sorted(chooser.album.cues)


def test_each_board_has_its_own_album_and_a_co_op_card_has_only_the_tables_score(tv, tmp_path):
    table = played_game(TRIO, 1, Rules(coop=True, board="dusk"), words=("taupe", "wine"))
    keep(tmp_path, table, "second")
    tv.tap("back", "history", "album")
    settle(tv)
    chooser = tv.scene.album.chooser
    assert (chooser.album.board, "taupe" in tv.text) == (DUSK, True)
    tv.tap("other_board")
    assert (chooser.album.board, "taupe" in tv.text) == (CLASSIC, False)
    tv.tap("games")
    card = re.search(r"All together (.*?) points .*?2024 (.*?) won with", tv.text)
    assert card[1] == str(table.view().table_score)
    assert not re.search(r"\d", card[2])


def test_the_album_is_saved_as_a_picture(tv, tmp_path):
    tv.tap("album")
    settle(tv)
    tv.tap("save")
    (file,) = (tmp_path / "pictures").iterdir()
    assert pygame.image.load(file).size == (1920, 1080)


def test_a_record_that_is_damaged_meanwhile_is_named(tv, tmp_path):
    tv.tap("games")
    (tmp_path / "games" / "first.json").write_text("{")
    tv.tap("game:0")
    settle(tv)
    assert "first.json" in tv.text.replace(" ", "")
    tv.tap("ok")
    assert "game:0" not in tv.buttons
    tv.tap("skipped")
    assert "first.json" in tv.text.replace(" ", "")


def test_a_finished_game_makes_news_regulars_and_a_record_to_beat(tmp_path):
    with driving(tmp_path, TRIO, SMALL) as tv:
        whole = played_game(TRIO)
        tv.session.leave()
        tv.session.sit_down(table := type(whole)(whole.setup))
        for move in whole.moves:
            table.play(move)
        tv.wait(15)
        (seat,) = tv.view.standings.winners
        winner, score = TRIO[seat].name, tv.view.scores[seat]
        assert f"{winner} wins for the first time!" in tv.text
        tv.session.leave()
        settle(tv)
        tv.tap("play")
        assert f"Record to beat: {score} by {winner}" in tv.text


def test_a_returning_family_starts_in_a_few_taps_with_no_typing(tmp_path):
    family = [*TRIO, seat_for("Bà", "tree", colour_help=True)]
    keep(tmp_path, played_game(family), "first")
    taps = [*(f"regular:name:{one.name.lower()}" for one in family), "play", "start"]
    with driving(tmp_path, (), SMALL) as tv:
        tv.wait()
        tv.tap(*taps, "random")
        tv.wait(5)
        seated = [(one.name, one.pawn, one.colour_help) for one in tv.view.seats]
    assert seated == [(one.name, one.pawn, one.colour_help) for one in family]


def test_a_gamepad_has_its_focus_on_somebody_to_merge_with(tv):
    tv.tap("person:0", "merge")
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        tv.post(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    tv.wait()
    assert tv.app.controls.canvas.focus == "person:0"
