from dataclasses import replace

import pytest

from game.engine.moves import Leave
from game.engine.seats import Level, Person, Seat
from game.session import commands, teams
from game.session.who_is_who import after_naming, person_called
from tests.drivers.seats import seat_for
from tests.engine.games import go_on, join, play_round, score_round
from tests.session.hosting import names, pawns, person, run, start

COMPUTER = Seat(computer=Level.EASY)


def test_a_line_up_has_three_to_ten_with_a_pawn_and_an_id_each(open_session):
    assert names(open_session("")) == ["", "", ""]
    session = open_session([seat_for("A", "cat", id="a")] * 10)
    assert len(set(pawns(session).values())) == len({one.id for one in session.lobby.people}) == 10
    assert run(session, commands.AddSeat(COMPUTER)) == "error.table_full"


def test_taking_somebodys_pawn_swaps_and_everyone_stays_who_they_are(open_session):
    session = open_session(seat_for(name, id=name) for name in "ABC")
    run(session, commands.ChangePerson("A", replace(person(session, "A"), name="b")))
    session.lobby.choose_pawn("star", "moon")
    people = [(seat.people[0].id, seat.name, seat.pawn) for seat in session.seats]
    assert people == [("A", "b II", "moon"), ("B", "B", "heart"), ("C", "C", "star")]


def test_shifting_moves_one_player_and_goes_round_the_ends(open_session):
    session = open_session("ABCD")
    session.lobby.shift("star", 2)
    assert names(session) == list("BCAD")
    session.lobby.shift("heart", -1)
    assert names(session) == list("CADB")


def test_computers_give_way_to_regulars_and_their_pawns(open_session):
    session = open_session("ABCDEFG")
    usual, regulars = pawns(session), session.lobby.people
    session.lobby.seat_all([Seat.of(regulars[0]), *[COMPUTER] * 5])
    for regular in regulars[1:]:
        session.lobby.welcome(regular)
    assert pawns(session).items() >= usual.items()
    assert len(session.seats) == 10


def test_somebody_whose_seat_went_to_a_computer_is_themselves_when_typed_again(open_session):
    session = open_session(["Ann", "Ben", "Cy"])
    ann = person(session, "Ann")
    run(session, commands.HandOver("star", COMPUTER))
    run(session, commands.AddSeat(Seat.of(person_called(session, "ann"))))
    assert (person(session, "Ann"), pawns(session)["Ann"]) == (ann, "star")
    run(session, commands.RemovePerson(ann.id))
    assert [bool(seat.computer) for seat in session.seats] == [True, False, False]


def test_nobody_sits_twice(open_session):
    session = open_session("ABC")
    twice = commands.JoinTeam("heart", person(session, "A"))
    assert run(session, twice) == "error.already_seated"
    start(session)
    assert run(session, twice) == "error.already_seated"


@pytest.mark.parametrize("in_a_game", [False, True])
def test_one_team_mate_switches_colour_help_off_and_the_others_stays(open_session, in_a_game):
    session = open_session(seat_for(name, colour_help=True) for name in "ABCD")
    teams.make_teams(session.lobby)
    if in_a_game:
        start(session)
    one = person(session, "A")
    run(session, commands.ChangePerson(one.id, replace(one, colour_help=False)))
    session.leave()
    teams.undo_teams(session.lobby)
    assert [seat.colour_help for seat in session.seats] == [False, True, True, True]


def test_a_name_and_colour_help_changed_in_the_lobby_last_through_continue(open_session):
    session = open_session("ABC")
    table = start(session)
    play_round(table)
    session.leave()
    old = person(session, "B")
    renamed = after_naming(session, old, "Bea", same_person=True)
    run(session, commands.ChangePerson(old.id, replace(renamed, colour_help=True)))
    run(session, commands.ContinueGame())
    for _ in range(2):
        session.update(0)
    for view in (session.game.view, table.view()):
        assert (view.seats[1].name, view.seats[1].colour_help) == ("Bea", True)


def test_a_nameless_seat_is_somebody_else_in_each_game(open_session):
    session, ids = open_session(["", "B", "C"]), set()
    for _ in range(2):
        ids.add(start(session).view().seats[0].people[0].id)
        session.leave()
    named = after_naming(session, person(session, "Star"), "Ann", same_person=False)
    assert len({*ids, named.id}) == 3
    assert replace(named, id="", stand_in="") == Person("Ann", pawn="star")


def test_unnamed_players_are_called_after_their_pawn_only_at_the_table(open_session):
    session = open_session(["", "", "An"], {"language": "vi"})
    start(session)
    assert [one.name for one in session.seats] == ["Sao", "Tim", "An"]
    nobody = person(session, "Tim")
    run(session, commands.ChangePerson(nobody.id, replace(nobody, name="Bình")))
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
    for _ in range(10):
        table = start(session)
        with session.files.saves.together():  # a thousand moves need not each be written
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
