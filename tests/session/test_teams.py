from dataclasses import replace
from random import Random

import pytest

from game.engine.errors import RuleError
from game.engine.rules import Rules
from game.engine.seats import Level
from game.session import commands, teams
from game.session.named_games import GAMES, game_of, minutes
from tests.drivers.seats import seat_for
from tests.session.hosting import person, run, start


def grouped(lobby):
    return ["".join(one.name for one in seat.people) for seat in lobby.seats]


def test_undoing_teams_gives_everyone_their_own_pawn_and_help_back(open_session):
    lobby = open_session([*"ABC", seat_for("D", "tree", colour_help=True), *"EFG"]).lobby
    before = lobby.seats
    teams.make_teams(lobby)
    assert grouped(lobby) == ["ABC", "DE", "FG"]
    assert [seat.colour_help for seat in lobby.seats] == [False, True, False]
    teams.undo_teams(lobby)
    assert lobby.seats == before


def test_computers_keep_their_seats_and_count_towards_the_three(open_session):
    lobby = open_session([*"ABCD", seat_for("R", computer=Level.EASY)]).lobby
    teams.make_teams(lobby)
    assert (grouped(lobby), lobby.seats[2].name) == (["AB", "CD", ""], "R")


def test_a_full_team_takes_nobody_and_the_mover_is_not_lost(open_session):
    session = open_session([seat_for(members=map(seat_for, "ABCDEFGHIJ")), *"KL"])
    with pytest.raises(RuleError, match="team_full"):
        teams.move_person(session.lobby, person(session, "L"), session.seats[0].pawn)
    assert grouped(session.lobby) == ["ABCDEFGHIJ", "K", "L"]


@pytest.mark.parametrize("seed", range(5))
def test_no_regrouping_loses_or_doubles_anybody_even_for_a_moment(open_session, seed):
    dice, session = Random(seed), open_session("ABCDEFGHIJ")
    lobby = session.lobby
    for name in "KLMNOPQRSTUVWXYZ"[: seed * 4]:
        newcomer = session.register.stranger(name)
        run(session, commands.JoinTeam(teams.with_room(lobby.seats)[0].pawn, newcomer))
    everyone, seen = sorted(one.id for one in lobby.people), []
    lobby.listeners.append(lambda: seen.append(lobby.seats))
    for _ in range(60):
        one, other = dice.sample(lobby.people, 2)
        places = [seat.pawn for seat in teams.with_room(lobby.seats)]
        places += [None] * (len(lobby.seats) < 10)
        match dice.randrange(5):
            case 0:
                teams.make_teams(lobby)
            case 1:
                teams.undo_teams(lobby)
            case 2:
                teams.shuffle(lobby, dice)
            case 3:
                teams.swap_people(lobby, one, other)
            case 4:
                teams.move_person(lobby, one, dice.choice(places))
    assert len(seen) > 30
    for seats in seen:
        assert sorted(one.id for seat in seats for one in seat.people) == everyone
        assert len({seat.pawn for seat in seats}) == len(seats)


def test_members_without_names_are_numbered_only_on_screen(open_session):
    session = open_session(["", "An", "", "", "", ""])
    teams.make_teams(session.lobby)
    start(session)
    assert [one.shown_name for one in session.seats[0].members] == ["Player 1", "An"]
    session.leave()
    assert grouped(session.lobby) == ["An", "", ""]


def test_each_named_game_is_told_from_its_rules():
    assert [game_of(rules) for rules in GAMES.values()] == list(GAMES)


@pytest.mark.parametrize(
    ("game", "seats", "phones", "expected"),
    [
        ("classic", 3, False, 10),  # 6 rounds of 30 + 15 + 4 * 10 + 15 seconds
        ("quick", 5, False, 7),  # 5 rounds of 30 + 4 * 10 + 15
        ("classic", 10, False, 40),
        ("party", 10, False, 25),
        ("party", 10, True, 15),
        ("coop", 2, False, 5),
    ],
)
def test_the_minutes_follow_the_documented_method(game, seats, phones, expected):
    assert minutes(GAMES[game], [seat_for("A")] * seats, lambda _: phones) == expected


def test_computers_shorten_a_game():
    seats = [seat_for("A"), *[seat_for("R", computer=Level.EASY)] * 2]
    assert minutes(Rules(), seats, lambda _: False) == 5


def test_a_member_who_is_named_during_a_game_keeps_that_name(open_session):
    session = open_session([""] * 6)
    teams.make_teams(session.lobby)
    start(session)
    member = person(session, "Player 1")
    run(session, commands.ChangePerson(member.id, replace(member, name="An")))
    session.leave()
    assert grouped(session.lobby) == ["An", "", ""]
