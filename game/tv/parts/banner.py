"""The strip above the board: whose turn it is, the cues, a message, a hint and the timer."""

from pygame import Rect

from game.engine.seats import Seat
from game.engine.views import View
from game.session.countdown import HURRY_SECONDS
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import SMALLEST_TEXT, TEXT_SIZES, DisplayList
from game.tv.render.motion import overshoot
from game.tv.render.palette import INK, MUTED, PANEL, PAPER, WHITE

_TOP, _HEIGHT, _LEFT, _RIGHT = 8, 96, 8, 1512
_WIDEST_NAME, _ROBOT_WIDTH = 340, 56
_TIMER_WIDTH = 190
_BUBBLE_PADDING, _GAP, _GIVER_WIDTH = 20, 16, SMALL + 30


def _plate(canvas: DisplayList, player: Seat) -> tuple[Rect, Rect, int]:
    """The plate, the name's place on it, and the name's size."""
    size = canvas.fitting_size(player.name, _WIDEST_NAME, 64, True)
    name = Rect(
        _LEFT + 106, _TOP, min(_WIDEST_NAME, canvas.measure(player.name, size, True)), _HEIGHT
    )
    width = name.width + 140 + (_ROBOT_WIDTH if player.computer else 0)
    return Rect(_LEFT, _TOP, width, _HEIGHT), name, size


def draw_turn(canvas: DisplayList, player: Seat, progress: float = 1) -> None:
    rect, name, size = _plate(canvas, player)
    slide = -round((1 - overshoot(progress)) * (rect.right + 20))
    rect.x, name.x = rect.x + slide, name.x + slide
    face = canvas.card(rect, PAPER, 40, depth=6)
    canvas.pawn(player.pawn, (rect.left + 58, face.centery), MEDIUM)
    canvas.text(player.name, name.move(0, -2), size, INK, "left", bold=True)
    if player.computer:
        canvas.icon("robot", (name.right + 38, rect.centery), 48, INK)


def draw_message(
    canvas: DisplayList,
    beside: Seat | None,
    text: str,
    hint: str = "",
    *,
    cues_of: View | None = None,
    timer: int | None = None,
) -> None:
    """The typed cues in the giver's speech bubbles and then `text`, as large as they fit."""
    left = _plate(canvas, beside)[0].right + 24 if beside else _LEFT
    right = _RIGHT if timer is None else _RIGHT - _TIMER_WIDTH - _GAP
    area = Rect(left, _TOP - 4, right - left, _HEIGHT + 8)
    upper = Rect(left, area.top, area.width, 64) if hint else area
    cues = [cue for cue in cues_of.cues if cue] if cues_of else []
    if timer is not None:
        _draw_timer(canvas, timer)
    if cues_of is None or not cues:
        canvas.text(text, upper, 52 if hint else 64, bold=True)
    elif not _draw_bubbles(canvas, upper, cues_of.players[cues_of.giver].pawn, cues, text):
        lines = cues if len(cues) > 1 else [*cues, text]
        for index, line in enumerate(lines):
            canvas.text(line, Rect(left, area.top + 52 * index, area.width, 52), 36, bold=True)
        return
    canvas.text(hint, Rect(left, upper.bottom, area.width, 40), SMALLEST_TEXT, MUTED)


def _draw_bubbles(canvas: DisplayList, area: Rect, giver: str, cues: list[str], text: str) -> bool:
    """Draws nothing, and says so, if they do not fit on one line."""
    for size in (size for size in TEXT_SIZES if size * 1.4 <= area.height):
        text_size = min(size, 52)
        widths = [canvas.measure(cue, size, True) + 2 * _BUBBLE_PADDING for cue in cues]
        text_width = canvas.measure(text, text_size, True) + _GAP if text else 0
        total = _GIVER_WIDTH + sum(widths) + _GAP * (len(cues) - 1) + text_width + _GAP * bool(text)
        if total <= area.width:
            break
    else:
        return False
    x = area.centerx - total // 2
    canvas.pawn(giver, (x + SMALL / 2, area.centery), SMALL)
    x += _GIVER_WIDTH
    height = round(size * 1.4)
    for cue, width in zip(cues, widths, strict=True):
        bubble = Rect(x, area.centery - height // 2, width, height)
        if cue is cues[0]:
            draw_bubble(canvas, bubble)
        else:
            canvas.panel(bubble.inflate(-8, -8), PAPER, height // 3 - 4)
        canvas.text(cue, bubble.inflate(-2 * _BUBBLE_PADDING, 0), size, INK, bold=True)
        x += width + _GAP
    canvas.text(text, Rect(x, area.top, text_width, area.height), text_size, bold=True)
    return True


def _draw_timer(canvas: DisplayList, seconds: int) -> None:
    rect = Rect(_RIGHT - _TIMER_WIDTH, _TOP, _TIMER_WIDTH, _HEIGHT)
    face, ink = (WHITE, INK) if seconds <= HURRY_SECONDS else (PANEL, WHITE)
    rect = canvas.card(rect, face, 40, depth=6)
    canvas.icon("timer", (rect.left + 46, rect.centery), 48, ink)
    canvas.text(str(seconds), Rect(rect.left + 76, rect.top, 96, rect.height), 64, ink, bold=True)
