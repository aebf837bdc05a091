"""A walk through every screen with ten long names, for the layout test and the contact sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import pygame

from game.engine.moves import (
    Cue,
    End,
    Move,
    Next,
    Pick,
    Timeout,
)
from game.engine.seats import Level
from game.engine.squares import Square
from game.engine.state import GUESS_PHASES, Phase
from game.engine.table import Table
from game.tv.parts.board import BOARD
from game.tv.scenes.round.reveal import Act
from game.tv.scenes.round.score import ScoreScene
from tests.drivers.giving_tour import FAMILY, giving_stops
from tests.drivers.history_tour import history_stops
from tests.drivers.menu_tour import choosing, crowd
from tests.drivers.rounds import play
from tests.drivers.screens_tour import screen_stops
from tests.drivers.seats import seat_for
from tests.drivers.tv import LONG_NAMES, Driver, driving

_CUES = {
    "en": ("watermelon", "strawberry cheesecake", "slightly darker"),
    "vi": ("hoa hướng dương", "cà phê sữa đá Sài Gòn", "sáng hơn"),
}


def tour(folder: Path, settings: Mapping[str, object]) -> Iterator[tuple[str, Driver]]:
    """Stops on each screen, and gives its name."""
    settings = {"rules.timer": 120, "phones.host": "127.0.0.1", "phones.port": 0, **settings}
    players = [seat_for(name, colour_help=seat < 2) for seat, name in enumerate(LONG_NAMES)]
    with driving(folder / "first", (), settings) as tv:
        tv.wait()
        yield "menu at first", tv
        yield from ((name, tv) for name in screen_stops(tv))
        yield from ((name, tv) for name in choosing(tv))
        yield from ((name, tv) for name in history_stops(tv, folder / "first"))
    with driving(folder / "ten", players, settings) as tv:
        for part in (_round, _overlays, _ending, _menu, crowd):
            yield from ((name, tv) for name in part(tv))
    with driving(folder / "free", players[:3], {**settings, "rules.free_pick": True}) as tv:
        yield from ((name, tv) for name in _free_pick(tv))
    for name, seats in (("couple", 2), ("party", 10)):
        rules = {"rules.coop": True, "rules.free_pick": True, "rules.guessing": "at_once"}
        with driving(folder / name, players[:seats], {**settings, **rules}) as tv:
            yield from ((f"{screen}, {name}", tv) for screen in _coop(tv))
    at_once = {**settings, "rules.guessing": "at_once", "rules.laps": 1}
    with driving(folder / "at once", players, at_once) as tv:
        yield from ((name, tv) for name in _at_once(tv))
    teams = [seat_for("Owls", members=tuple(players[:3])), seat_for(LONG_NAMES[3], free_pick=True)]
    short = {**at_once, "rules.coop": True, "rules.cues": 1, "rules.long_cues": True}
    with driving(folder / "teams", teams, short) as tv:
        yield from ((name, tv) for name in _teams(tv))
    computers = [replace(one, computer=Level.EASY) for one in players[1:3]]
    with driving(folder / "alone", [players[0], *computers], settings) as tv:
        yield from ((name, tv) for name in _alone(tv))
    with driving(folder / "family", FAMILY, {**settings, "rules.themes": True}) as tv:
        yield from ((name, tv) for name in giving_stops(tv))
    with driving(folder / "tie", players, settings) as tv:
        while not tv.view.tie_round:
            tv.session.game.table.play(pointless_move(tv.session.game.table))
        tv.wait(1.2)
        yield "tie", tv


def pointless_move(table: Table) -> Move:
    view = table.view(table.view().giver)
    if view.turn is None:
        return Next(view.giver)
    if view.phase in GUESS_PHASES:
        return Timeout(view.turn)
    if view.phase is Phase.PICK and view.card:
        return Pick(view.turn, view.card[0])
    return Cue(view.turn)


def _round(tv: Driver) -> Iterator[str]:
    first, second, breach = _CUES.get(tv.ui.settings.language, _CUES["en"])
    yield "look away"
    tv.tap("show")
    yield "card"
    tv.tap("swatch:1")
    yield "card chosen"
    tv.wait(14)
    yield "still thinking"
    tv.tap("confirm")
    tv.wait(2)
    yield "first cue"
    tv.tap("idea")
    yield "warning before a second look"
    tv.tap("show")
    yield "ideas"
    tv.tap("confirm", "limits")
    yield "limits"
    tv.tap("done")
    tv.tap("type")
    tv.type(breach)
    tv.tap("done")
    yield "referee"
    tv.tap("clear")
    tv.type(first)
    tv.wait()
    yield "keyboard"
    tv.tap("done")
    yield "guess"
    tv.tap_square(tv.target)
    yield "ghost"
    tv.tap("confirm")
    tv.tap_square(tv.target)
    yield "taken"
    tv.play_to(Phase.SECOND_CUE)
    yield "second cue"
    tv.tap("skip")
    yield "skip"
    tv.tap("no", "peek", "show")
    yield "peek"
    tv.tap("confirm")
    tv.wait(4)
    yield "second cue after a look"
    tv.give_cue(second)
    tv.play_until(lambda: len(tv.view.pawns) == 17)
    tv.tap_square(tv.view.pawns[0].square)
    yield "last guess"
    tv.play_to(Phase.SCORED)
    scene = tv.scene
    assert isinstance(scene, ScoreScene)
    while scene.beat.act < Act.GIVER:
        tv.frame(0.4)
    yield "giver's points"
    tv.tap_at((800, 500))
    yield "score"
    tv.tap("next")


def _at_once(tv: Driver) -> Iterator[str]:
    tv.play_to(Phase.FIRST_GUESS)
    yield "at once"
    for _ in range(3):
        tv.guess(Square(6, 12))
    for seat, square in ((5, Square(0, 0)), (7, Square(9, 20))):
        tv.drag(tv.centre_of(f"seat:{seat}"), BOARD.square(square).center)
    yield "two pawns at once"
    tv.tap("confirm:5", "confirm")
    tv.play_to(Phase.SECOND_CUE)
    tv.tap("peek", "show")
    yield "shared square"


def _teams(tv: Driver) -> Iterator[str]:
    yield "a team looks"
    tv.pick()
    yield "a team's cue"
    tv.play_until(lambda: tv.view.giver == 1)
    yield "last round"
    tv.play_to(Phase.FIRST_GUESS)
    yield "a team guesses"


def _alone(tv: Driver) -> Iterator[str]:
    tv.choose_colour()
    yield "card, alone"
    tv.tap("confirm", "type")
    yield "keyboard with the colour"
    tv.tap("back")
    tv.give_cue("lemon")
    yield "a computer thinks"
    tv.play_to(Phase.SECOND_CUE)
    tv.wait()
    yield "second cue, alone"


def _overlays(tv: Driver) -> Iterator[str]:
    tv.play_until(lambda: len(tv.view.pawns) == 1)
    tv.tap("pause")
    yield "pause"
    tv.tap("settings")
    yield "settings"
    tv.tap("done", "help")
    yield "help"
    tv.tap("done")
    tv.tap("players", "phones")
    tv.wait()
    yield "phones"
    tv.tap("off")
    yield "players"
    tv.tap("player:heart")
    yield "seat"
    tv.tap("remove")
    yield "leave"
    tv.tap("no", "done", "done", "end", "quit")
    yield "quit"
    tv.tap("no", "no", "resume")


def _ending(tv: Driver) -> Iterator[str]:
    cues = cycle(_CUES.get(tv.ui.settings.language, _CUES["en"])[:2])
    tv.play_until(lambda: len(tv.view.history) == 3, cues=cues)
    tv.tap("pause", "end")
    yield "end early"
    tv.tap("yes")
    tv.wait(1.2)
    tv.tap_at((960, 300))
    tv.wait(10)
    yield "results"
    tv.tap("rounds")
    yield "rounds"
    tv.tap("earlier")
    yield "recap"
    tv.tap("done", "again", "pause", "end", "menu")


def _coop(tv: Driver) -> Iterator[str]:
    guessers = len(tv.view.in_play) - 1
    play(tv, "B29", ["B29"] * guessers, ["A30", "O2", "E27"][:guessers] + ["C28"] * (guessers - 3))
    tv.wait(8.4)
    yield "co-op score"
    tv.session.game.table.play(End(0))
    tv.wait(18)
    yield "co-op results"


def _menu(tv: Driver) -> Iterator[str]:
    tv.wait()
    yield "menu"
    tv.tap("play", "start")
    yield "new game"
    tv.tap("yes")
    yield "first giver"
    tv.tap("back", "back", "player:star")
    yield "player"
    tv.tap("rename")
    yield "name"
    tv.tap("back", "done")


def _free_pick(tv: Driver) -> Iterator[str]:
    tv.tap("show")
    tv.tap_square(Square(0, 0))
    yield "free pick"
    tv.tap("confirm")
    tv.play_to(Phase.SCORED)
    tv.key(pygame.K_RETURN)
    yield "score in a corner"
    tv.tap("next", "pause", "players", "player:moon", "remove")
    yield "too few to leave"
    tv.tap("yes", "done", "done", "resume")
    tv.pick(Square(15, 29))
    yield "cue for a computer"
    tv.give_cue("zzyzxq")
    tv.wait(1.2)
    yield "unknown cue"
    tv.play_until(lambda: tv.view.giver == 2, cues=cycle(["lemon"]))
    yield "computer gives"
