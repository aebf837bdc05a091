"""The cards of the recap: an award, and a round."""

from pygame import Rect

from game.colour.board import board_of
from game.colour.oklab import Rgb, contrast
from game.engine.seats import Seat
from game.engine.views import View
from game.history.awards import Award
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.parts.side import square_name
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import GOLD, INK, MUTED, PANEL, WHITE
from game.words.i18n.locale import Translator

ROUND_CARD, AWARD_CARD = (600, 390), (600, 236)
_AWARD_ICONS = {
    "best_cue": "speech",
    "sharpest_eye": "eye",
    "wildest_miss": "wind",
    "fine_guess": "target",
    "bullseye": "target",
    "only_one": "bulb",
    "round_star": "star",
    "steady": "laps",
    "comeback": "undo",
    "well_put": "speech",
    "so_close": "flag",
    "explorer": "globe",
    "riddler": "help",
    "good_company": "heart",
}
_FULL_AWARD_HEIGHT, _SHORT_LINE = 190, 37
_LIKE_THE_CARD = 1.5  # a contrast
_PAWN_CELL, _PAWNS_IN_A_ROW = 62, 9


def _draw_swatch(canvas: DisplayList, rect: Rect, colour: Rgb, radius: int = 18) -> None:
    """A swatch has a broad white mount, since some of the board's colours are the card's own."""
    canvas.panel(rect.inflate(8, 8), WHITE, radius + 4)
    canvas.panel(rect.inflate(-10, -10), colour, radius - 5)


def _draw_name(canvas: DisplayList, rect: Rect, seat: Seat) -> None:
    canvas.pawn(seat.pawn, (rect.left + SMALL / 2, rect.centery), SMALL)
    room = Rect(rect.left + SMALL + 8, rect.top, rect.width - SMALL - 8, rect.height)
    canvas.text(seat.name, room, 36, WHITE, "left", bold=True)


def draw_award(canvas: DisplayList, t: Translator, view: View, award: Award, rect: Rect) -> None:
    """Draws as much of an award as `rect` has room for."""
    face = canvas.card(rect, depth=4)
    if face.height >= _FULL_AWARD_HEIGHT:
        _draw_full_award(canvas, t, view, award, face)
    else:
        _draw_short_award(canvas, t, award, face)


def _award_detail(t: Translator, award: Award) -> str:
    return t(f"award.{award.kind}_detail", count=award.amount, round=award.round_number)


def _draw_short_award(canvas: DisplayList, t: Translator, award: Award, face: Rect) -> None:
    lines = [
        (t(f"award.{award.kind}"), GOLD),
        (award.earner.name, WHITE),
        (_award_detail(t, award), MUTED),
    ][: face.height // _SHORT_LINE]
    canvas.pawn(award.earner.pawn, (face.left + 48, face.centery), MEDIUM)
    top = face.centery - _SHORT_LINE * len(lines) // 2
    for at, (text, ink) in enumerate(lines):
        line = Rect(face.left + 92, top + _SHORT_LINE * at, face.width - 104, _SHORT_LINE)
        canvas.text(text, line, 32, ink, "left", bold=ink != MUTED)


def _draw_full_award(
    canvas: DisplayList, t: Translator, view: View, award: Award, face: Rect
) -> None:
    """A full award has the round's colour and cue, and on its corner the guessed colour."""
    colours = board_of(view).colours
    inner = around(face.center, face.width - 56, 178 if award.cue else 140)
    swatch = Rect(inner.left + 4, inner.top + 10, 104, 78)
    _draw_swatch(canvas, swatch, colours[award.target])
    if award.guess and award.guess != award.target:
        guessed = around((swatch.right - 14, swatch.bottom - 24), 48)
        _draw_swatch(canvas, guessed, colours[award.guess], 10)
    elif contrast(colours[award.target], canvas.tone(PANEL)) < _LIKE_THE_CARD:
        canvas.text(square_name(award.target), swatch, bold=True)  # or it looks like an empty box
    line = Rect(swatch.right + 28, inner.top, inner.right - swatch.right - 28, 48)
    canvas.icon(_AWARD_ICONS[award.kind], (line.left + SMALL / 2, line.centery), 40, GOLD)
    title = Rect(line.left + SMALL + 8, line.top, line.width - SMALL - 8, line.height)
    canvas.text(t(f"award.{award.kind}"), title, 36, GOLD, "left", bold=True)
    _draw_name(canvas, line.move(0, 48), award.earner)
    below = Rect(inner.left, swatch.bottom + 10, inner.width, 40)
    if award.cue:
        canvas.text(t("cue.quoted", cue=award.cue), below, 36, WHITE, "left", bold=True)
        below.y += 40
    canvas.text(_award_detail(t, award), below, 32, MUTED, "left")


def draw_round(canvas: DisplayList, t: Translator, view: View, number: int, rect: Rect) -> None:
    scored, colours = view.history[number - 1], board_of(view).colours
    canvas.card(rect, depth=4)
    swatch = Rect(rect.left + 26, rect.top + 26, 170, 104)
    _draw_swatch(canvas, swatch, colours[scored.target])
    line = Rect(swatch.right + 22, swatch.top - 2, rect.right - swatch.right - 40, 52)
    title = t("recap.round", number=number, square=square_name(scored.target))
    canvas.text(title, line, 36, GOLD, "left", bold=True)
    _draw_name(canvas, line.move(0, 56), scored.cues_by[0])
    cues = [t("cue.quoted", cue=cue) if cue else t("cue.spoken") for cue in scored.cues]
    for index, cue in enumerate(dict.fromkeys(cues)):
        slot = Rect(swatch.left, swatch.bottom + 12 + 46 * index, rect.width - 52, 46)
        canvas.text(cue, slot, 36, align="left", bold=True)
    for index, one in enumerate(sorted(scored.pawns, key=lambda one: -one.points)):
        row, column = divmod(index, _PAWNS_IN_A_ROW)
        left, top = rect.left + 23 + column * _PAWN_CELL, rect.top + 244 + row * _PAWN_CELL
        cell = Rect(left, top, _PAWN_CELL - 4, _PAWN_CELL - 4)
        if len(scored.pawns) <= _PAWNS_IN_A_ROW:
            points = f"+{one.points}" if one.points else "0"
            canvas.text(points, cell.move(0, 58), 32, GOLD if one.points else MUTED, bold=True)
        if one.points:
            canvas.panel(cell.inflate(2, 2), GOLD, 12)
            canvas.panel(cell.inflate(-4, -4), INK, 10)
            cell = cell.inflate(-6, -6)
        canvas.panel(cell, colours[one.pawn.square], 8)
        canvas.pawn(one.pawn.by.pawn, cell.center, SMALL)
