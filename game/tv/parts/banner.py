"""The strip above the board: the cues, a message, the theme and the timer."""

from collections.abc import Sequence

from pygame import Rect

from game.session.countdown import HURRY_SECONDS
from game.session.shown_cues import ShownCue
from game.tv.parts.own_language import Said
from game.tv.parts.people import MEDIUM
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import SMALLEST_TEXT, DisplayList
from game.tv.render.palette import GOLD, INK, MUTED, PANEL, PAPER, WHITE
from game.words.i18n.locale import Translator
from game.words.lexicon.themes import theme_picture

STRIP = Rect(8, 18, 1580, 114)
GAP = 12
_TIMER_WIDTH, _WIDEST_THEME = 160, 190
_GIVER_WIDTH, _PADDING, _PICTURE = MEDIUM + 34, 26, 92
# Of an earlier cue and the newest one, from the best to the most cramped.
_CUE_SIZES = ((88, 88), (64, 88), (52, 88), (44, 88), (52, 64), (44, 64), (36, 64), (36, 52))
_LARGEST_OVER_A_LINE = 64
_WIDEST_MESSAGE = 620  # beside a cue


def take_from_right(room: Rect, width: int) -> Rect:
    """Cuts a place off `room`, which is left with the rest."""
    room.width -= width + GAP
    return Rect(room.right + GAP, room.top, width, room.height)


def draw_cues(
    canvas: DisplayList, room: Rect, giver: str, cues: Sequence[ShownCue], said: Said, hint: str
) -> None:
    """In the speech bubbles of the `giver`'s mascot. The table's language displaces the hint."""
    lower = said.beneath or hint
    if not cues:
        _draw_words(canvas, room, said.own, lower, 64)
        return
    room = room.copy()
    if said.own:
        wanted = max(canvas.measure(said.own, 44, True), canvas.measure(lower, SMALLEST_TEXT))
        place = take_from_right(room, min(wanted, _WIDEST_MESSAGE, room.width * 3 // 5))
        _draw_words(canvas, place, said.own, lower, 44)
    width = room.width - _GIVER_WIDTH - GAP * (len(cues) - 1)
    # A counterpart stands beside its cue if both can then be large, or else small beneath.
    side_by_side = [*cues[:-1], _on_one_line(cues[-1])]
    if _fitted(canvas, side_by_side, width)[0][-1] >= _LARGEST_OVER_A_LINE:
        cues = side_by_side
    sizes, widths = _fitted(canvas, cues, width)
    x = room.centerx - (_GIVER_WIDTH + sum(widths) + GAP * (len(cues) - 1)) // 2
    canvas.pawn(giver, (x + MEDIUM / 2, room.centery), MEDIUM, face="delighted")
    x += _GIVER_WIDTH
    for index, (cue, size, width) in enumerate(zip(cues, sizes, widths, strict=True)):
        _draw_cue(canvas, Rect(x, room.top, width, room.height), cue, size, first=not index)
        x += width + GAP


def _on_one_line(cue: ShownCue) -> ShownCue:
    return ShownCue(" · ".join(filter(None, (cue.text, cue.beneath))), "", cue.picture)


def _draw_words(canvas: DisplayList, rect: Rect, upper: str, lower: str, size: int) -> None:
    too_long = canvas.measure(upper, SMALLEST_TEXT, True) > rect.width
    if not lower or too_long or canvas.measure(lower, SMALLEST_TEXT) > rect.width * 1.2:
        canvas.paragraph(upper, rect, size, bold=True)
        return
    canvas.text(upper, Rect(rect.topleft, (rect.width, 72)), min(size, 52), bold=True)
    canvas.text(lower, Rect(rect.left, rect.top + 70, rect.width, 40), colour=MUTED)


def _fitted(
    canvas: DisplayList, cues: Sequence[ShownCue], room: int
) -> tuple[list[int], list[int]]:
    """Each cue's size and its bubble's width. Cues that are too long share the room and wrap."""
    for pair in _CUE_SIZES:
        sizes = [
            min(size, _LARGEST_OVER_A_LINE) if cue.beneath else size
            for cue, size in zip(cues, pair[-len(cues) :], strict=True)
        ]
        widths = [
            max(canvas.measure(cue.text, size, True), canvas.measure(cue.beneath, SMALLEST_TEXT))
            + 2 * _PADDING
            + _PICTURE * bool(cue.picture)
            + 4
            for cue, size in zip(cues, sizes, strict=True)
        ]
        if sum(widths) <= room:
            return sizes, widths
    shares = [width**0.7 for width in widths]  # a short cue cannot wrap, so it gives up less
    return [52] * len(cues), [int(room * share / sum(shares)) for share in shares]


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


def draw_theme(canvas: DisplayList, room: Rect, t: Translator, theme: str) -> None:
    """At the right of `room`, which is left with the rest."""
    if not theme:
        return
    name, picture = t(f"theme.{theme}"), theme_picture(theme)
    width = min(_WIDEST_THEME, canvas.measure(name, SMALLEST_TEXT, True) + 4)
    face = take_from_right(room, width + 112).inflate(0, -20)
    canvas.panel(face, INK, 24)  # flat, so that it is not taken for a button
    canvas.text(picture, Rect(face.left + 16, face.top, 72, face.height), 52, GOLD)
    canvas.paragraph(name, Rect(face.left + 94, face.top, width, face.height), bold=True)


def draw_timer(canvas: DisplayList, room: Rect, seconds: int | None) -> None:
    """At the right of `room`, which is left with the rest."""
    if seconds is None:
        return
    face, ink = (WHITE, INK) if seconds <= HURRY_SECONDS else (PANEL, WHITE)
    rect = canvas.card(take_from_right(room, _TIMER_WIDTH), face, 40, depth=8)
    canvas.icon("timer", (rect.left + 40, rect.centery), 48, ink)
    canvas.text(str(seconds), Rect(rect.left + 66, rect.top, 80, rect.height), 52, ink, bold=True)
