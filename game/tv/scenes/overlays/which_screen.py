"""Asks which screen is the TV, at a first start with several and when one is plugged in."""

from functools import partial

from pygame import Rect

from game.tv.context import Ui
from game.tv.display.screens import Size, added_screen, screen_index, screen_sizes
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_ribbon
from game.tv.render.layout import around, row
from game.tv.render.palette import INK, MUTED, PARTY, RAIL
from game.tv.scene import Scene
from game.tv.scenes.overlays.dialog import Choice, Dialog
from game.tv.ui.canvas import Action, ButtonCanvas

_TRIAL_SECONDS = 20
_WIDEST_CARD, _CARD_HEIGHT, _GAP = 640, 560, 48
_MOST_CARDS = 6


def _current(ui: Ui) -> int:
    return screen_index(ui.settings.display.monitor, screen_sizes())


class WhichScreenScene(Scene):
    def build(self, canvas: ButtonCanvas) -> None:
        draw_wallpaper(canvas)
        draw_ribbon(canvas, self.t("screens.which"), (960, 160), 64)
        sizes, here = screen_sizes()[:_MOST_CARDS], _current(self.ui)
        width = min(_WIDEST_CARD, 1840 // max(1, len(sizes)) - _GAP)
        for screen, rect in enumerate(row(len(sizes), 300, (width, _CARD_HEIGHT), _GAP)):
            choose = partial(self._choose, screen)
            face = canvas.button(f"screen:{screen + 1}", rect, choose, default=screen == here)
            self._draw_screen(canvas, face, showing_game=screen == here)
            name = "this" if screen == here else "other" if len(sizes) == 2 else "numbered"
            label = Rect(face.left + 12, face.bottom - 170, face.width - 24, 80)
            canvas.text(self.t(f"screens.{name}", number=screen + 1), label, 52, INK, bold=True)
            canvas.text("{} × {}".format(*sizes[screen]), label.move(0, 70), 32, INK)
        canvas.text(self.t("screens.later"), Rect(100, 920, 1720, 60), 44, MUTED)

    @staticmethod
    def _draw_screen(canvas: ButtonCanvas, face: Rect, *, showing_game: bool) -> None:
        width = min(480, face.width - 48)
        frame = around((face.centerx, face.top + 180), width, width * 9 // 16)
        canvas.panel(Rect(frame.centerx - 20, frame.bottom - 8, 40, 40), RAIL, 0)
        canvas.panel(around((frame.centerx, frame.bottom + 32), width // 2, 16), RAIL, 8)
        canvas.panel(frame, RAIL, 20)
        canvas.panel(frame.inflate(-20, -20), INK, 12)
        if showing_game:
            side = width // (len(PARTY) + 3)
            tiles = row(len(PARTY), frame.centery - side // 2, (side, side), 8, frame.centerx)
            for tile, colour in zip(tiles, PARTY, strict=True):
                canvas.panel(tile, colour, 8)

    def _choose(self, screen: int) -> None:
        if screen == _current(self.ui):
            self.back()
        else:
            try_screen(self.ui, screen, on_kept=self.close)

    def back(self) -> None:
        self.ui.change("display.monitor", _current(self.ui) + 1)
        self.close()


class TrialScene(Dialog):
    """Shown on the new screen. With no answer the game returns: the TV may be off."""

    def __init__(self, ui: Ui, screen: int, on_kept: Action | None) -> None:
        self._before = _current(ui) + 1, ui.settings.display.fullscreen
        keep = Choice("keep", ui.t("screens.keep"), "check", on_kept, "main")
        undo = Choice("undo", ui.t("go_back"), "left", self._undo)
        super().__init__(ui, "screen", ui.t("screens.see"), "", keep, undo)
        self._move(screen + 1, True)

    def _move(self, monitor: int, fullscreen: bool) -> None:
        self.ui.change("display.monitor", monitor)
        self.ui.change("display.fullscreen", fullscreen)

    def _undo(self) -> None:
        self._move(*self._before)

    def build(self, canvas: ButtonCanvas) -> None:
        left = canvas.watch(lambda: _TRIAL_SECONDS - int(self.age))
        self.text = self.t("screens.returning", seconds=left)
        super().build(canvas)

    def update(self) -> None:
        if self.age >= _TRIAL_SECONDS:
            self.back()

    def back(self) -> None:
        self._undo()
        self.close()


def try_screen(ui: Ui, screen: int, on_kept: Action | None = None) -> None:
    ui.stack.push(TrialScene(ui, screen, on_kept))


def offer_screen(ui: Ui, screen: int) -> Dialog:
    return Dialog(
        ui,
        "screen",
        ui.t("screens.plugged_in"),
        ui.t("screens.offer"),
        Choice("move", ui.t("screens.move"), "screen", partial(try_screen, ui, screen), "main"),
        Choice("stay", ui.t("screens.stay"), "close"),
    )


class ScreenQuestions:
    def __init__(self, ui: Ui, screens: list[Size]) -> None:
        self._ui, self._screens = ui, screens
        chosen = ui.preferences.chosen("display.monitor")
        self._ask_which = len(screens) > 1 and ui.settings.display.fullscreen and not chosen
        self._to_offer: int | None = None
        self._question: Scene | None = None

    def update(self, screens: list[Size]) -> None:
        if len(screens) != len(self._screens):
            self._plugged_or_pulled(screens)
        self._screens = screens
        if not self._ask_which and self._to_offer is None:
            return
        ui, top = self._ui, self._ui.stack.top
        if top.shows_secret or top.revealing:
            return

        offered, self._to_offer, self._ask_which = self._to_offer, None, False
        self._question = WhichScreenScene(ui) if offered is None else offer_screen(ui, offered)
        ui.stack.push(self._question)

    def _plugged_or_pulled(self, screens: list[Size]) -> None:

        ui, monitor = self._ui, self._ui.settings.display.monitor
        ui.changed, self._ask_which = True, False
        if isinstance(ui.stack.top, TrialScene):
            ui.stack.top.back()
        if self._question:
            ui.stack.pop(self._question)
        added = added_screen(self._screens, screens)
        # The screen that the settings name needs no offer: the window goes there by itself.
        self._to_offer = None if added == screen_index(monitor, screens) else added
        if len(screens) < monitor <= len(self._screens):
            ui.say(ui.t("screens.pulled_out"))
