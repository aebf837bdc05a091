"""Makes the docs' pictures from the real scenes, or sheets of every screen to look through.

Usage: python -m tools.make.screenshots [FOLDER [SIZE...]]
Without a folder it writes docs/images. With one, contact sheets for each language and size,
and a strip of frames from each animation.
"""

import os
import sys
import tempfile
from collections.abc import Iterator, Mapping
from math import dist
from pathlib import Path

import pygame
from PIL import Image

from game.colour.board import CLASSIC
from game.colour.oklab import oklab
from game.engine.moves import End
from game.engine.seats import Person, Seat
from game.engine.squares import SQUARES, Square
from game.engine.state import Phase
from game.tv.scenes.round.pick import PickScene
from game.tv.scenes.round.results import ResultsScene
from game.tv.scenes.round.reveal import Act
from game.tv.scenes.round.score import ScoreScene
from game.words.i18n.locale import languages
from tests.drivers.tour import pointless_move, tour
from tests.drivers.tv import Driver, driving
from tools.make.phone_pictures import three_phones

_IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
_SHEET_SIZES = ("1024x768", "1280x720", "1920x1080", "2560x1080", "3840x2160")
_SHEET_COLUMNS, _THUMBNAIL_WIDTH = 6, 480
_WIDTH, _ANIMATION_WIDTH, _ANIMATION_STEP_MS, _STILL_MS = 1280, 1120, 70, 2500
_THREE = ("Mia", "Ben", "Lan")
_FOUR, _FOUR_VIETNAMESE = (*_THREE, "Sam"), ("Bà", "Minh", "Lan", "Bé Na")
_CUES = ("mango", "ripe apricot", "ocean", "deep sea", "plum", "grape juice")
# A colour, its cues, and the pawns in the order of placing, in squares down and right of it.
_ROUNDS = (
    (
        (255, 170, 50),
        ("mango", "ripe apricot"),
        ((-1, 1), (2, -2), (-3, 5), (1, 0), (0, 0), (0, 2)),
    ),
    ((20, 130, 200), ("ocean", "deep sea"), ((0, -1), (1, 0), (-1, 0), (-1, -1), (1, -1), (-1, 1))),
    ((150, 40, 160), ("plum", "grape juice"), ((1, 1), (2, 0), (9, -12), (0, 2), (1, -1), (3, 3))),
    ((120, 220, 60), ("frog", "fresh grass"), ((0, 2), (-1, 0), (0, 1), (0, -1), (-2, 1), (-2, 2))),
)


