"""Who stands where: a row for each player, with their name and score."""

from typing import NamedTuple

from pygame import Rect

from game.engine.ratings import MOST_STARS
from game.engine.seats import Seat
from game.engine.standings import Standings
from game.engine.views import View
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, around
from game.tv.render.palette import BERRY, GOLD, INK, MUTED, PANEL, PAPER, RAISED, WHITE
from game.tv.render.sprites import Face
from game.words.i18n.locale import Translator

_TALLEST_ROW, _TALL_ROW, _GAP, _STAR = 132, 92, 4, 120


class Row(NamedTuple):
    seat: Seat
    score: int | None
    place: int | None = None
    leads: bool = False
    gained: int | None = None  # in this round
    face: Face = "waiting"
    gives: bool = False
    doubles: bool = False  # has staked its double on this round


def row_places(count: int, area: Rect) -> list[Rect]:
    """The rows start at the top of `area`. Ten rows need a height of 580."""
    step = min(_TALLEST_ROW, (area.height + _GAP) // count)
    return [Rect(area.left, area.top + at * step, area.width, step - _GAP) for at in range(count)]


def _draw_gain(canvas: DisplayList, right: int, y: int, gained: int) -> int:
    """Returns where the room to its left ends."""
    pill = around((right - 30, y), 60, 42)
    canvas.panel(pill, GOLD if gained else RAISED, 21)
    canvas.text(f"+{gained}", pill, 32, INK if gained else MUTED, bold=True)
    return pill.left - 6


def draw_double_tag(canvas: DisplayList, centre: Point, size: int = 32) -> Rect:
    return canvas.badge("×2", centre, size, BERRY, WHITE)


def draw_row(canvas: DisplayList, rect: Rect, row: Row) -> None:
    tall, ink = rect.height >= _TALL_ROW, INK if row.leads else WHITE
    face = canvas.card(rect, PAPER if row.leads else PANEL, 24, depth=6 if tall else 2)
    left, right, size = face.left + 12, face.right - 16, MEDIUM if tall else SMALL
    if row.place:
        canvas.text(str(row.place), Rect(left, face.top, 40, face.height), 32, ink, bold=True)
        left += 42
    canvas.pawn(row.seat.pawn, (left + size / 2, face.centery), size, face=row.face)
    left += size + 8
    if row.doubles:
        left = draw_double_tag(canvas, (left + 28, face.centery)).right + 6
    if row.score is not None:
        score = Rect(right - 60, face.top, 60, face.height)
        canvas.text(str(row.score), score, 52 if tall else 44, ink, "right", bold=True)
        right = score.left - 4
    if row.gained is not None:
        right = _draw_gain(canvas, right, face.centery, row.gained)
    elif row.gives:
        canvas.icon("speech", (right - 30, face.centery), 40, INK if row.leads else MUTED)
        right -= 66
    name = Rect(left, face.top, right - left, face.height)
    if tall and canvas.measure(row.seat.name, 32, True) > name.width:
        canvas.paragraph(row.seat.name, name, 32, ink, "left", bold=True)
    else:
        canvas.text(row.seat.name, name, 44 if tall else 36, ink, "left", bold=tall)


def draw_table_row(
    canvas: DisplayList,
    t: Translator,
    view: View,
    rect: Rect,
    score: int,
    gained: int | None = None,
) -> None:
    """Draws a co-op table's score, and the rating that it has so far."""
    face = canvas.card(rect, PAPER, 24, depth=2).inflate(-36, 0)
    canvas.text(str(score), face, 52, INK, "right", bold=True)
    right = face.right - canvas.measure(str(score), 52, True) - 12
    if gained is not None:
        right = _draw_gain(canvas, right, face.centery, gained)
    name = Rect(face.left, face.top, right - face.left, face.height)
    # Every game starts at the lowest rating, which is no verdict yet.
    rating = view.standings.rating_at(score)
    title = t(rating.key if rating.stars > 1 else "score.the_table")
    canvas.text(title, name, 44, INK, "left", bold=True)


def rows_of(view: View, standings: Standings) -> dict[int, Row]:
    """Each seat's row, from the top. Nobody is given a place until somebody has scored."""
    ranked, anybody_behind = standings.is_contest, standings.rows[-1].place != 1
    return {
        seat: Row(view.seats[seat], score, place if ranked else None, place == 1 and anybody_behind)
        for seat, score, place, _ in standings.rows
    }


def places_in(area: Rect, standings: Standings) -> tuple[Rect | None, list[Rect]]:
    """The place of the table's row, if it has a score, and those of the seats."""
    if not standings.together:
        return None, row_places(len(standings.rows), area)
    table, *seats = row_places(len(standings.rows) + 1, area)
    return table, seats


def draw_standings(canvas: DisplayList, t: Translator, view: View, area: Rect) -> None:
    """`area` is at least 480 wide, and 58 high for each player and for a co-op table."""
    standings = view.standings
    table, places = places_in(area, standings)
    if table:
        draw_table_row(canvas, t, view, table, standings.table_score or 0)
    for row, rect in zip(rows_of(view, standings).values(), places, strict=True):
        draw_row(canvas, rect, row)


def draw_stars(canvas: DisplayList, centre: Point, earned: int) -> None:
    for index in range(MOST_STARS):
        aside = index - (MOST_STARS - 1) / 2
        x, y = centre[0] + aside * (_STAR + 16), centre[1] + 7 * aside**2 - 14
        canvas.icon("star", (x, y + 3), _STAR + 26, INK)
        canvas.icon("star", (x, y), _STAR, GOLD if index < earned else RAISED)
