from dataclasses import replace
from random import Random

import pytest

from game.engine.errors import RuleError
from game.engine.rules import Rules
from game.engine.seats import Level
from game.session import teams
from game.session.lobby import Lineup
from game.session.named_games import GAMES, game_of, minutes
from tests.drivers.seats import seat_for


def lineup_of(names):
    return Lineup(seat_for(name, id=name) for name in names)


def grouped(lineup):
    return ["".join(one.name for one in seat.people) for seat in lineup.seats]


def test_undoing_teams_gives_everyone_their_own_pawn_and_help_back():
    lineup = lineup_of("ABCDEFG")
    lineup.change("D", replace(lineup.find("D"), pawn="tree", colour_help=True))
    before = lineup.seats
    teams.make_teams(lineup, 3)
    assert grouped(lineup) == ["ABC", "DE", "FG"]
    assert [seat.colour_help for seat in lineup.seats] == [False, True, False]
    teams.undo_teams(lineup)
    assert lineup.seats == before


def test_computers_keep_their_seats_and_count_towards_the_three():
    lineup = lineup_of("ABCD")
    lineup.add(seat_for("R", computer=Level.EASY))
    teams.make_teams(lineup, 3)
    assert grouped(lineup) == ["AB", "CD", "R"]


def test_a_full_team_takes_nobody_and_the_mover_is_not_lost():
    lineup = lineup_of("ABCDEFG")
    teams.make_teams(lineup, 3)
    with pytest.raises(RuleError, match="team_full"):
        teams.move_person(lineup, "G", lineup.seats[0].id)
    assert grouped(lineup) == ["ABC", "DE", "FG"]


@pytest.mark.parametrize("seed", range(5))
def test_no_regrouping_loses_or_doubles_anybody_even_for_a_moment(seed):
    dice, lineup = Random(seed), lineup_of("ABCDEFGHIJ")
    for name in "KLMNOPQRSTUVWXYZ"[: seed * 4]:
        lineup.add_to_team(teams.with_room(lineup.seats)[0].id, seat_for(name, id=name))
    everyone, seen = sorted(one.id for one in lineup.people), []
    lineup.listeners.append(lambda: seen.append(lineup.seats))
    for _ in range(60):
        one, other = dice.sample(lineup.people, 2)
        places = [seat.id for seat in teams.with_room(lineup.seats)]
        places += [None] * (len(lineup.seats) < 10)
        match dice.randrange(5):
            case 0:
                teams.make_teams(lineup, 3)
            case 1:
                teams.undo_teams(lineup)
            case 2:
                teams.shuffle(lineup, dice)
            case 3:
                teams.swap_people(lineup, one, other)
            case 4:
                teams.move_person(lineup, one.id, dice.choice(places))
    assert len(seen) > 30
    for seats in seen:
        assert sorted(one.id for seat in seats for one in seat.people) == everyone
        assert len({seat.pawn for seat in seats}) == len({seat.id for seat in seats}) == len(seats)


def test_members_without_names_are_numbered_only_at_the_table(open_session):
    session = open_session(["", "An", "", "", "", ""])
    teams.make_teams(session.lobby, 3)
    session.start(0, replacing=True)
    assert [one.name for one in session.game.view.seats[0].members] == ["Player 1", "An"]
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
    teams.make_teams(session.lobby, 3)
    session.start(0, replacing=True)
    member = session.game.view.seats[0].members[0]
    session.game.submit(
        teams.with_member_changed(session.game.view, 0, member.id, replace(member, name="An"))
    )
    session.leave()
    assert grouped(session.lobby) == ["An", "", ""]
