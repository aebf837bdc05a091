"""The first three places, or, when nobody is ranked, one stage for the whole table."""

from typing import NamedTuple

from pygame import Rect

from game.engine.views import View
from game.tv.parts.people import HUGE, LARGE, MEDIUM
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, around, row
from game.tv.render.palette import BRONZE, GOLD, INK, SILVER
from game.words.i18n.locale import Translator

CENTRE = 955
_WIDTH, _TABLES_WIDTH = 268, 780
_CENTRES = (CENTRE, CENTRE - _WIDTH + 4, CENTRE + _WIDTH - 4)
_LOOKS = {1: (434, GOLD), 2: (504, SILVER), 3: (566, BRONZE)}  # a block's top, and its colour
_NUMBER_HEIGHT, _NAME_HEIGHT, _POINTS_HEIGHT = 100, 52, 60


class PawnOnBlock(NamedTuple):
    seat: int
    centre: Point
    size: int


class Block(NamedTuple):
    """Players who share a place share its block."""

    place: int
    seats: list[int]
    rect: Rect

    @property
    def pawns(self) -> list[PawnOnBlock]:
        """The pawns stand in rows, as large as they fit."""
        count, across = len(self.seats), 3 if self.rect.width == _WIDTH else 5
        fitting = (size for size in (HUGE, LARGE) if size * min(count, across) < self.rect.width)
        size = next(fitting, MEDIUM)
        pawns = []
        for level, start in enumerate(range(0, count, across), 1):
            seats = self.seats[start : start + across]
            top = self.rect.top + 10 - level * size
            places = row(len(seats), top, (size, size), 8, self.rect.centerx)
            pawns += [
                PawnOnBlock(seat, at.center, size) for seat, at in zip(seats, places, strict=True)
            ]
        return pawns


def blocks(view: View, floor: int) -> list[Block]:
    """The podium's blocks, from the first place down."""
    if not view.standings.is_contest:
        rect = Rect(CENTRE - _TABLES_WIDTH // 2, floor - 190, _TABLES_WIDTH, 190)
        return [Block(1, list(view.standings.order), rect)]
    rows = view.standings.rows
    places = sorted(place for place in _LOOKS if any(row.place == place for row in rows))
    shift = _WIDTH // 2 if len(places) == 2 else 0
    return [
        Block(
            place,
            [row.seat for row in rows if row.place == place],
            Rect(x + shift - _WIDTH // 2, _LOOKS[place][0], _WIDTH, floor - _LOOKS[place][0]),
        )
        for place, x in zip(places, _CENTRES, strict=False)
    ]


def draw_block(canvas: DisplayList, block: Block, *, numbered: bool) -> None:
    canvas.card(block.rect, _LOOKS[block.place][1], 24, depth=14)
    if numbered:
        number = around((block.rect.centerx, block.rect.top + 62), 200, 100)
        canvas.text(str(block.place), number, 88, INK, bold=True)


def _draw_detail(canvas: DisplayList, t: Translator, view: View, block: Block, top: int) -> None:
    """Draws the winning team's members, or else the score, below the names if there is room."""
    seat, rect = block.seats[0], block.rect
    members = view.seats[seat].members
    plate = around(rect.center, 212, _POINTS_HEIGHT).move_to(bottom=rect.bottom - 26)
    if members and block.place == 1 and len(block.seats) == 1:
        room = Rect(rect.left + 10, top, rect.width - 20, 140)
        canvas.paragraph("\n".join(one.shown_name for one in members), room, 36, INK)
    elif plate.top >= top:
        canvas.panel(plate, INK, 30)
        points = t("results.points", count=view.scores[seat])
        canvas.text(points, plate.inflate(-36, 0), 44, _LOOKS[block.place][1], bold=True)


def draw_names(canvas: DisplayList, t: Translator, view: View, block: Block) -> None:
    """Leaves out the names if the block has no room for all, since the standings have them too."""
    rect, names = block.rect, [view.seats[seat].name for seat in block.seats]
    room = Rect(rect.left + 10, rect.top + _NUMBER_HEIGHT, rect.width - 20, 0)
    if len(names) == 1 and canvas.measure(names[0], 44, True) > room.width:
        room.height = 96
        canvas.paragraph(names[0], room, 44, INK, bold=True)
    elif _NUMBER_HEIGHT + len(names) * _NAME_HEIGHT <= rect.height - 18:
        for name in names:
            canvas.text(name, room.move_to(top=room.bottom, h=_NAME_HEIGHT), 44, INK, bold=True)
            room.height += _NAME_HEIGHT
    _draw_detail(canvas, t, view, block, room.bottom)
