"""Signs that are laid over a screen: short messages, calls about eyes, and a failing disk."""

from pygame import Rect

from game.tv.parts import banner
from game.tv.parts.own_language import Said, draw_said
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import BLACK, GOLD, INK, MINT, PAPER, WHITE

_WIDEST = 1480
_UNSAVED_SIGN = (1556, 52)
_CENTRE_X = 796  # of the board, so that the side panel's buttons stay clear


def draw_toast(canvas: DisplayList, text: str, y: int) -> None:
    width = min(_WIDEST, canvas.measure(text, 44, True))
    rect = around((_CENTRE_X if y > 540 else 960, y), width + 80, 96)
    face = canvas.card(rect, PAPER, 44, depth=8)
    canvas.text(text, face.inflate(-80, 0), 44, INK, bold=True)


def draw_subtitle(canvas: DisplayList, text: str, y: int) -> None:
    """What the host is saying."""
    width = min(_WIDEST, canvas.measure(text, 32, True))
    rect = around((960 if y > 540 else _CENTRE_X, y), width + 48, 44)
    canvas.panel(rect, BLACK, 20)  # no tint may stand beside the board
    canvas.text(text, rect.inflate(-48, 0), 32, WHITE, bold=True)


def draw_unsaved_sign(canvas: DisplayList) -> None:
    """A crossed-out disk, while something is not saved. It is grey, for the board's sake."""
    x, y = _UNSAVED_SIGN
    canvas.disc((x, y), 68, WHITE, BLACK)
    canvas.icon("disk", (x, y), 42, BLACK)
    for colour, thickness in ((WHITE, 8), (BLACK, 4)):
        canvas.line((x - 22, y + 22), (x + 22, y - 22), colour, thickness)


def draw_look_away(canvas: DisplayList, said: Said) -> None:
    for x in (860, 1060):
        canvas.icon("eye-off", (x, 170), 150, GOLD)
    canvas.headline(said.own, Rect(100, 226, 1720, 140), 120, GOLD)
    canvas.headline(said.beneath, Rect(100, 362, 1720, 56), 44, GOLD)


def draw_look_back(canvas: DisplayList, said: Said) -> None:
    """It covers the banner, so that it is the only message."""
    face = canvas.card(banner.STRIP, MINT, 44, depth=6)
    for x in (face.left + 84, face.right - 84):
        canvas.icon("eye", (x, face.centery), 72, INK)
    draw_said(canvas, said, face.inflate(-280, 4), 52 if said.beneath else 88, INK)
