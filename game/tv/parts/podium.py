"""The first three places, or in co-op one stage for the whole table."""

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
_LOOKS = {1: (434, GOLD), 2: (514, SILVER), 3: (580, BRONZE)}  # a block's top, and its colour
_NUMBER_HEIGHT, _NAME_HEIGHT = 100, 52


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
        """In rows, as large as they fit."""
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
    """The first place first."""
    if view.rules.coop:
        rect = Rect(CENTRE - _TABLES_WIDTH // 2, floor - 190, _TABLES_WIDTH, 190)
        return [Block(1, list(view.in_play), rect)]
    places = sorted({view.place(seat) for seat in view.in_play} & _LOOKS.keys())
    shift = _WIDTH // 2 if len(places) == 2 else 0
    return [
        Block(
            place,
            [seat for seat in view.standings if view.place(seat) == place],
            Rect(x + shift - _WIDTH // 2, _LOOKS[place][0], _WIDTH, floor - _LOOKS[place][0]),
        )
        for place, x in zip(places, _CENTRES, strict=False)
    ]


def draw_block(canvas: DisplayList, block: Block, *, numbered: bool) -> None:
    canvas.card(block.rect, _LOOKS[block.place][1], 24, depth=14)
    if numbered:
        number = around((block.rect.centerx, block.rect.top + 62), 200, 100)
        canvas.text(str(block.place), number, 88, INK, bold=True)


def _draw_winners_detail(
    canvas: DisplayList, t: Translator, view: View, seat: int, room: Rect
) -> None:
    """Who is in the team, or else the score."""
    members = "\n".join(member.name for member in view.players[seat].members)
    points = t("results.points", count=view.scores[seat])
    canvas.paragraph(members or points, room, 36 if members else 44, INK, bold=not members)


def draw_names(canvas: DisplayList, t: Translator, view: View, block: Block) -> None:
    """Unless there are more than the block has room for: the standings name them too."""
    rect, lines = block.rect, len(block.seats)
    room = Rect(rect.left + 10, rect.top + _NUMBER_HEIGHT, rect.width - 20, _NAME_HEIGHT)
    if lines == 1:
        room.height = 96
        canvas.paragraph(view.players[block.seats[0]].name, room, 52, INK, bold=True)
        if block.place == 1:
            _draw_winners_detail(
                canvas, t, view, block.seats[0], room.move_to(top=room.bottom, h=140)
            )
    elif _NUMBER_HEIGHT + lines * _NAME_HEIGHT <= rect.height - 18:
        for index, seat in enumerate(block.seats):
            slot = room.move(0, index * _NAME_HEIGHT)
            canvas.text(view.players[seat].name, slot, 44, INK, bold=True)
