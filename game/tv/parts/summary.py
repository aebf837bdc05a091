"""The parts of the results: standings, awards and rounds. They also make the saved picture."""

from datetime import date

import pygame
from pygame import Rect

from game.colour.board import board_colours
from game.engine.scoring import ScoredRound
from game.engine.views import View
from game.history.recap import Award, awards
from game.tv.parts import podium
from game.tv.parts.people import name_plate
from game.tv.parts.side import square_name
from game.tv.parts.title import draw_title
from game.tv.render.display_list import DisplayList, paint
from game.tv.render.layout import WIDTH, Layout, grid
from game.tv.render.palette import BACKGROUND, GOLD, INK, MUTED, PANEL, WHITE
from game.words.i18n.locale import Translator

ROUND_CARD = (600, 390)
OUTCOME_PARTS = 3
_AWARD_ICONS = {"best_cue": "speech", "sharpest_eye": "target", "wildest_miss": "wind"}
_PAWN_CELL, _PAWNS_IN_A_ROW = 62, 9
_MOST_ROUNDS_IN_A_PICTURE = 60
_LOGO_HEIGHT = 280


def _headline(t: Translator, view: View) -> str:
    if len(view.winners) == 1:
        return t("results.winner", name=view.players[view.winners[0]].name)
    return t("results.shared", count=len(view.winners))


def draw_outcome(
    canvas: DisplayList, t: Translator, view: View, parts: int = OUTCOME_PARTS
) -> None:
    """All but the pawns on the podium. The headline, and the first `parts` of the rest."""
    canvas.text(_headline(t, view), Rect(60, 16, 1800, 150), 120, GOLD, bold=True)
    if parts >= 1:
        podium.draw_steps(canvas, view)
    if parts >= 2:
        _draw_standings(canvas, view, Rect(32, 190, 490, 720))
    if parts >= 3:
        _draw_awards(canvas, t, view, Rect(1398, 186, 490, 720))


def _draw_standings(canvas: DisplayList, view: View, area: Rect) -> None:
    step = min(96, area.height // len(view.standings))
    top = area.centery - step * len(view.standings) // 2
    for index, seat in enumerate(view.standings):
        line = Rect(area.left, top + index * step, area.width, step - 8)
        canvas.panel(line, PANEL, 20)
        colour = GOLD if seat in view.winners else WHITE
        place = Rect(line.left + 6, line.top, 52, line.height)
        canvas.text(str(view.place(seat)), place, 36, colour, bold=True)
        plate = Rect(place.right + 2, line.top, line.width - 150, line.height)
        name_plate(canvas, plate, view.players[seat], 36)
        score = Rect(line.right - 86, line.top, 68, line.height)
        canvas.text(str(view.scores[seat]), score, 44, colour, "right", bold=True)


def _draw_awards(canvas: DisplayList, t: Translator, view: View, area: Rect) -> None:
    given = awards(view)
    for award, rect in zip(given, grid(len(given), 1, area, (area.width, 226), 16), strict=True):
        _draw_award(canvas, t, view, award, rect)


def _draw_award(canvas: DisplayList, t: Translator, view: View, award: Award, rect: Rect) -> None:
    canvas.panel(rect, PANEL)
    inner = rect.inflate(-40, 0)
    canvas.icon(_AWARD_ICONS[award.kind], (inner.left + 24, rect.top + 42), 48, GOLD)
    title = Rect(inner.left + 60, rect.top + 14, inner.width - 60, 56)
    canvas.text(t(f"award.{award.kind}"), title, 36, GOLD, "left", bold=True)
    plate = Rect(inner.left, rect.top + 74, inner.width, 52)
    name_plate(canvas, plate, view.players[award.seat], 36)
    detail = t(f"award.{award.kind}_detail", count=award.amount, round=award.round_number)
    if award.cue:
        detail = t("cue.quoted", cue=award.cue)
    canvas.paragraph(detail, Rect(inner.left, rect.top + 132, inner.width, 84), 32, MUTED, "left")


def draw_round(canvas: DisplayList, t: Translator, view: View, number: int, rect: Rect) -> None:
    scored: ScoredRound = view.history[number - 1]
    canvas.panel(rect, PANEL)
    swatch = Rect(rect.left + 20, rect.top + 18, 190, 120)
    canvas.panel(swatch, board_colours()[scored.target], 16)
    line = Rect(swatch.right + 18, swatch.top + 4, rect.right - swatch.right - 34, 52)
    title = t("recap.round", number=number, square=square_name(scored.target))
    canvas.text(title, line, 36, MUTED, "left")
    name_plate(canvas, line.move(0, 58), view.players[scored.giver], 36)
    cues = [t("cue.quoted", cue=cue) if cue else t("cue.spoken") for cue in scored.cues]
    for index, cue in enumerate(dict.fromkeys(cues)):
        slot = Rect(swatch.left, swatch.bottom + 8 + 46 * index, rect.width - 40, 46)
        canvas.text(cue, slot, 36, align="left", bold=True)
    for index, one in enumerate(sorted(scored.pawns, key=lambda one: -one.points)):
        row, column = divmod(index, _PAWNS_IN_A_ROW)
        left, top = swatch.left + column * _PAWN_CELL, rect.top + 248 + row * (_PAWN_CELL + 4)
        cell = Rect(left, top, _PAWN_CELL - 4, _PAWN_CELL - 4)
        if len(scored.pawns) <= _PAWNS_IN_A_ROW:
            points = f"+{one.points}" if one.points else "0"
            canvas.text(points, cell.move(0, 62), 32, GOLD if one.points else MUTED, bold=True)
        if one.points:
            canvas.panel(cell.inflate(4, 4), WHITE, 12)
            canvas.panel(cell, INK, 10)
            cell = cell.inflate(-4, -4)
        canvas.panel(cell, board_colours()[one.pawn.square], 8)
        canvas.pawn(view.players[one.pawn.seat].pawn, cell.center, 41, one.pawn.number)


def picture(t: Translator, view: View) -> pygame.Surface:
    """The whole recap on one sheet."""
    numbers = range(1, len(view.history) + 1)[-_MOST_ROUNDS_IN_A_PICTURE:]
    rounds_height = -(-len(numbers) // 3) * (ROUND_CARD[1] + 24)
    size = (WIDTH, _LOGO_HEIGHT + 970 + rounds_height)
    canvas = DisplayList(Layout(size, 1, 0, _LOGO_HEIGHT))
    title = t("title").upper()
    draw_title(canvas, title, (960, 130 - _LOGO_HEIGHT), None, [1] * len(title))
    canvas.text(date.today().isoformat(), Rect(0, -40, WIDTH, 50), 36, MUTED)
    draw_outcome(canvas, t, view)
    for one in podium.standing(view):
        canvas.pawn(view.players[one.seat].pawn, one.centre, one.size)
    cards = grid(len(numbers), 3, Rect(0, 940, WIDTH, rounds_height), ROUND_CARD)
    for number, rect in zip(numbers, cards, strict=True):
        draw_round(canvas, t, view, number, rect)
    sheet = pygame.Surface(size)
    sheet.fill(BACKGROUND)
    paint(sheet, canvas.items)
    return sheet
