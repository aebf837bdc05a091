from dataclasses import replace

import pytest

from game.engine.errors import RuleError
from game.engine.moves import (
    Leave,
    Rename,
)
from game.session.lobby import Lineup
from tests.drivers.seats import seat_for
from tests.engine.games import go_on, join, play_round, score_round


def names(session):
    return [player.name for player in session.seats]


def start(session, first_giver=0):
    session.start(first_giver, replacing=True)
    return session.game.table


def test_a_line_up_has_three_to_ten_with_a_pawn_and_an_id_each():
    assert names(Lineup([seat_for("A")])) == ["A", "", ""]
    lineup = Lineup([seat_for("A", "cat", id="a")] * 10)
    for field in ("name", "pawn", "id"):
        assert len({getattr(one, field) for one in lineup.seats}) == 10
    with pytest.raises(RuleError, match="table_full"):
        lineup.add(seat_for("K"))


def test_taking_somebodys_pawn_swaps_and_everyone_stays_who_they_are():
    lineup = Lineup(seat_for(name, id=name) for name in "ABC")
    lineup.change("A", replace(lineup.find("A"), name="b", pawn="moon"))
    people = [(one.id, one.name, one.pawn) for one in lineup.seats]
    assert people == [("A", "b 2", "moon"), ("B", "B", "heart"), ("C", "C", "star")]


def test_shifting_moves_one_player_and_goes_round_the_ends():
    lineup = Lineup(seat_for(name, id=name) for name in "ABCD")
    lineup.shift("A", 2)
    assert names(lineup) == list("BCAD")
    lineup.shift("B", -1)
    assert names(lineup) == list("CADB")


def test_unnamed_players_are_called_after_their_pawn_only_at_the_table(open_session):
    session = open_session(["", "", "An"], {"language": "vi"})
    table = start(session)
    assert [one.name for one in table.view().seats] == ["Sao", "Tim", "An"]
    table.play(Rename(1, "Bình"))
    session.leave()
    assert names(session) == ["", "Bình", "An"]


def test_getting_up_keeps_newcomers_in_their_place_and_drops_leavers(open_session):
    session = open_session("ABCD")
    table = start(session, first_giver=2)
    join(table, "E")
    table.play(Leave(0))
    session.leave()
    assert names(session) == list("BECD")


def test_a_seed_gives_the_first_deck_and_no_seed_a_fresh_one(open_session):
    assert start(open_session("ABC", seed=7)).setup.seed == 7
    assert (
        start(open_session("ABC", seed=None)).setup.deck
        != start(open_session("ABC", seed=None)).setup.deck
    )


def test_rematches_repeat_no_card_until_the_deck_is_used_up(open_session):
    session, seen = open_session("ABCDEFGHIJ"), []
    session.listeners.clear()  # a thousand moves need not each wait for the disk
    for _ in range(10):
        table = start(session)
        for number in range(10):
            seen.append(table.view(table.view().giver).card)
            score_round(table, {1: seen[-1][0].name} if number == 0 else None)
            go_on(table)
        assert table.view().standings.winners
        session.leave()
    assert len(set(seen)) == 100


def test_listeners_hear_moves_only_while_at_the_table(open_session):
    session, heard = open_session("ABC"), []
    table = start(session)
    session.listeners.append(lambda: heard.append(True))
    play_round(table)
    assert len(heard) == len(table.moves)
    session.leave()
    heard.clear()
    play_round(table)
    assert heard == []
