"""The first three places. Players who share a place share its step."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.engine.views import View
from game.tv.parts.people import HUGE, LARGE, MEDIUM
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, around, row
from game.tv.render.palette import BRONZE, GOLD, INK, SILVER

_FLOOR, _WIDTH = 900, 272
_CENTRES = (960, 960 - _WIDTH - 6, 960 + _WIDTH + 6)
_LOOKS = {1: (380, GOLD), 2: (300, SILVER), 3: (236, BRONZE)}
_NUMBER_HEIGHT, _NAME_HEIGHT = 104, 58
_PAWNS_IN_A_ROW = 3


class Standing(NamedTuple):
    seat: int
    centre: Point
    size: int


def _steps(view: View) -> Iterator[tuple[int, list[int], Rect]]:
    places = sorted({view.place(seat) for seat in view.in_play} & _LOOKS.keys())
    for place, x in zip(places, _CENTRES, strict=False):
        height = _LOOKS[place][0]
        seats = [seat for seat in view.standings if view.place(seat) == place]
        yield place, seats, Rect(x - _WIDTH // 2, _FLOOR - height, _WIDTH, height)


def draw_steps(canvas: DisplayList, view: View) -> None:
    for place, seats, step in _steps(view):
        canvas.panel(step, _LOOKS[place][1])
        canvas.text(str(place), around((step.centerx, step.top + 60), 200, 100), 88, INK, bold=True)
        if _NUMBER_HEIGHT + len(seats) * _NAME_HEIGHT <= step.height:
            for index, seat in enumerate(seats):
                y = step.top + _NUMBER_HEIGHT + (index + 0.5) * _NAME_HEIGHT
                name = around((step.centerx, y), _WIDTH - 12, _NAME_HEIGHT)
                canvas.text(view.players[seat].name, name, 44, INK, bold=True)


def standing(view: View) -> list[Standing]:
    pawns = []
    for _, seats, step in _steps(view):
        size = {1: HUGE, 2: LARGE}.get(len(seats), MEDIUM)
        for level, start in enumerate(range(0, len(seats), _PAWNS_IN_A_ROW), 1):
            level_seats = seats[start : start + _PAWNS_IN_A_ROW]
            places = row(
                len(level_seats), step.top - level * (size + 4), (size, size), 8, step.centerx
            )
            pawns += [
                Standing(seat, rect.center, size)
                for seat, rect in zip(level_seats, places, strict=True)
            ]
    return pawns
