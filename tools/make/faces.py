"""The mascots' four faces. Each is drawn about the point between the eyes."""

import math
from dataclasses import dataclass

from tools.make.svg import BLUSH, GOLD, INK, WHITE, fill, inked, line, moved, oval, spiked

EXPRESSIONS = ("waiting", "thinking", "delighted", "dismayed")
TONGUE, TEAR = "#ff8095", "#8fdcff"


@dataclass(frozen=True)
class Face:
    x: float
    y: float
    scale: float = 1
    spread: float = 11
    mouth: str = "smile"
    blush: str | None = BLUSH
    # Dark eyes would vanish on a dark body.
    whites: bool = False
    # Which of the three ways of thinking, cheering and despairing is this mascot's.
    temper: int = 0


MOUTHS = {
    "smile": line("M-5 7Q0 12.5 5 7", INK, 2.8),
    "laugh": line("M-5.5 6.5Q0 7.6 5.5 6.5C5.5 15.5 -5.5 15.5 -5.5 6.5Z", INK, 2, INK)
    + fill("M-3.4 11.6Q0 8.6 3.4 11.6Q0 15 -3.4 11.6Z", "#ff8095"),
    "grin": line("M-7 7.5Q0 9 7 6C6.5 15.5 -5 16 -7 7.5Z", INK, 2.4, WHITE),
    "muzzle": line("M-8 9.5C-6.5 14 -0.5 13.5 0 8C0.5 13.5 6.5 14 8 9.5", INK, 2.5)
    + line("M-2.4 5H2.4L0 7.6Z", INK, 2.6, INK),
}


def open_eye(x: float, whites: bool) -> str:
    if whites:
        pupil = x - math.copysign(0.7, x)
        return (
            inked(oval(x, -1.5, 6, 6.8), WHITE, 1.2)
            + fill(oval(pupil, -1, 3.7, 4.5), INK)
            + fill(oval(pupil - 1.2, -2.8, 1.4), WHITE)
        )
    return (
        fill(oval(x, 0, 4.5, 5.7), INK)
        + fill(oval(x - 1.3, -2.2, 1.8), WHITE)
        + fill(oval(x + 1.5, 2.3, 0.9), WHITE)
    )


def _mirrored(content: str, spread: float) -> str:
    right = moved(content, spread, 0)
    return f'{right}<g transform="scale(-1 1)">{right}</g>'


def _staring_eye(x: float, look_x: float, look_y: float, pupil: float = 3.4) -> str:
    return inked(oval(x, -1.5, 6.6, 7.4), WHITE, 1.5) + fill(
        oval(x + look_x, look_y - 1.5, pupil), INK
    )


def _waiting(face: Face, winking: bool) -> str:
    wink = moved(line("M-4.6 1.5Q0 -5 4.6 1.5", INK, 3.2), face.spread, 0)
    right = wink if winking else open_eye(face.spread, face.whites)
    return open_eye(-face.spread, face.whites) + right + MOUTHS[face.mouth]


def _thinking(face: Face) -> str:
    left, right = -face.spread, face.spread
    raised_brow = moved(line("M-5 -12.5Q0 -17 5.5 -13.5", INK, 2.8), right, 0)
    narrowed = inked("M-6.4 -3H6.4C6.4 7 -6.4 7 -6.4 -3Z", WHITE, 1.5)
    narrowed += fill(oval(2.6, -0.6, 3), INK) + line("M-7.5 -3.6H7.5", INK, 3)
    eyes = (_staring_eye(left, 2.4, -3.2), moved(narrowed, left, 0), _staring_eye(left, 2.4, -3.2))
    tongue = inked("M1 12L8 10.5C10.5 18 3 19.5 1 12Z", TONGUE, 1.4)
    mouths = (
        tongue + line("M-6 12.5Q1 12.5 9 10", INK, 2.8),
        line("M-5 14L6 11", INK, 3),
        line("M-8 13Q-5.3 9.5 -2.6 12.5T2.6 12.5T8 12", INK, 2.8),
    )
    return eyes[face.temper] + _staring_eye(right, 2.4, -3.2) + raised_brow + mouths[face.temper]


