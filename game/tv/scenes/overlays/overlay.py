"""The common look of screens that open on top of the game."""

from functools import lru_cache

from pygame import Rect

from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_dialog_box, draw_ribbon
from game.tv.render.dimming import draw_dimmed
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout
from game.tv.render.palette import Mood
from game.tv.scene import Scene
from game.tv.ui.button_states import ButtonStates
from game.tv.ui.canvas import ButtonCanvas

BOTTOM_ROW = 940
BUTTON_HEIGHT = 112
LEFT_BUTTON = Rect(62, BOTTOM_ROW, 520, BUTTON_HEIGHT)
RIGHT_BUTTON = Rect(1338, BOTTOM_ROW, 520, BUTTON_HEIGHT)


def draw_heading(scene: Scene, canvas: ButtonCanvas, title: str) -> None:
    """The stage, a way back, and the title, which ends 132 units from the top."""
    draw_wallpaper(canvas)
    draw_back_button(scene, canvas)
    draw_ribbon(canvas, title, (960, 72), 52)


def draw_back_button(scene: Scene, canvas: ButtonCanvas) -> None:
    canvas.button("back", Rect(32, 28, 112, 96), scene.back, icon="left")


def draw_done_button(scene: Scene, canvas: ButtonCanvas) -> None:
    rect = Rect(740, BOTTOM_ROW, 440, BUTTON_HEIGHT)
    canvas.main_button("done", rect, scene.close, scene.t("done"), "check")


def draw_floating_box(scene: Scene, canvas: ButtonCanvas, rect: Rect, title: str) -> Rect:
    """Draws a box over the scene beneath, dimmed and still. Returns the room inside."""
    stack = scene.ui.stack
    # A scene that was on top since, such as Settings, may have changed what lies beneath.
    canvas.add(_dimmed(stack.beneath(scene), canvas.layout, as_of=(stack.changes, scene.t)))
    canvas.mood = Mood.STAGE
    return draw_dialog_box(canvas, rect, title)


@lru_cache(maxsize=1)
def _dimmed(scene: Scene, layout: Layout, as_of: object) -> DisplayList:
    picture, dimmed = ButtonCanvas(layout, ButtonStates(), None), DisplayList(layout)
    if scene.room_looks_away:
        draw_wallpaper(picture)
    else:
        scene.build(picture)
        scene.animate(picture)
    draw_dimmed(dimmed, picture)
    return dimmed
