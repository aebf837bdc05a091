"""Plays the real scenes by posted events, on a clock of its own. For the tests and the tools."""

import os
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Literal

import pygame

from game.cli.play import open_app
from game.engine.seats import Seat
from game.engine.squares import ROWS, SQUARES, Square
from game.engine.state import Phase
from game.engine.views import View
from game.session.running_game import RunningGame
from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from game.tv.app import App
from game.tv.display.window import start_video
from game.tv.parts.board import BOARD
from game.tv.render.layout import Point
from game.tv.scene import Scene
from game.tv.scenes.round.cue import CueScene
from game.tv.scenes.round.guess import GuessScene
from game.tv.scenes.round.ideas import IdeasScene
from game.tv.scenes.round.opening import OpeningScene
from game.tv.scenes.round.pick import PickScene
from game.tv.scenes.round.results import ResultsScene
from game.tv.scenes.round.score import ScoreScene
from game.tv.scenes.round.secret import WARNING_SECONDS, PeekScene
from game.tv.scenes.round.tie import TieScene
from game.tv.ui.option_list import ROW_STEP
from game.tv.ui.options import Slider
from tests.drivers.seats import seat_for

Device = Literal["mouse", "touch"]
Aim = Callable[[View, Square], Square]  # from the public view and the target, to a guess

FRAME = 1 / 60
LONG_NAMES = (
    "Nguyễn Thị Hương",
    "Đặng Hoàng Quyên",
    "Grandma Margaret",
    "Christopher John",
    "Trần Thị Mỹ Hạnh",
    "Uncle Maximilian",
    "Phạm Ngọc Phương",
    "Alexandra Jayne",
    "Võ Nguyên Khương",
    "Great-aunt Wendy",
)
_BETWEEN_TAPS = 0.6
_MOST_STEPS = 20_000


