"""What the part `frames` plays: a game of ten through real events, and the other screens."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import pygame

from game.engine.rules import Rules
from game.engine.seats import PAWNS, Person, Seat
from game.engine.squares import SQUARES
from game.engine.state import Phase
from game.tv.parts.board import BOARD
from tests.drivers.past_games import keep, played_game
from tests.drivers.tv import LONG_NAMES, Driver, driving

MENU, MOVING, GAME, OTHER_SCREENS = "menu", "moving the pawn", "game", "other screens"

_CUES = ("lemon", "ripe banana", "ocean", "deep sea", "grape", "plum jam", "moss", "old moss")
_PAST_GAMES = 12
_ROUNDS = 2  # then the game is ended from Pause, as the rest would repeat them
_CROSSED = SQUARES[180:300]


def furnish(home: Path) -> None:
    """Ten long names on the menu, two with colour help, and the games that they have played."""
    people = [
        Seat.of(Person(name, f"guest{seat}", pawn, colour_help=seat % 8 == 1))
        for seat, (name, pawn) in enumerate(zip(LONG_NAMES, PAWNS, strict=True))
    ]
    for number in range(_PAST_GAMES):
        table = played_game(people[: 10 - number % 7], number, Rules(laps=1), _CUES)
        keep(home, table, str(number))
    with driving(home) as tv:
        tv.files.preferences.remember_lineup(people)


def play(tv: Driver) -> Iterator[str]:
    """Yields what the frames from here on belong to."""
    cues = cycle(_CUES)
    yield MENU
    tv.wait(4)
    yield OTHER_SCREENS
    tv.start_game("star")
    yield GAME
    tv.pick()
    _type_on_screen(tv, next(cues))
    for pawns in (9, 16, 17):  # the first and the last of these have colour help
        while len(tv.view.pawns) < pawns or tv.view.phase is not Phase.SECOND_GUESS:
            tv.take_turn(cues=cues)
        yield MOVING
        _move_the_pawn(tv)
        yield GAME
    tv.tap("pause", "resume")
    tv.play_until(lambda: len(tv.view.history) == _ROUNDS and not tv.scene.revealing, cues=cues)
    tv.tap("next", "pause", "end", "yes")
    tv.wait(14)
    yield OTHER_SCREENS
    _look_around(tv)


def _type_on_screen(tv: Driver, cue: str) -> None:
    tv.tap("type")
    tv.tap(*(f"key:{letter}" for letter in cue), "done")


def _move_the_pawn(tv: Driver) -> None:
    """To a new square in every frame, under the mouse and then under a finger."""
    for square in _CROSSED:
        tv.hover(BOARD.square(square).center)
    tv.finger(pygame.FINGERDOWN, BOARD.rect.center)
    for square in _CROSSED:
        tv.finger(pygame.FINGERMOTION, BOARD.square(square).center)
        tv.frame()
    tv.finger(pygame.FINGERUP, BOARD.rect.center)
    tv.frame()


def _look_around(tv: Driver) -> None:
    tv.tap("rounds", "earlier", "done", "menu", "settings", "done")
    tv.tap("play", "help", "back", "back")
    tv.tap("history", "people", "person:0", "back", "games", "album")
    for square in _CROSSED[::15]:
        tv.tap_at(BOARD.square(square).center)
