"""What the giver's screens share: their language, their banner, and what a child is spared."""

from pygame import Rect

from game.session.shown_cues import shown_cues
from game.tv.parts import banner
from game.tv.parts.own_language import Said, own_translator, said_in
from game.tv.render.display_list import DisplayList
from game.tv.scenes.round.in_game import RoundScene
from game.words.i18n.locale import Translator

STRIP = Rect(48, 990, 1500, 80)  # under the board, in its cabinet


def givers_t(scene: RoundScene) -> Translator:
    return own_translator(scene.t, scene.giver.language)


def said_to_giver(scene: RoundScene, key: str, **values: object) -> Said:
    return said_in(scene.t, scene.giver.language, key, **values)


def draw_banner(canvas: DisplayList, scene: RoundScene, said: Said, hint: str = "") -> None:
    """`hint` is the key of a tip, which a child is not given."""
    view, t, room = scene.view, givers_t(scene), banner.STRIP.copy()
    banner.draw_timer(canvas, room, scene.game.countdown.seconds_left)
    banner.draw_theme_and_stakes(canvas, room, t, view)
    wants_tip = hint and scene.ui.settings.help.hints and not scene.giver.is_a_child
    cues = shown_cues(view, scene.t.language, scene.giver.language)
    tip = t(f"hint.{hint}") if wants_tip else ""
    banner.draw_cues(canvas, room, scene.giver.pawn, cues, said, tip)