def _delighted(face: Face) -> str:
    eyes = (
        line("M-5.6 0Q0 -10 5.6 0", INK, 4),
        inked(spiked((0, -3.5), 5, 8.4, 4.2), GOLD, 1.6),
        line("M5 -7.5L-4.5 -3L5 1", INK, 3.8),
    )
    return (
        _mirrored(eyes[face.temper], face.spread)
        + inked("M-11 6Q0 7.5 11 6C11 25 -11 25 -11 6Z", "#6b1028", 1.7)
        + fill("M-9.6 6.4Q0 7.7 9.6 6.4L9 10H-9Z", WHITE)
        + fill("M-6 17.6Q0 11 6 17.6Q0 22.6 -6 17.6Z", TONGUE)
    )


def _dismayed(face: Face) -> str:
    brow = line("M-4.5 -15L6 -10.5", INK, 2.8)
    stream = inked("M0 0H7Q9.5 9 9.5 18Q5 22 1 18Q2 9 0 0Z", TEAR, 1.1)
    brimming = inked(oval(0, -1, 6.6, 7.2), WHITE, 1.5) + fill(oval(-0.4, -0.6, 5, 5.6), INK)
    brimming += fill(oval(-2, -3, 2.2), WHITE) + inked(oval(2.5, 6.4, 5.6, 2.6), TEAR, 1)
    eyes = (
        stream + line("M-5 -4Q0 1.5 7 -0.5", INK, 3.8) + moved(brow, 0, 3),
        _staring_eye(0, 0, 0, 1.6) + brow,
        brimming + brow,
    )
    mouths = (
        inked("M-7.5 19C-9 2 9 2 7.5 19Q0 17 -7.5 19Z", "#6b1028", 1.7)
        + fill("M-4.6 17.6Q0 11.5 4.6 17.6Q0 16.8 -4.6 17.6Z", TONGUE),
        inked(oval(0, 15, 4.6, 6.6), "#6b1028", 1.7),
        line("M-7 17.5Q0 7.5 7 17.5", INK, 3.4),
    )
    return _mirrored(eyes[face.temper], face.spread) + mouths[face.temper]


def draw_face(face: Face, expression: str, winking: bool) -> str:
    cheeks = ""
    if face.blush and expression in ("waiting", "delighted"):
        cheeks = "".join(
            fill(oval(side * (face.spread + 5.5), 8.5, 4.6, 3), face.blush, 0.7) for side in (-1, 1)
        )
    if expression == "waiting":
        return moved(cheeks + _waiting(face, winking), face.x, face.y, face.scale)
    draw = {"thinking": _thinking, "delighted": _delighted, "dismayed": _dismayed}[expression]
    return moved(cheeks + draw(face), face.x, face.y - 1.5, face.scale)


def draw_sign(expression: str) -> str:
    """What floats beside the head, and tells the faces apart from across the room."""

    def outlined(path: str, colour: str) -> str:
        return line(path, WHITE, 8, WHITE) + inked(path, colour, 2)

    if expression == "thinking":
        hook = "M79 14C79 5 93 5 93 13.5C93 19 86 18.5 86 24M86 33V33.1"
        return moved(line(hook, INK, 9.5) + line(hook, WHITE, 5), 0, -1)
    if expression == "delighted":
        sparkles = (spiked((85, 15), 4, 10, 3.6), spiked((12, 13), 4, 7, 2.6))
        return "".join(outlined(path, GOLD) for path in sparkles)
    if expression == "dismayed":
        return outlined("M14 6Q22 17 22 22C22 32 6 32 6 22Q6 17 14 6Z", TEAR)
    return ""
