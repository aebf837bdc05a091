"""The tab with the past games, the latest first. Each opens its recap."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import Rect

from game.colour.board import board_named
from game.history.household import Household, PastGame
from game.history.summary import PastSeat
from game.tv.parts.people import LARGE, SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import grid
from game.tv.render.palette import GOLD, INK, MUTED, WHITE
from game.tv.scenes.history.base import HistoryScene, day_of, draw_placeholder, written_date
from game.tv.ui.canvas import ButtonCanvas
from game.tv.ui.pages import Pages
from game.words.i18n.locale import Translator

_AREA, _CARD, _IN_A_ROW = Rect(0, 170, 1920, 760), (590, 364), 3
_MOST_COLOURS, _LINE = 20, 50


class GamesTab:
    def __init__(self, scene: HistoryScene) -> None:
        self._scene, self._pages = scene, Pages()

    def build(self, canvas: ButtonCanvas, household: Household) -> None:
        t = self._scene.t
        games = household.games[::-1]
        if not games:
            draw_placeholder(canvas, t("history.no_games"))
            return
        shown = self._pages.of(games, 2 * _IN_A_ROW)
        self._pages.draw_footer(canvas, t("history.games_hint"))
        places = grid(len(shown), _IN_A_ROW, _AREA, _card_size(shown))
        for index, (game, rect) in enumerate(zip(shown, places, strict=True)):
            open_recap = partial(self._scene.open_recap, game)
            face = canvas.button(f"game:{index}", rect, open_recap, style="card")
            seats = [one for one in self._scene.history.seats_of(game, t.language) if one.in_play]
            seats.sort(key=lambda seat: -seat.score)
            _draw_game(canvas, face.inflate(-48, -40), game, seats, t)


def _has_one_winner(game: PastGame) -> bool:
    return sum(seat.won for seat in game.summary.seats) == 1


def _card_size(games: Sequence[PastGame]) -> tuple[int, int]:
    """In a single row there is room for the others' names and scores."""
    if len(games) > _IN_A_ROW:
        return _CARD
    lines = max(game.summary.seat_count - _has_one_winner(game) for game in games)
    return _CARD[0], min(_AREA.height, _CARD[1] + _LINE * (lines - 1))


def _outcome(game: PastGame, seats: list[PastSeat], t: Translator) -> tuple[str, str]:
    summary, winners = game.summary, [seat for seat in seats if seat.won]
    if summary.daily:
        return t("daily.title"), written_date(date.fromisoformat(summary.daily), t)
    if not summary.over:
        return t("history.unfinished"), t("history.rounds", count=summary.round_count)
    if summary.table_score is not None:
        return t("history.all_together"), t("history.points", count=summary.table_score)
    if not winners:
        return t("history.no_winner"), t("history.rounds", count=summary.round_count)
    who = winners[0].name if len(winners) == 1 else t("history.shared_win", count=len(winners))
    return who, t("history.won_with", count=seats[0].score)


def _draw_game(
    canvas: DisplayList, room: Rect, game: PastGame, seats: list[PastSeat], t: Translator
) -> None:
    """`seats` are in the order of their scores."""
    left, top = room.topleft
    targets = [past.target for past in game.summary.rounds][:_MOST_COLOURS]
    strip = Rect(left, top + 4, room.width, 88)
    canvas.panel(strip, INK, 10)
    inside = strip.inflate(-10, -10)
    for index, target in enumerate(targets):
        start, end = (inside.width * at // len(targets) for at in (index, index + 1))
        stripe = Rect(inside.left + start + 1, inside.top, end - start - 2, inside.height)
        canvas.fill(stripe, board_named(game.summary.rules.board).colours[target])
    first = seats[0]
    canvas.pawn(
        first.pawn, (left + 64, top + 172), LARGE, face="delighted" if first.won else "waiting"
    )
    headline, detail = _outcome(game, seats, t)
    words = Rect(left + 146, top + 102, room.width - 146, 64)
    canvas.text(headline, words, 52, GOLD if game.summary.over else WHITE, "left", bold=True)
    canvas.text(detail, Rect(words.left, words.bottom, words.width, 44), 36, WHITE, "left")
    day = day_of(game.summary.started, t)
    day = "" if day == detail else day  # a puzzle that was played on its own day
    canvas.text(day, Rect(words.left, words.bottom + 44, words.width, 42), 32, MUTED, "left")
    _draw_seats(canvas, Rect(left, top + 262, room.width, room.height - 262), game, seats)


def _draw_seats(canvas: DisplayList, room: Rect, game: PastGame, seats: list[PastSeat]) -> None:
    """All but a sole winner: as a list if there is room, or else as a row of pawns."""
    together = game.summary.rules.coop
    seats = seats[1:] if _has_one_winner(game) else seats
    for index, seat in enumerate(seats):
        line = Rect(room.left, room.top + _LINE * index, room.width, _LINE)
        if _LINE * len(seats) > room.height:
            canvas.pawn(seat.pawn, (room.left + 28 + 54 * index, room.top + _LINE / 2), SMALL)
            continue
        canvas.pawn(seat.pawn, (room.left + 64, line.centery), SMALL)
        canvas.text(seat.name, Rect(room.left + 146, line.top, 320, _LINE), 36, WHITE, "left")
        if not together:
            canvas.text(str(seat.score), line, 36, WHITE, "right", bold=True)
