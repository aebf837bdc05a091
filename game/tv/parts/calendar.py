"""A month of daily puzzles, each day in the colours that one person hit."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from pygame import Rect

from game.colour.board import board_named
from game.history.daily import FirstTry
from game.session.new_games import PUZZLE_ROUNDS
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import GOLD, INK, MUTED, RAIL, RAISED, WHITE
from game.tv.ui.canvas import ButtonCanvas
from game.words.i18n.locale import Translator

_WEEKDAYS_HEIGHT, _MOST_WEEKS, _GAP = 48, 6, 8


def draw_month(
    canvas: ButtonCanvas,
    t: Translator,
    area: Rect,
    tries: Mapping[date, FirstTry],
    month: date,
    chosen: date,
    choose: Callable[[date], object],
) -> None:
    """Weeks begin on Monday. Days to come cannot be chosen."""
    width, height = area.width // 7, (area.height - _WEEKDAYS_HEIGHT) // _MOST_WEEKS
    for column, name in enumerate(t("daily.weekdays").split()):
        canvas.text(name, Rect(area.left + column * width, area.top, width, 44), 32, MUTED)
    for at, day in enumerate(Calendar().itermonthdates(month.year, month.month)):
        if day.month != month.month:
            continue
        week, column = divmod(at, 7)
        top = area.top + _WEEKDAYS_HEIGHT + week * height
        cell = Rect(area.left + column * width, top, width, height).inflate(-_GAP, -_GAP)
        if day > date.today():
            canvas.text(str(day.day), cell, 36, RAIL)
            continue
        canvas.hotspot(f"day:{day}", cell, partial(choose, day))
        if day == chosen:
            canvas.panel(cell.inflate(_GAP + 4, _GAP + 4), GOLD, 20)
        _draw_day(canvas, cell, day, tries.get(day))


def _draw_day(canvas: DisplayList, cell: Rect, day: date, first_try: FirstTry | None) -> None:
    canvas.panel(cell, INK if first_try else RAISED, 14)
    if first_try is None:
        canvas.text(str(day.day), cell, 36, WHITE, bold=True)
        return
    line = Rect(cell.left + 10, cell.top + 2, cell.width - 20, 42)
    canvas.text(str(day.day), line, 32, WHITE, "left", bold=True)
    if first_try.on_its_day:
        canvas.icon("bolt", (line.right - 14, line.centery), 32, GOLD)
    colours, width = board_named(first_try.board).colours, line.width // PUZZLE_ROUNDS
    for at, target in enumerate(first_try.hits[:PUZZLE_ROUNDS]):
        stripe = Rect(line.left + at * width, line.bottom, width, cell.bottom - line.bottom - 8)
        if target:
            canvas.fill(stripe.inflate(-2, 0), WHITE)  # so that a dark colour is seen as a hit
            canvas.fill(stripe.inflate(-6, -4), colours[target])
        else:
            canvas.fill(stripe.inflate(-12, 4 - stripe.height), RAIL)
