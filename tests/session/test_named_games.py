"""The menu's minutes, and the game that it suggests."""

from itertools import product

from game.engine.rules import MOST_IN_A_TEAM, MOST_PLAYERS, Rules
from game.engine.seats import Level, Person, Seat
from game.session.named_games import GAMES, game_of, minutes, suggested, with_partner
from game.session.teams import split_evenly


def table(people, seats=None):
    return split_evenly([Person(id=str(number)) for number in range(people)], seats or people)


def test_the_suggested_game_can_be_played_and_lasts_25_minutes_at_most_for_any_party():
    parties = product(range(1, 31), range(1, 11), (0, 1, 4), (0, 3, 30), (False, True))
    for people, count, computers, phones, ahead in parties:
        if count <= people <= count * MOST_IN_A_TEAM and count + computers <= MOST_PLAYERS:
            seats = table(people, count) + [Seat(computer=Level.EASY)] * computers

            def has_phone(seat, phones=phones):
                return any(int(person.id) < phones for person in seat.people)

            rules = suggested(Rules(cues_ahead=ahead), seats, has_phone)
            seats = with_partner(seats, rules)
            assert len(seats) >= rules.fewest_players
            assert minutes(rules, seats, has_phone) <= 25, (people, count, computers, phones)


def test_six_pairs_without_phones_get_one_lap_of_classic():
    assert suggested(Rules(), table(12, 6), lambda _: False) == Rules(laps=1)


def test_cues_ahead_shorten_only_the_turns_of_those_with_phones():
    party, eight = GAMES["party"], table(8)
    ahead = party._replace(cues_ahead=True)
    assert (minutes(party, eight, lambda _: True), minutes(ahead, eight, lambda _: True)) == (12, 9)
    assert minutes(ahead, eight, lambda _: False) == minutes(party, eight, lambda _: False)


def test_each_named_game_is_known_by_its_rules():
    assert [game_of(rules) for rules in GAMES.values()] == list(GAMES)
