"""The common look of screens that open on top of the game."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.session.holds import Hold
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_dialog_box, draw_ribbon
from game.tv.render.dimming import draw_dimmed
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import MUTED
from game.tv.scene import Scene
from game.tv.ui.form import ButtonCanvas

BOTTOM_ROW = 940
BUTTON_HEIGHT = 112
LEFT_BUTTON = Rect(62, BOTTOM_ROW, 520, BUTTON_HEIGHT)
RIGHT_BUTTON = Rect(1338, BOTTOM_ROW, 520, BUTTON_HEIGHT)
_ROUNDED_OFF = 40  # a box this much smaller lies clear of its round corners


class Overlay(Scene):
    hold = Hold.PAUSE

    def heading(self, form: ButtonCanvas, title: str) -> None:
        """The stage, a way back, and the title, which ends 132 units from the top."""
        draw_wallpaper(form)
        self.back_button(form)
        draw_ribbon(form, title, (960, 72), 52)

    def back_button(self, form: ButtonCanvas) -> None:
        form.button("back", Rect(32, 28, 112, 96), self.back, icon="left")

    def done_button(self, form: ButtonCanvas) -> None:
        rect = Rect(740, BOTTOM_ROW, 440, BUTTON_HEIGHT)
        form.button("done", rect, self.close, self.t("done"), "check", style="main", default=True)


def draw_page_buttons(
    form: ButtonCanvas,
    places: Sequence[Rect],
    page: int,
    pages: int,
    turn_to: Callable[[int], object],
) -> None:
    """Back, the number of the page, and on. They go round the ends."""
    earlier, number, later = places
    form.button("earlier", earlier, partial(turn_to, (page - 1) % pages), icon="left")
    form.text(f"{page + 1}/{pages}", number, 44, MUTED)
    form.button("later", later, partial(turn_to, (page + 1) % pages), icon="right")


class Floating(Overlay):
    """A box over the dimmed scene beneath, which stands still meanwhile."""

    floats = True
    _dimmed: tuple[object, DisplayList] | None = None  # what it was made from, and the picture

    def box(self, form: ButtonCanvas, rect: Rect, title: str) -> Rect:
        """Returns the room inside."""
        beneath = self.ui.stack.beneath(self)
        source = (beneath, form.layout, self.t)
        if self._dimmed is None or self._dimmed[0] != source:
            self._dimmed = source, _dimmed_picture(beneath, form, rect)
        form.add(self._dimmed[1])
        form.mood = self._dimmed[1].mood
        return draw_dialog_box(form, rect, title)

    def covered(self) -> None:
        self._dimmed = None  # what is on top may change the game beneath


def _dimmed_picture(scene: Scene, form: ButtonCanvas, box: Rect) -> DisplayList:
    picture, dimmed = form.blank(), DisplayList(form.layout)
    if scene.room_looks_away:
        draw_wallpaper(picture)
    else:
        scene.build(picture)
        scene.animate(picture)
    hidden = Rect(form.layout.box(box.inflate(-_ROUNDED_OFF, -_ROUNDED_OFF)))
    picture.items = [item for item in picture.items if not hidden.contains(item[1])]
    draw_dimmed(dimmed, picture)
    return dimmed
