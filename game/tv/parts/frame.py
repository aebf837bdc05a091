"""The scoring frame: a piece that encloses 3 by 3 squares."""

from collections.abc import Sequence

from pygame import Rect

from game.colour.oklab import Rgb
from game.engine.rules import Rules
from game.engine.squares import Square
from game.tv.parts.camera import WINDOW, Camera
from game.tv.parts.people import SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, around
from game.tv.render.palette import GOLD, INK, MINT, RAISED, WHITE

_SMALLEST_CELL_FOR_A_THICK_BAR = 66
_WORTH_COLOURS = {3: (WHITE, INK), 2: (GOLD, INK), 1: (RAISED, WHITE)}  # the face and the ink


def draw_piece(
    canvas: DisplayList, opening: Rect, bar: int, shadow: Point = (0, 5), colour: Rgb = GOLD
) -> None:
    """Its bar lies along the edge of `opening`, mostly outside."""
    outer = opening.inflate(bar + bar // 2, bar + bar // 2)
    canvas.border(outer.inflate(8, 8).move(shadow), INK, bar + 8, bar + 14)
    canvas.border(outer.inflate(8, 8), INK, bar + 8, bar + 14)
    canvas.border(outer, colour, bar, bar + 10)


def draw_flying(canvas: DisplayList, rules: Rules, centre: Point, cell: float, lift: float) -> None:
    """The frame held above the board, where it looks larger. At a `lift` of 0 it lies flat."""
    side = cell * (2 * rules.frame_reach + 1) * (1 + 0.55 * lift)
    x, y = centre[0], centre[1] - 18 * lift
    draw_piece(canvas, around((x, y), side), 16, (0, 5 + 9 * lift))
    draw_target(canvas, (x, y), 64)


def draw_landed(canvas: DisplayList, rules: Rules, camera: Camera, target: Square) -> None:
    outer = camera.square(target, rules.scoring_reach).clip(camera.board)
    canvas.border(outer.inflate(6, 6), WHITE, 4, 10)
    bar = 16 if camera.cell >= _SMALLEST_CELL_FOR_A_THICK_BAR else 10
    draw_piece(canvas, camera.square(target, rules.frame_reach), bar)
    canvas.ring(camera.square(target).inflate(-8, -8), 4)


def draw_wider(
    canvas: DisplayList, rules: Rules, camera: Camera, target: Square, pawns: Sequence[str]
) -> None:
    """The frame of those with a helping hand, whose mascots sit on its corner."""
    outer = camera.square(target, rules.scoring_reach + 1).clip(camera.board)
    canvas.border(outer.inflate(6, 6), MINT, 4, 10)
    opening = camera.square(target, rules.frame_reach + 1).clip(WINDOW.inflate(-40, -40))
    draw_piece(canvas, opening, 12, colour=MINT)
    for index, pawn in enumerate(pawns):
        centre = (opening.left + 2 + index * 44, opening.top - 2)
        canvas.disc(centre, 60, MINT, edge=INK)
        canvas.pawn(pawn, centre, SMALL, face="delighted")


def draw_points(canvas: DisplayList, square: Rect, earned: Sequence[int]) -> None:
    """Draws points across the square's corner. With a helping hand, two pawns may differ."""
    for index, points in enumerate(reversed(earned)):
        pill = around((square.right - 11, square.top + 3 + index * 42), 54, 38)
        canvas.panel(pill.inflate(6, 6), INK, 22)
        canvas.panel(pill, GOLD, 19)
        canvas.text(f"+{points}", pill, 36, INK, bold=True)


def draw_worth(canvas: DisplayList, centre: Point, points: int, size: int) -> None:
    """What a pawn on a square would earn."""
    face, ink = _WORTH_COLOURS[points]
    canvas.disc(centre, size * 1.25 + 8, face, edge=INK)
    canvas.text(str(points), around(centre, size * 1.25), size, ink, bold=True)


def draw_target(canvas: DisplayList, centre: Point, size: int) -> None:
    canvas.icon("target", (centre[0], centre[1] + 3), size, INK)
    canvas.icon("target", centre, size, WHITE)
