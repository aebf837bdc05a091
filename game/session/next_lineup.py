"""Who stays for the next game when one is left."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.seats import Person, Seat, people_of
from game.engine.views import View
from game.session.lobby import Lobby
from game.session.running_game import RunningGame


def next_lineup(
    lobby: Lobby, game: RunningGame | None, is_forgotten: Callable[[str], bool]
) -> tuple[Seat, ...]:
    """If the game ended now, in the form that is stored. A puzzle changes no line-up."""
    seats = []
    for seat in _playing_on(game, lobby) if game and not game.view.daily else lobby.seats:
        if seat.computer:
            seats.append(replace(seat, stand_in=""))
        elif people := [one for one in seat.people if not is_forgotten(one.id)]:
            seats.append(seat.held_by(*(one.without_stand_in() for one in people)))
    return tuple(seats)


def latecomers(view: View) -> tuple[Person, ...]:
    return people_of(view.seats[seat] for seat in view.in_play if seat >= view.starting_seats)


def _playing_on(game: RunningGame, lobby: Lobby) -> list[Seat]:
    """Newcomers sat just before the first giver. The practice round's own mascot goes."""
    view, first = game.view, game.table.setup.first_giver
    order = sorted(view.in_play, key=lambda seat: (first <= seat < view.starting_seats, seat))
    came_for_practice = view.practice and first >= len(lobby.seats) and view.seats[first].computer
    staying = (seat for seat in order if not (came_for_practice and seat == first))
    return [game.kept_seats.get(seat, view.seats[seat]) for seat in staying]
