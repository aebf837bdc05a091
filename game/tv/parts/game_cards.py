"""The named games, as cards with a picture, a line and their length."""

from pygame import Rect

from game.tv.render.palette import GOLD, INK, MUTED, WHITE
from game.tv.ui.form import Action, ButtonCanvas
from game.words.i18n.locale import Translator

CARD = (446, 216)
_PICTURE = 165


def game_card(
    form: ButtonCanvas,
    t: Translator,
    rect: Rect,
    game: str,
    action: Action,
    *,
    line: str,
    minutes: int,
    chosen: bool,
) -> None:
    face = form.button(f"game:{game}", rect, action, style="card", chosen=chosen)
    title, length, words = (INK, INK, INK) if chosen else (WHITE, GOLD, MUTED)
    form.picture(game, (face.left + 16 + _PICTURE / 2, face.top + 68), _PICTURE)
    beside = Rect(face.left + _PICTURE + 28, face.top + 14, face.width - _PICTURE - 68, 62)
    form.text(t(f"game.{game}"), beside, 52, title, "left", bold=True)
    beside = Rect(beside.left, beside.bottom, beside.width + 28, 40)
    form.text(t("game.minutes", count=minutes), beside, 32, length, "left", bold=True)
    form.paragraph(line, Rect(face.left + 16, face.top + 121, face.width - 32, 82), 32, words)
