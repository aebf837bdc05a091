"""Short messages that go away by themselves."""

from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import BLACK, INK, PAPER, WHITE

_WIDEST = 1480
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
