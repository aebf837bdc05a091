"""The strip above the board: whose turn it is, the cues, a hint and the timer."""

from pygame import Rect

from game.engine.moves import Player
from game.tv.countdown import HURRY_SECONDS
from game.tv.motion import overshoot
from game.tv.page import Page
from game.tv.palette import INK, MUTED, PANEL, WHITE
from game.tv.parts.people import MEDIUM

_TOP, _HEIGHT, _LEFT, _RIGHT = 8, 96, 8, 1588
_WIDEST_NAME = 400
_TIMER_WIDTH = 190


def _plate(page: Page, player: Player) -> tuple[Rect, int]:
    size = page.fitting_size(player.name, _WIDEST_NAME, 64, True)
    width = min(_WIDEST_NAME, page.measure(player.name, size, True))
    return Rect(_LEFT, _TOP, width + 140, _HEIGHT), size


def draw_turn(page: Page, player: Player, progress: float = 1) -> None:
    rect, size = _plate(page, player)
    rect.x -= round((1 - overshoot(progress)) * (rect.right + 20))
    page.panel(rect, WHITE, _HEIGHT // 2)
    page.pawn(player.pawn, (rect.left + 58, rect.centery), MEDIUM)
    name = Rect(rect.left + 106, rect.top, rect.width - 140, rect.height)
    page.text(player.name, name, size, INK, "left", bold=True)


def draw_message(
    page: Page, beside: Player | None, parts: list[str], hint: str = "", timer: int | None = None
) -> None:
    """`parts` side by side as large as they fit, or one above the other in place of the hint."""
    left = _plate(page, beside)[0].right + 28 if beside else _LEFT
    right = _RIGHT if timer is None else _RIGHT - _TIMER_WIDTH - 16
    area = Rect(left, _TOP - 4, right - left, _HEIGHT + 8)
    upper = Rect(left, area.top, area.width, 62)
    lower = Rect(left, upper.bottom, area.width, 42)
    joined = "   ".join(parts)
    if len(parts) > 1 and page.measure(joined, 44, True) > area.width:
        for index, part in enumerate(parts):
            page.text(part, Rect(left, area.top + 52 * index, area.width, 52), 36, bold=True)
    elif hint:
        page.text(joined, upper, 52, bold=True)
        page.text(hint, lower, 32, MUTED)
    else:
        page.text(joined, area, 64, bold=True)
    if timer is not None:
        _draw_timer(page, timer)


def _draw_timer(page: Page, seconds: int) -> None:
    rect = Rect(_RIGHT - _TIMER_WIDTH, _TOP, _TIMER_WIDTH, _HEIGHT)
    face, ink = (WHITE, INK) if seconds <= HURRY_SECONDS else (PANEL, WHITE)
    page.panel(rect, face, _HEIGHT // 2)
    page.icon("timer", (rect.left + 46, rect.centery), 48, ink)
    page.text(str(seconds), Rect(rect.left + 76, rect.top, 96, rect.height), 64, ink, bold=True)