class Driver:
    def __init__(self, app: App, device: Device = "mouse") -> None:
        self.app, self.device = app, device
        self.ui, self.session, self.phones = app.ui, app.session, app.phones
        self.files = app.session.files
        self.now = app.ui.now
        self.dice = random.Random(0)
        self.smooth = False  # whether waiting draws every frame, or jumps ahead
        self.run_frame: Callable[[float], object] = app.frame

    @property
    def scene(self) -> Scene:
        return self.ui.stack.top

    @property
    def game(self) -> RunningGame:
        assert self.session.game is not None
        return self.session.game

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def window(self) -> pygame.Surface:
        return self.app.painter.window

    @property
    def buttons(self) -> list[str]:
        return list(self.app.controls.canvas.buttons)

    @property
    def text(self) -> str:
        written = self.app.controls.canvas.written + self.app.moving.written
        return " ".join(line.text for line in written)

    def frame(self, seconds: float = FRAME) -> None:
        self.now += seconds
        self.run_frame(self.now)

    def wait(self, seconds: float = _BETWEEN_TAPS) -> None:
        """Let game time pass, with the disk and the computers' thinking taking none of it."""
        step = FRAME if self.smooth else min(seconds, 0.6)
        for _ in range(max(1, round(seconds / step))):
            self._finish_with_files()
            self.frame(step)
            for worker in self.app.workers:
                worker.flush()
                if worker.has_results:
                    self.frame(0)

    def never_race(self) -> None:
        """From now on background work finishes before every frame, so that a run repeats."""

        def frame(now: float) -> None:
            self._finish_with_files()
            for worker in self.app.workers:
                worker.flush()
            self.app.frame(now)

        self.run_frame = frame

    def _finish_with_files(self) -> None:
        self.files.saves.flush()
        self.files.preferences.flush()
        self.session.history.flush()

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def finger(self, kind: int, point: Point, finger: int = 0, *, first: bool = True) -> None:
        """As SDL sends it: the first finger on the screen is also a mouse."""
        x, y = self.app.layout.pixel(point)
        if first and kind != pygame.FINGERUP:
            self.post(pygame.MOUSEMOTION, pos=(x, y), rel=(0, 0), buttons=(0, 0, 0), touch=True)
        if first and kind != pygame.FINGERMOTION:
            mouse = pygame.MOUSEBUTTONUP if kind == pygame.FINGERUP else pygame.MOUSEBUTTONDOWN
            self.post(mouse, pos=(x, y), button=1, touch=True)
        width, height = self.app.layout.size
        self.post(kind, touch_id=1, finger_id=finger, x=x / width, y=y / height, dx=0, dy=0)

    def tap_at(self, point: Point, then_wait: float = _BETWEEN_TAPS) -> None:
        pixel = self.app.layout.pixel(point)
        if self.device == "touch":
            self.finger(pygame.FINGERDOWN, point)
            self.frame()
            self.finger(pygame.FINGERUP, point)
        else:
            self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0), touch=False)
            self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1, touch=False)
            self.frame()
            self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1, touch=False)
        self.frame()
        if then_wait:
            self.wait(then_wait)

    def centre_of(self, key: str) -> Point:
        if key not in self.buttons:
            raise LookupError(f"{type(self.scene).__name__} has no {key!r}, only {self.buttons}")
        return self.app.controls.canvas.buttons[key].rect.center

    def tap(self, *keys: str) -> None:
        for key in keys:
            if not self.app.controls.settled(self.now):
                self.wait(0.31)
            if key == "show" and isinstance(self.scene, PeekScene | IdeasScene):
                self.wait(WARNING_SECONDS)
            self.tap_at(self.centre_of(key))

    def start_game(self, first: str = "random", game: str | None = "classic") -> None:
        """From either screen of the menu. `first` is the first giver's pawn, if that is asked.

        `game` replaces the menu's suggestion, and nothing that was chosen. None takes it.
        """
        if "play" in self.buttons:
            self.tap("play")
        lobby = self.session.lobby
        if game and lobby.rules != self.ui.settings.rules.of_a_new_game:
            self.tap(f"game:{game}")
        self.tap("start")
        for answer in ("yes", "skip", first if first == "random" else f"player:{first}"):
            if not self.session.game and answer in self.buttons:
                self.tap(answer)

    def add(self, *ways: str) -> None:
        """On the first screen of the menu. A way is "person", "computer", "names" or "phones"."""
        for way in ways:
            self.tap("add", way)

    def open_phones(self) -> None:
        """From the menu, from a game, or from Pause."""
        for key in ("pause", "players"):
            if key in self.buttons:
                self.tap(key)
        self.tap(*(() if "phones" in self.buttons else ("add",)), "phones")

    def set_option(self, key: str, value: object) -> None:
        """In Settings or House rules: swipes to that setting's row, and works its widget."""
        rows = self.scene.rows
        row, option = next((at, one) for at, one in enumerate(rows.options) if one.key == key)
        while row not in rows.rows_in_view:
            self.drag((400, 540), (400, 540 + 3 * ROW_STEP * (1 if row < rows.top else -1)))
        rect, place = rows.widget_rect(row), list(option.choices).index(value)
        if isinstance(option, Slider):
            track = rect.inflate(-104, 0)
            self.tap_at(
                (track.left + track.width * place / (len(option.choices) - 1), rect.centery)
            )
        elif place != option.place:
            self.tap_at(rect.center)
        if menu := rows.open_drop_down:
            down = menu.rect.top + menu.rect.height * (place + 0.5) / len(option.choices)
            below = (down - rows.gui.pixels(rect).centery) / self.app.layout.scale
            self.tap_at((rect.centerx, rect.centery + below))

    def set_options(self, button: str, values: Mapping[str, object]) -> None:
        """Opens the list behind `button`, sets these settings, and closes it."""
        self.tap(button)
        for key, value in values.items():
            self.set_option(key, value)
        self.tap("done")

    def tap_square(self, square: Square) -> None:
        """Chooses it and no more. A click would place a pawn, so that takes a finger."""
        device, centre = self.device, BOARD.square(square).center
        self.device = "touch" if isinstance(self.scene, GuessScene) else device
        if self.app.controls.canvas.floating_at(centre):  # drag the pawn under its own button
            self.drag(BOARD.square(Square((square.row + 8) % ROWS, square.column)).center, centre)
        else:
            self.tap_at(centre)
        self.device = device

    def drag(self, start: Point, end: Point) -> None:
        self.finger(pygame.FINGERDOWN, start)
        self.finger(pygame.FINGERMOTION, end)
        self.finger(pygame.FINGERUP, end)
        self.wait()

    def hover(self, point: Point) -> None:
        pixel = self.app.layout.pixel(point)
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0), touch=False)
        self.frame()

    def key(self, key: int, then_wait: float = _BETWEEN_TAPS) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=0)
        self.post(pygame.KEYUP, key=key, mod=0)
        self.frame()
        self.wait(then_wait)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def resize(self, size: tuple[int, int]) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.frame()

    @property
    def target(self) -> Square:
        target = self.game.table.view(self.view.giver).target
        assert target is not None
        return target

    def near(self, view: View, target: Square, reach: int = 3) -> Square:
        taken = {pawn.square for pawn in view.pawns}
        free = [one for one in SQUARES if one.distance(target) <= reach and one not in taken]
        return self.dice.choice(free) if free else self.near(view, target, reach + 1)

    def choose_colour(self, square: Square | None = None) -> None:
        """Leaves it on show."""
        while isinstance(self.scene, OpeningScene):
            self.wait()
        if "show" in self.buttons:
            self.tap("show")
        if self.view.free_pick:
            self.tap_square(square or self.dice.choice(SQUARES))
        else:
            self.tap(f"swatch:{self.dice.randrange(4)}")

    def pick(self, square: Square | None = None) -> None:
        """Stops before the first cue."""
        self.choose_colour(square)
        self.tap("confirm")

    def give_cue(self, text: str | None = None) -> None:
        if isinstance(self.scene, PickScene):
            self.tap("confirm")
        if text is None:
            self.tap("said")
            return
        self.tap("type")
        self.type(text)
        self.tap("done")
        if "allow" in self.buttons:
            self.tap("allow")

    def guess(self, square: Square) -> None:
        """At once, for the seat whose pawn is taken up."""
        moves, centre = len(self.game.table.moves), BOARD.square(square).center
        if not self.app.controls.settled(self.now):
            self.wait(0.31)
        if self.app.controls.canvas.floating_at(centre):
            self.tap_square(square)
        else:
            self.tap_at(centre)
        if len(self.game.table.moves) == moves:
            self.tap_at(self.centre_of("confirm") if "confirm" in self.buttons else centre)

    def take_turn(self, aim: Aim | None = None, cues: Iterator[str] | None = None) -> None:
        """Do the one thing that the screen asks of a person, or wait for a computer."""
        scene = self.scene
        if isinstance(scene, PickScene):
            self.pick()
        elif isinstance(scene, IdeasScene) and "idea:0" in self.buttons:
            self.tap("idea:0")
        elif isinstance(scene, CueScene) and "type" not in self.buttons:  # a child's turn
            self.tap(
                *(
                    ["said"]
                    if "said" in self.buttons
                    else ["idea", "show"][: 1 + scene.game.has_onlookers]
                )
            )
        elif isinstance(scene, CueScene):
            self.give_cue(next(cues) if cues else None)
        elif isinstance(scene, GuessScene) and scene.seat is not None:
            self.guess((aim or self.near)(self.view, self.target))
        elif isinstance(scene, TieScene):
            self.tap("go")
        elif isinstance(scene, ScoreScene) and not scene.revealing:
            self.wait()
            self.tap("next")
        elif isinstance(scene, ScoreScene) and not self.smooth:
            self.tap_at(BOARD.rect.center)
        else:
            self.wait()

    def play_until(
        self, done: Callable[[], bool], aim: Aim | None = None, cues: Iterator[str] | None = None
    ) -> None:
        for _ in range(_MOST_STEPS):
            if done():
                return
            self.take_turn(aim, cues)
        raise TimeoutError(f"stuck in {type(self.scene).__name__}")

    def play_to(self, phase: Phase, cues: Iterator[str] | None = None) -> None:
        self.play_until(lambda: self.view.phase is phase, cues=cues)

    def play_out(self, aim: Aim | None = None, cues: Iterator[str] | None = None) -> None:
        self.play_until(lambda: isinstance(self.scene, ResultsScene), aim, cues)


@contextmanager
def driving(
    folder: Path,
    players: Iterable[str | Seat] = (),
    settings: Mapping[str, object] | None = None,
    *,
    device: Device = "mouse",
    seed: int = 7,
    daily: date | None = None,
) -> Iterator[Driver]:
    """The game in an unseen window, with the user's files in `folder`."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["HUES_HOME"] = str(folder)
    defaults = {"display.fullscreen": False, "display.size": "1920x1080"}
    home = UserFiles(load_settings(None, {**defaults, **(settings or {})}))
    lineup = tuple(seat_for(one) if isinstance(one, str) else one for one in players)
    start_video()
    app = open_app(home, lineup=lineup, seed=seed, daily=daily, now=0)
    try:
        pygame.event.clear()
        app.frame(app.ui.now)
        app.session.history.refresh()
        driver = Driver(app, device)
        driver.wait()
        yield driver
    finally:
        app.close()
        home.close()
