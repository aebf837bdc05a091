"""The strip above the board: the cues, a message, the theme and the timer."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.engine.views import View
from game.session.running_game import RunningGame
from game.session.shown_cues import ShownCue
from game.tv.parts.own_language import Said
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import SMALLEST_TEXT, DisplayList
from game.tv.render.layout import grid
from game.tv.render.palette import GOLD, INK, MUTED, PANEL, PAPER, WHITE
from game.tv.ui.canvas import Action, ButtonCanvas
from game.words.i18n.locale import Translator
from game.words.lexicon.themes import theme_picture

STRIP = Rect(8, 18, 1580, 114)
GAP = 12
_TIMER_WIDTH, _WIDEST_STAKES = 160, 140
_DOUBLE = "×2"
_GIVER_WIDTH, _PADDING, _PICTURE = MEDIUM + 34, 26, 92
# Of an earlier cue and the newest one, from the best to the most cramped.
_CUE_SIZES = ((88, 88), (64, 88), (52, 88), (44, 88), (52, 64), (44, 64), (36, 64))
_LARGEST_OVER_A_LINE = 64
_NARROWEST_MESSAGE, _WIDEST_MESSAGE = 260, 620  # beside a cue


class _Bubble(NamedTuple):
    cue: ShownCue
    size: int
    width: int


def take_from_right(room: Rect, width: int) -> Rect:
    """Cuts a place off `room`, which is left with the rest."""
    room.width -= width + GAP
    return Rect(room.right + GAP, room.top, width, room.height)


def draw_cues(
    canvas: DisplayList, room: Rect, giver: str, cues: Sequence[ShownCue], said: Said, hint: str
) -> None:
    """Draws cues in the `giver`'s speech bubbles. The table's language displaces the hint."""
    lower = said.beneath or hint
    if not cues:
        _draw_words(canvas, room, said.own, lower, 64)
        return
    room = room.copy()
    if said.own:
        wanted = max(canvas.measure(said.own, 44, True), canvas.measure(lower, SMALLEST_TEXT))
        wanted += GAP  # or rounding to pixels may wrap it
        spare = room.width - _GIVER_WIDTH - GAP - _width(canvas, cues[-1], _LARGEST_OVER_A_LINE)
        place = take_from_right(room, min(wanted, _WIDEST_MESSAGE, max(spare, _NARROWEST_MESSAGE)))
        _draw_words(canvas, place, said.own, lower, 44)
    bubbles = _bubbles(canvas, cues, room.width - _GIVER_WIDTH)
    whole = _GIVER_WIDTH + sum(bubble.width + GAP for bubble in bubbles) - GAP
    x = room.centerx - whole // 2
    canvas.pawn(giver, (x + MEDIUM / 2, room.centery), MEDIUM, face="delighted")
    x += _GIVER_WIDTH
    for index, (cue, size, width) in enumerate(bubbles):
        _draw_cue(canvas, Rect(x, room.top, width, room.height), cue, size, first=not index)
        x += width + GAP


def _draw_words(canvas: DisplayList, rect: Rect, upper: str, lower: str, size: int) -> None:
    too_long = canvas.measure(upper, SMALLEST_TEXT, True) > rect.width
    if not lower or too_long or canvas.measure(lower, SMALLEST_TEXT) > rect.width * 1.2:
        canvas.paragraph(upper, rect, size, bold=True)
        return
    canvas.text(upper, Rect(rect.topleft, (rect.width, 72)), min(size, 52), bold=True)
    canvas.text(lower, Rect(rect.left, rect.top + 70, rect.width, 40), colour=MUTED)


def _width(canvas: DisplayList, cue: ShownCue, size: int) -> int:
    words = max(canvas.measure(cue.text, size, True), canvas.measure(cue.beneath, SMALLEST_TEXT))
    return words + 2 * _PADDING + _PICTURE * bool(cue.picture) + 4


def _bubbles(canvas: DisplayList, cues: Sequence[ShownCue], room: int) -> list[_Bubble]:
    """The roomiest arrangement that fits. The newest cue gives way last."""
    *earlier, newest = cues
    on_one_line = newest._replace(text=_joined(newest.text, newest.beneath), beneath="")
    without_pictures = [cue._replace(picture="") for cue in earlier]
    for shown in ([*earlier, on_one_line], cues, [*without_pictures, newest]):
        for pair in _CUE_SIZES:
            sizes = [
                min(size, _LARGEST_OVER_A_LINE) if cue.beneath else size
                for cue, size in zip(shown, pair[-len(shown) :], strict=True)
            ]
            bubbles = [
                _Bubble(cue, size, _width(canvas, cue, size))
                for cue, size in zip(shown, sizes, strict=True)
            ]
            if sum(bubble.width + GAP for bubble in bubbles) - GAP <= room:
                return bubbles
    # One bubble, with the earlier cue small beneath and whatever else there is room for.
    before = "".join(cue.text for cue in earlier)
    for beneath, picture in (
        (_joined(newest.beneath, before), newest.picture),
        (before or newest.beneath, newest.picture),
        (before, ""),
    ):
        cue = ShownCue(newest.text, beneath, picture)
        if _width(canvas, cue, 36) <= room:
            break
    size = _LARGEST_OVER_A_LINE
    return [_Bubble(cue, size, min(room, _width(canvas, cue, size)))]


def _joined(*texts: str) -> str:
    return " · ".join(filter(None, texts))


def _draw_cue(canvas: DisplayList, bubble: Rect, cue: ShownCue, size: int, *, first: bool) -> None:
    if first:
        draw_bubble(canvas, bubble)
    else:
        canvas.panel(bubble, INK, 38)
        canvas.panel(bubble.inflate(-8, -8), PAPER, 34)
    words = bubble.inflate(-2 * _PADDING, 0)
    if cue.picture:
        canvas.text(cue.picture, Rect(words.left - 8, words.top, _PICTURE, words.height), 64, INK)
        words = words.clip(words.move(_PICTURE, 0))
    if cue.beneath:
        canvas.text(cue.text, Rect(words.topleft, (words.width, 78)), size, INK, bold=True)
        canvas.text(cue.beneath, Rect(words.left, words.top + 72, words.width, 36), colour=INK)
    else:
        canvas.paragraph(cue.text, words, size, INK, bold=True)


def draw_theme_and_stakes(canvas: DisplayList, room: Rect, t: Translator, view: View) -> None:
    """One above the other at the right of `room`, which is left with the rest.

    They are flat, so that neither is taken for a button.
    """
    theme, stakes = view.theme and t(f"theme.{view.theme}"), sorted(view.doubled)
    widths = [canvas.measure(theme, SMALLEST_TEXT, True) + 92] if theme else []
    widths += [min(SMALL * len(stakes), _WIDEST_STAKES) + 96] if stakes else []
    if not widths:
        return
    place = take_from_right(room, max(widths))
    height = 76 if len(widths) == 1 else (place.height - 4) // 2
    signs = grid(len(widths), 1, place, (place.width, height), 4)
    for sign in signs:
        canvas.panel(sign, INK, 24)
    if theme:
        left, top = signs[0].topleft
        canvas.text(theme_picture(view.theme), Rect(left + 12, top, 56, height), 40, GOLD)
        canvas.text(theme, Rect(left + 76, top, place.width - 88, height), bold=True)
    if stakes:
        step = min(SMALL, (_WIDEST_STAKES - SMALL) // max(1, len(stakes) - 1))
        x, y = signs[-1].centerx - widths[-1] // 2 + 12 + SMALL // 2, signs[-1].centery
        for index, seat in enumerate(stakes):
            canvas.pawn(view.seats[seat].pawn, (x + step * index, y), SMALL, face="delighted")
        after = Rect(x + step * (len(stakes) - 1) + SMALL // 2 + 4, signs[-1].top, 68, height)
        canvas.text(_DOUBLE, after, 44, GOLD, bold=True)


def draw_double_button(
    canvas: ButtonCanvas, room: Rect, label: str, stake: Action, *, last_chance: bool
) -> None:
    """The button takes the right end of `room`, which is left with the rest."""
    rect = take_from_right(room, canvas.measure(label, SMALLEST_TEXT, True) + 44)
    face = canvas.button("double", rect, stake, style="main" if last_chance else "plain")
    canvas.text(_DOUBLE, Rect(face.left, face.top + 8, face.width, 50), 52, INK, bold=True)
    canvas.text(label, Rect(face.left, face.top + 58, face.width, 38), colour=INK, bold=True)


def draw_timer(canvas: ButtonCanvas, room: Rect, game: RunningGame) -> None:
    """The timer takes the right end of `room`, which is left with the rest."""
    if (seconds := canvas.watch(lambda: game.countdown.seconds_left)) is None:
        return
    face, ink = (WHITE, INK) if game.countdown.is_short else (PANEL, WHITE)
    rect = canvas.card(take_from_right(room, _TIMER_WIDTH), face, 40, depth=8)
    canvas.icon("timer", (rect.left + 40, rect.centery), 48, ink)
    canvas.text(str(seconds), Rect(rect.left + 66, rect.top, 80, rect.height), 52, ink, bold=True)
