"""The strip above the board: whose turn it is, the cues, a message, a hint and the timer."""

from pygame import Rect

from game.engine.moves import Player
from game.engine.views import View
from game.tv.countdown import HURRY_SECONDS
from game.tv.motion import overshoot
from game.tv.page import SMALLEST_TEXT, TEXT_SIZES, Page
from game.tv.palette import INK, MUTED, PANEL, RAISED, WHITE
from game.tv.parts.people import MEDIUM, SMALL

_TOP, _HEIGHT, _LEFT, _RIGHT = 8, 96, 8, 1588
_WIDEST_NAME, _ROBOT_WIDTH = 340, 56
_TIMER_WIDTH = 190
_BUBBLE_PADDING, _GAP, _GIVER_WIDTH = 20, 16, SMALL + 12


def _plate(page: Page, player: Player) -> tuple[Rect, Rect, int]:
    """The plate, the name's place on it, and the name's size."""
    size = page.fitting_size(player.name, _WIDEST_NAME, 64, True)
    name = Rect(
        _LEFT + 106, _TOP, min(_WIDEST_NAME, page.measure(player.name, size, True)), _HEIGHT
    )
    width = name.width + 140 + (_ROBOT_WIDTH if player.computer else 0)
    return Rect(_LEFT, _TOP, width, _HEIGHT), name, size


def draw_turn(page: Page, player: Player, progress: float = 1) -> None:
    rect, name, size = _plate(page, player)
    slide = -round((1 - overshoot(progress)) * (rect.right + 20))
    rect.x, name.x = rect.x + slide, name.x + slide
    page.panel(rect, WHITE, _HEIGHT // 2)
    page.pawn(player.pawn, (rect.left + 58, rect.centery), MEDIUM)
    page.text(player.name, name, size, INK, "left", bold=True)
    if player.computer:
        page.icon("robot", (name.right + 38, rect.centery), 48, INK)


def draw_message(
    page: Page,
    beside: Player | None,
    text: str,
    hint: str = "",
    *,
    cues_of: View | None = None,
    timer: int | None = None,
) -> None:
    """The typed cues in the giver's speech bubbles and then `text`, as large as they fit."""
    left = _plate(page, beside)[0].right + 24 if beside else _LEFT
    right = _RIGHT if timer is None else _RIGHT - _TIMER_WIDTH - _GAP
    area = Rect(left, _TOP - 4, right - left, _HEIGHT + 8)
    upper = Rect(left, area.top, area.width, 64) if hint else area
    cues = [cue for cue in cues_of.cues if cue] if cues_of else []
    if timer is not None:
        _draw_timer(page, timer)
    if cues_of is None or not cues:
        page.text(text, upper, 52 if hint else 64, bold=True)
    elif not _draw_bubbles(page, upper, cues_of.players[cues_of.giver].pawn, cues, text):
        lines = ["  ·  ".join(cues), text] if text else cues
        for index, line in enumerate(lines):
            page.text(line, Rect(left, area.top + 52 * index, area.width, 52), 36, bold=True)
        return
    page.text(hint, Rect(left, upper.bottom, area.width, 40), SMALLEST_TEXT, MUTED)


def _draw_bubbles(page: Page, area: Rect, giver: str, cues: list[str], text: str) -> bool:
    """Draws nothing, and says so, if they do not fit on one line."""
    for size in (size for size in TEXT_SIZES if size * 1.4 <= area.height):
        text_size = min(size, 52)
        widths = [page.measure(cue, size, True) + 2 * _BUBBLE_PADDING for cue in cues]
        text_width = page.measure(text, text_size, True) + _GAP if text else 0
        total = _GIVER_WIDTH + sum(widths) + _GAP * (len(cues) - 1) + text_width + _GAP * bool(text)
        if total <= area.width:
            break
    else:
        return False
    x = area.centerx - total // 2
    page.pawn(giver, (x + SMALL / 2, area.centery), SMALL)
    x += _GIVER_WIDTH
    height = round(size * 1.4)
    for cue, width in zip(cues, widths, strict=True):
        bubble = Rect(x, area.centery - height // 2, width, height)
        page.panel(bubble, RAISED, 24)
        page.fill(Rect(bubble.left, bubble.bottom - 24, 24, 24), RAISED)  # the bubble's tail
        page.text(cue, bubble.inflate(-2 * _BUBBLE_PADDING, 0), size, bold=True)
        x += width + _GAP
    page.text(text, Rect(x, area.top, text_width, area.height), text_size, bold=True)
    return True


def _draw_timer(page: Page, seconds: int) -> None:
    rect = Rect(_RIGHT - _TIMER_WIDTH, _TOP, _TIMER_WIDTH, _HEIGHT)
    face, ink = (WHITE, INK) if seconds <= HURRY_SECONDS else (PANEL, WHITE)
    page.panel(rect, face, _HEIGHT // 2)
    page.icon("timer", (rect.left + 46, rect.centery), 48, ink)
    page.text(str(seconds), Rect(rect.left + 76, rect.top, 96, rect.height), 64, ink, bold=True)
