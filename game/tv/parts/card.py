"""The giver's card: its back, its four colours, and where they lie on the board."""

from math import cos, pi

from pygame import Rect

from game.colour.board import CLASSIC, board_of
from game.engine.deck import Card
from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts import board, side
from game.tv.parts.magnifier import draw_magnifier
from game.tv.parts.wallpaper import bright_square
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around, grid
from game.tv.render.palette import BACKGROUND, INK, MUTED, NIGHT, PAPER, WHITE
from game.words.descriptions import describe
from game.words.i18n.locale import Translator

CARD = Rect(22, 156, 568, 904)
CARD_BOARD = board.Grid(612, 172, 32)
UNDER_THE_BOARD = Rect(612, 708, 960, 336)
CARD_LENS = Rect(UNDER_THE_BOARD.topleft, (336, 336))
SWATCHES = [Rect(left, top, 240, 340) for top in (194, 610) for left in (56, 316)]
CHOICES = [Rect(one.left - 8, one.top, 256, 408) for one in SWATCHES]  # with the words beneath
_NAME_HEIGHT, _DESCRIPTION_HEIGHT = 56, 120
_DESCRIBED_HEIGHT = 230  # of a swatch that leaves room for its description
_EDGE = 0.026  # of the card's width
_TILES_ACROSS, _TILES_DOWN = 4, 6


def _draw_blank(canvas: DisplayList, rect: Rect, *, face_up: bool) -> Rect:
    """Returns the room inside the paper edge."""
    radius, edge = rect.height // 22, max(8, round(rect.width * _EDGE))
    inside = canvas.card(rect, PAPER, radius, depth=edge // 2).inflate(-2 * edge, -2 * edge)
    canvas.panel(inside, BACKGROUND if face_up else NIGHT, max(4, radius - edge))
    return inside


def draw_back(canvas: DisplayList, rect: Rect) -> None:
    """The back is the same for every card."""
    inside, count = _draw_blank(canvas, rect, face_up=False), _TILES_ACROSS * _TILES_DOWN
    gap = max(2, inside.width // 28)
    size = (inside.width - 2 * gap) // _TILES_ACROSS, (inside.height - 2 * gap) // _TILES_DOWN
    tiles = grid(count, _TILES_ACROSS, inside, (size[0] - gap, size[1] - gap), gap)
    for index, tile in enumerate(tiles):
        down, across = divmod(index, _TILES_ACROSS)
        colour = CLASSIC.colours[bright_square((down + across) / (_TILES_ACROSS + _TILES_DOWN))]
        canvas.panel(tile, colour, rect.height // 60)


def draw_turning(canvas: DisplayList, view: View, card: Card, progress: float) -> None:
    """The card turns over on its long axis, from its back to its colours."""
    share = max(0.12, abs(cos(progress * pi)))
    rect = around(CARD.center, round(CARD.width * share), CARD.height)
    if progress < 0.5:
        draw_back(canvas, rect)
        return
    with canvas.in_greys():
        _draw_blank(canvas, rect, face_up=True)
        for square, swatch in zip(card, SWATCHES, strict=True):
            x = CARD.centerx + (swatch.centerx - CARD.centerx) * share
            narrowed = around((x, swatch.centery), round(swatch.width * share), swatch.height)
            canvas.panel(narrowed, board_of(view).colours[square], 10)


def draw_face(
    canvas: DisplayList, view: View, card: Card, chosen: Square | None, help_in: Translator | None
) -> None:
    """`help_in` words each colour, for a giver with colour help."""
    _draw_blank(canvas, CARD, face_up=True)
    for square, place in zip(card, SWATCHES, strict=True):
        swatch = Rect(place.topleft, (place.width, _DESCRIBED_HEIGHT if help_in else place.height))
        name = Rect(swatch.bottomleft, (swatch.width, _NAME_HEIGHT)).move(0, 4)
        if square == chosen:
            canvas.panel(swatch.inflate(16, 16), WHITE, 32)
            canvas.panel(swatch, INK, 26)
            canvas.icon("check", (name.left + 24, name.centery), 48)
            swatch = swatch.inflate(-10, -10)
        canvas.panel(swatch, board_of(view).colours[square], 22)
        ink = WHITE if chosen in (None, square) else MUTED
        canvas.text(side.square_name(square), name, 52, ink, bold=True)
        if help_in:
            words = Rect(name.left - 8, name.bottom - 6, name.width + 16, _DESCRIPTION_HEIGHT)
            canvas.paragraph(
                describe(board_of(view), square, help_in.language), words, from_top=True
            )


def draw_places(
    canvas: DisplayList, view: View, card: Card, chosen: Square | None, help_in: Translator | None
) -> None:
    """A small board with the card's squares ringed, or only the chosen one with its name."""
    busy = [board.room_for(square, CARD_BOARD) for square in card]
    if chosen:
        above = -1 if chosen.row > 2 else 1
        tag = around(CARD_BOARD.square(chosen).move(0, 64 * above).center, 150, 56)
        busy.append(tag.clamp(CARD_BOARD.rect))
    language = help_in.language if help_in else None
    board.draw_squares(canvas, board_of(view), CARD_BOARD, regions_in=language, busy=busy)
    for square in [chosen] if chosen else card:
        board.draw_ring(canvas, square, CARD_BOARD)
    if chosen:
        canvas.badge(side.square_name(chosen), busy[-1].center, 44, INK, WHITE)
        draw_magnifier(canvas, CARD_LENS, chosen, view)