def _picture(tv: Driver, width: int) -> Image.Image:
    image = Image.frombytes("RGB", tv.window.size, pygame.image.tobytes(tv.window, "RGB"))
    return image.resize((width, width * image.height // image.width), Image.Resampling.LANCZOS)


def _write_reveal(tv: Driver) -> None:
    """The last picture comes first, as it is all that a viewer shows which does not animate."""
    tv.wait(0.4)  # for the wipe to pass
    frames = []
    while tv.scene.revealing:
        frames.append(_picture(tv, _ANIMATION_WIDTH))
        tv.frame(_ANIMATION_STEP_MS / 1000)
    _picture(tv, _ANIMATION_WIDTH).save(
        _IMAGES / "reveal.webp",
        save_all=True,
        append_images=frames,
        duration=[_STILL_MS] + [_ANIMATION_STEP_MS] * len(frames),
        quality=65,
    )


def _save(image: Image.Image, name: str) -> None:
    size = (_WIDTH, _WIDTH * image.height // image.width)
    image.resize(size, Image.Resampling.LANCZOS).save(_IMAGES / f"{name}.png", optimize=True)


def _shoot(tv: Driver, name: str) -> None:
    tv.wait(4)  # for entrances to end and toasts to go
    _save(_picture(tv, tv.window.width), name)


def write_the_way_in(home: Path) -> None:
    for language, names, suffix in (("en", _FOUR, ""), ("vi", _FOUR_VIETNAMESE, "-vi")):
        with driving(home / language, (), {"language": language}, device="touch") as tv:
            tv.session.lobby.seat_all(Seat.of(Person(name, name)) for name in names)
            _shoot(tv, f"who-is-here{suffix}")
            if not suffix:
                tv.tap("play")
                _shoot(tv, "which-game")
    with driving(home / "card", _FOUR, {"language": "en"}, device="touch") as tv:
        tv.choose_colour()
        _shoot(tv, "pick")


def write_a_game(home: Path) -> None:
    settings = {"language": "en", "rules.free_pick": True, "rules.laps": 1}
    with driving(home / "game", _FOUR, settings, device="touch") as tv:
        for colour, cues, offsets in _ROUNDS:
            target = min((dist(CLASSIC.labs[one], oklab(colour)), one) for one in SQUARES)[1]
            tv.play_until(lambda: isinstance(tv.scene, PickScene))
            tv.pick(target)
            for placed, (down, right) in enumerate(offsets):
                if placed % 3 == 0:
                    tv.give_cue(cues[placed // 3])
                square = Square(target.row + down, target.column + right)
                if tv.view.history or placed < len(offsets) - 1:
                    tv.guess(square)
                    continue
                tv.tap_square(square)
                _shoot(tv, "guess")
                tv.tap_at(tv.centre_of("confirm"), then_wait=0)
                _write_reveal(tv)
        tv.play_out()
        while isinstance(scene := tv.scene, ResultsScene) and scene.staging:
            tv.wait()
        tv.wait(6)  # for the confetti to fall
        _shoot(tv, "results")


def _write_sheet(file: Path, shots: list[Image.Image]) -> None:
    width, height = shots[0].width + 6, shots[0].height + 6
    rows = -(-len(shots) // _SHEET_COLUMNS)
    sheet = Image.new("RGB", (_SHEET_COLUMNS * width, rows * height), "grey")
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index % _SHEET_COLUMNS * width, index // _SHEET_COLUMNS * height))
    sheet.save(file)


def _game_of_three(home: Path, settings: Mapping[str, object]) -> Iterator[Driver]:
    """Stops at each step of a short game, from the menu to the results."""
    cues = iter(_CUES)
    with driving(home, (), {**settings, "rules.laps": 1}) as tv:
        tv.wait(2)
        yield tv
        tv.session.lobby.seat_all(Seat.of(Person(name, name)) for name in _THREE)
        tv.wait()
        tv.tap("play")
        yield tv
        tv.start_game("star")
        while not isinstance(tv.scene, ResultsScene):
            yield tv
            tv.take_turn(cues=cues if tv.view.round_number <= 3 else None)
        tv.wait(12)
        yield tv


def write_contact_sheets(home: Path, folder: Path, size: str, language: str) -> None:
    settings = {"display.size": size, "language": language}
    ten = (tv for _, tv in tour(home / "ten", settings))
    for name, stops in (("ten", ten), ("three", _game_of_three(home / "three", settings))):
        shots = [_picture(tv, _THUMBNAIL_WIDTH) for tv in stops]
        _write_sheet(folder / f"{size}-{language}-{name}.png", shots)


def write_strips(home: Path, folder: Path) -> None:
    def strip(name: str, seconds: float, frames: int = 12) -> None:
        shots = []
        for _ in range(frames):
            tv.frame(seconds / frames)
            shots.append(_picture(tv, _THUMBNAIL_WIDTH))
        _write_sheet(folder / f"strip-{name}.png", shots)

    def place_pawn() -> None:
        tv.tap_square(tv.near(tv.view, tv.target))
        tv.tap_at(tv.centre_of("confirm"), then_wait=0)

    settings = {"display.size": "1280x720", "language": "en", "rules.laps": 1}
    with driving(home / "game", _THREE, settings) as tv:
        cues = iter(_CUES)
        tv.play_to(Phase.FIRST_GUESS, cues)
        place_pawn()
        strip("pawn", 0.6)
        tv.play_until(lambda: len(tv.view.pawns) == 3, cues=cues)
        place_pawn()
        reveal = []
        while isinstance(scene := tv.scene, ScoreScene) and scene.beat.act < Act.RACE:
            reveal.append(_picture(tv, _THUMBNAIL_WIDTH))
            tv.frame(0.2)
        _write_sheet(folder / "strip-reveal.png", reveal)
        strip("track", 2.4)
        tv.game.table.play(End(0))
        strip("results", 9, 30)
        tv.tap_at(tv.centre_of("menu"), then_wait=0)
        strip("menu", 1.2)
    with driving(home / "tie", _THREE, settings) as tv:
        while not tv.view.tie_round:
            tv.game.table.play(pointless_move(tv.game.table))
        strip("tie", 1.2)


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        if not arguments:
            write_the_way_in(Path(scratch))
            write_a_game(Path(scratch))
            os.environ["HUES_HOME"] = str(Path(scratch, "phones"))
            _save(three_phones(_THREE), "phones")
            return
        folder = Path(arguments[0])
        folder.mkdir(parents=True, exist_ok=True)
        for size in arguments[1:] or _SHEET_SIZES:
            for language in languages():
                write_contact_sheets(Path(scratch, size, language), folder, size, language)
        write_strips(Path(scratch, "strips"), folder)


if __name__ == "__main__":
    main(sys.argv[1:])
