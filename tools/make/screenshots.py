"""Makes the README's pictures from the real scenes, or sheets of every screen to look through.

Usage: python -m tools.make.screenshots [FOLDER [SIZE...]]
Without a folder it writes docs/images. With one, a contact sheet for each language and size.
"""

import sys
import tempfile
from collections.abc import Iterator
from math import dist
from pathlib import Path

import pygame
from PIL import Image

from game.colour.board import board_labs
from game.colour.oklab import oklab
from game.engine.squares import SQUARES, Square
from game.words.i18n.locale import languages
from tests.drivers.tour import tour
from tests.drivers.tv import Driver, driving

_IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
_SHEET_SIZES = ("1024x768", "1280x720", "1920x1080", "2560x1080", "3840x2160")
_SHEET_COLUMNS, _THUMBNAIL_WIDTH = 6, 480
_ANIMATION_WIDTH, _ANIMATION_STEP = 720, 0.07
_MANGO = (255, 170, 50)
# From the target, in the order in which the pawns are placed.
_GUESSES = (((-1, 1), (2, -2), (-3, 4)), ((1, 0), (0, 0), (0, 2)))


def _picture(tv: Driver, width: int) -> Image.Image:
    image = Image.frombytes("RGB", tv.window.size, pygame.image.tobytes(tv.window, "RGB"))
    return image.resize((width, width * image.height // image.width), Image.Resampling.LANCZOS)


def _reveal(tv: Driver) -> Iterator[Image.Image]:
    while tv.scene.revealing:
        yield _picture(tv, _ANIMATION_WIDTH)
        tv.frame(_ANIMATION_STEP)
    yield from [_picture(tv, _ANIMATION_WIDTH)] * 20


def write_readme_images(home: Path) -> None:
    def shoot(name: str) -> None:
        _picture(tv, 1280).save(_IMAGES / f"{name}.png", optimize=True)

    _IMAGES.mkdir(exist_ok=True)
    target = min(SQUARES, key=lambda square: dist(board_labs()[square], oklab(_MANGO)))
    with driving(home, (), {"language": "en", "rules.free_pick": True}) as tv:
        tv.tap("add")
        tv.wait(2)
        shoot("menu")
        tv.tap("play", "player:star")
        tv.pick(target)
        for cue, offsets in zip(("mango", "ripe apricot"), _GUESSES, strict=True):
            tv.give_cue(cue)
            for down, right in offsets:
                tv.tap_square(Square(target.row + down, target.column + right))
                if len(tv.view.pawns) == 5:
                    shoot("guess")
                    tv.tap_at(tv.centre_of("confirm"), then_wait=0)
                else:
                    tv.tap("confirm")
        first, *rest = _reveal(tv)
        first.save(
            _IMAGES / "reveal.webp",
            save_all=True,
            append_images=rest,
            duration=round(_ANIMATION_STEP * 1000),
            quality=55,
        )
        tv.play_out()
        tv.wait(3)
        shoot("results")


def write_contact_sheet(home: Path, file: Path, size: str, language: str) -> None:
    screens = tour(home, {"display.size": size, "language": language})
    shots = [_picture(tv, _THUMBNAIL_WIDTH) for _, tv in screens]
    width, height = shots[0].width + 6, shots[0].height + 6
    rows = -(-len(shots) // _SHEET_COLUMNS)
    sheet = Image.new("RGB", (_SHEET_COLUMNS * width, rows * height), "grey")
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index % _SHEET_COLUMNS * width, index // _SHEET_COLUMNS * height))
    sheet.save(file)


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        if not arguments:
            write_readme_images(Path(scratch))
            return
        folder = Path(arguments[0])
        folder.mkdir(parents=True, exist_ok=True)
        for size in arguments[1:] or _SHEET_SIZES:
            for language in languages():
                name = f"{size}-{language}"
                write_contact_sheet(Path(scratch, name), folder / f"{name}.png", size, language)


if __name__ == "__main__":
    main(sys.argv[1:])
