import pytest

from game.engine.errors import RuleError
from game.engine.moves import Do, Move, Player
from game.session.party import Party
from tests.engine.games import go_on, join, play_round, score_round


def party_of(names, seed=1):
    return Party(map(Player, names), seed)


def names(party):
    return [player.name for player in party.lineup]


def start(party, first_giver=0, language="en"):
    party.start(first_giver, free_pick=False, language=language)
    return party.table


def test_a_party_has_three_to_ten_with_a_pawn_each():
    assert names(party_of("A")) == ["A", "", ""]
    party = Party([Player("A", "cat")] * 10)
    assert len({one.pawn for one in party.lineup}) == len(set(names(party))) == 10
    with pytest.raises(RuleError, match="table_full"):
        party.add(Player("K"))


def test_taking_somebodys_pawn_swaps_and_is_announced():
    party, heard = party_of("ABC"), []
    party.pawn_listeners.append(heard.append)
    party.change(0, Player("b", "moon"))
    assert party.lineup == (Player("b 2", "moon"), Player("B", "heart"), Player("C", "star"))
    party.remove(1)
    assert heard == [{"star": "moon", "moon": "star"}, {"heart": None}]


def test_reordering_moves_one_player():
    party = party_of("ABCD")
    party.reorder(0, 2)
    assert names(party) == list("BCAD")


def test_unnamed_players_are_called_after_their_pawn_only_at_the_table():
    party = party_of(["", "", "An"])
    table = start(party, language="vi")
    assert [one.name for one in table.view().players] == ["Sao", "Tim", "An"]
    table.play(Move(1, Do.RENAME, text="Bình"))
    party.get_up()
    assert names(party) == ["", "Bình", "An"]


def test_getting_up_keeps_newcomers_in_their_place_and_drops_leavers():
    party = party_of("ABCD")
    table = start(party, first_giver=2)
    join(table, "E")
    table.play(Move(0, Do.LEAVE))
    party.get_up()
    assert names(party) == list("BECD")


def test_a_seed_gives_the_first_deck_and_no_seed_a_fresh_one():
    assert start(party_of("ABC", seed=7)).setup.seed == 7
    assert start(party_of("ABC", None)).setup.deck != start(party_of("ABC", None)).setup.deck


def test_rematches_repeat_no_card_until_the_deck_is_used_up():
    party, seen = party_of("ABCDEFGHIJ"), []
    for _ in range(10):
        table = start(party)
        for number in range(10):
            seen.append(table.view(table.view().giver).card)
            score_round(table, {1: seen[-1][0].name} if number == 0 else None)
            go_on(table)
        assert table.view().winners
        party.get_up()
    assert len(set(seen)) == 100


def test_listeners_hear_moves_only_while_at_the_table():
    party, heard = party_of("ABC"), []
    table = start(party)
    party.listeners.append(lambda: heard.append(True))
    play_round(table)
    assert len(heard) == len(table.moves)
    party.get_up()
    heard.clear()
    play_round(table)
    assert heard == []
