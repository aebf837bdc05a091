"""What the screens of a round have in common: the corner, the track and the giver's banner."""

from functools import partial

from pygame import Rect

from game.session.shown_cues import shown_cues
from game.tv.parts import banner, side, track
from game.tv.parts.own_language import Said, own_translator, said_in
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import Mood
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.ui.canvas import ButtonCanvas
from game.words.i18n.locale import Translator

TOAST_Y = 1026
_UNDER_THE_BOARD = Rect(24, 996, 1548, 70)


def givers_t(scene: SessionScene) -> Translator:
    return own_translator(scene.t, scene.giver.language)


def said_to_giver(scene: SessionScene, key: str, **values: object) -> Said:
    return said_in(scene.t, scene.giver.language, key, **values)


def draw_banner(scene: SessionScene, canvas: ButtonCanvas, said: Said, hint: str = "") -> None:
    """`hint` is the key of a tip, which a child is not given."""
    view, t, room = scene.view, givers_t(scene), banner.STRIP.copy()
    banner.draw_timer(canvas, room, scene.game)
    banner.draw_theme_and_stakes(canvas, room, t, view)
    wants_tip = hint and scene.ui.settings.help.hints and not scene.giver.is_a_child
    cues = shown_cues(view, scene.t.language, scene.giver.language)
    tip = t(f"hint.{hint}") if wants_tip else ""
    banner.draw_cues(canvas, room, scene.giver.pawn, cues, said, tip)


def draw_corner(scene: SessionScene, canvas: ButtonCanvas) -> None:
    if scene.view.practice:
        rect, label = side.slot(side.PAUSE_BUTTON.top, 88), scene.t("practice.skip")
        canvas.button("skip", rect, scene.leave_game, label, "skip", size=36)
        return
    side.draw_round(canvas, scene.t, scene.view, narrow=scene.phones.hub is not None)
    if scene.phones.hub:
        canvas.button("phones", side.PHONES_BUTTON, partial(scene.open, PhonesScene), icon="qr")
    canvas.button("pause", side.PAUSE_BUTTON, scene.back, icon="pause")


def draw_track(scene: SessionScene, canvas: DisplayList) -> None:
    if scene.view.practice:
        canvas.text(scene.t("practice.task"), _UNDER_THE_BOARD, 44, bold=True)
    if track.has_begun(scene.view):
        place = track.ON_STAGE if canvas.mood is Mood.STAGE else track.UNDER_BOARD
        track.draw_track(canvas, scene.t, scene.view, place)
