"""Saves a picture of a recap or an album, and says where it went."""

import io
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from game.tv.context import Ui
from game.tv.render.display_list import DisplayList
from game.tv.render.painting import paint
from game.tv.render.palette import BACKGROUND
from game.tv.scenes.overlays.dialog import tell


def sheet_of(canvas: DisplayList) -> Surface:
    sheet = Surface(canvas.layout.size)
    sheet.fill(BACKGROUND)
    paint(sheet, canvas.items)
    return sheet


class PictureSaver:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._saving = ui, False

    def save(self, draw: Callable[[], Surface]) -> None:
        """A second tap while the file is being written does nothing."""
        if not self._saving:
            self._saving = True
            self._ui.worker.run(partial(self._write, draw()), self._tell)

    def _write(self, sheet: Surface) -> tuple[str, str]:
        pygame.image.save(sheet, png := io.BytesIO(), "png")
        try:
            return "saved", str(self._ui.write_picture(png.getvalue()))
        except OSError as error:
            return "not_saved", error.strerror or ""

    def _tell(self, outcome: tuple[str, str]) -> None:
        (kind, detail), self._saving, ui = outcome, False, self._ui
        title, text = ui.t(f"results.{kind}"), ui.t(f"results.{kind}_text", detail=detail)
        tell(ui, title, text, "camera" if kind == "saved" else "warning")
