"""Draw the ten pawns into assets/pawns/: `python -m tools.make.pawns`.

The SVGs keep to what pygame's renderer knows (paths and linear gradients), so the outlines are
wide strokes stacked behind the figure rather than filters.
"""

import argparse
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "pawns"

INK = "#17131f"
WHITE = "#ffffff"
GOLD = "#ffd23c"
BLUSH = "#ff6f91"

# How far each outline reaches beyond the figure; both stay over a pixel wide on the board.
INK_REACH = 3.6
WHITE_REACH = 6.8
# The second pawn steps back into the top left corner to make room for its badge.
SECOND_SCALE = 0.86

Point = tuple[float, float]
Corner = tuple[float, float, float]  # x, y, and how far along each side the rounding starts


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """The point at a clockwise angle from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"A{pair((across, down or across))} 0 0 1 "
    left, right = pair((x - across, y)), pair((x + across, y))
    return f"M{left}{arc}{right}{arc}{left}Z"


def rounded(corners: Sequence[Corner]) -> str:
    steps = []
    for index, (x, y, cut) in enumerate(corners):
        ends = []
        for other in (corners[index - 1], corners[(index + 1) % len(corners)]):
            share = cut / math.dist((x, y), other[:2])
            ends.append(pair((x + (other[0] - x) * share, y + (other[1] - y) * share)))
        steps.append(f"{'L' if index else 'M'}{ends[0]}Q{pair((x, y))} {ends[1]}")
    return "".join(steps) + "Z"


def fill(path: str, colour: str, opacity: float = 1) -> str:
    faded = f' opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="{colour}"{faded}/>'


def line(path: str, colour: str, width: float, inside: str = "none") -> str:
    return f'<path d="{path}" fill="{inside}" stroke="{colour}" stroke-width="{number(width)}"/>'


def inked(path: str, colour: str, reach: float = 2.4) -> str:
    return line(path, INK, 2 * reach, INK) + fill(path, colour)


def moved(content: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({pair((x, y))}) scale({number(scale)})">{content}</g>'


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


@dataclass(frozen=True)
class Mascot:
    name: str
    colour: str
    light: str
    shade: str
    body: str
    face: Face
    # Fins, ears and the like, as (path, colour), drawn behind the body and outlined with it.
    behind: Sequence[tuple[str, str]] = ()
    details: Sequence[str] = ()
    # Round figures shrink until half of the square shows; `lean` is in degrees clockwise.
    size: float = 1
    lean: float = 0
    shift: Point = (0, 0)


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


def draw_face(face: Face, winking: bool) -> str:
    parts = []
    if face.blush:
        parts += [
            fill(oval(side * (face.spread + 5.5), 8.5, 4.6, 3), face.blush, 0.7) for side in (-1, 1)
        ]
    parts.append(open_eye(-face.spread, face.whites))
    if winking:
        parts.append(moved(line("M-4.6 1.5Q0 -5 4.6 1.5", INK, 3.2), face.spread, 0))
    else:
        parts.append(open_eye(face.spread, face.whites))
    parts.append(MOUTHS[face.mouth])
    return moved("".join(parts), face.x, face.y, face.scale)


def gloss(path: str, width: float = 4) -> str:
    return f'<g opacity="0.75">{line(path, WHITE, width)}</g>'


def star() -> Mascot:
    corners = [
        (*polar((50, 54), 25, 36 * step), 3) if step % 2 else (*polar((50, 54), 50, 36 * step), 11)
        for step in range(10)
    ]
    return Mascot(
        "star",
        "#ffe03e",
        "#fff07a",
        "#ffc524",
        rounded(corners),
        Face(50, 52, mouth="laugh"),
        details=[gloss("M43.5 29L48.5 19")],
        size=0.99,
    )


def heart() -> Mascot:
    return Mascot(
        "heart",
        "#f12630",
        "#ff5054",
        "#d4152e",
        "M50 25C54 17 61 13 69.5 13C83 13 92.5 23.5 92.5 37.5C92.5 59 72 75 55 86.5"
        "Q50 90 45 86.5C28 75 7.5 59 7.5 37.5C7.5 23.5 17 13 30.5 13C39 13 46 17 50 25Z",
        Face(50, 47, 1.15, 12, blush="#ffb3bd"),
        details=[gloss("M16.5 35Q18 23.5 29 21.5", 4.5)],
        size=0.97,
    )


def moon() -> Mascot:
    return Mascot(
        "moon",
        "#f0f1ff",
        "#ffffff",
        "#d3d6fa",
        "M50.5 7.5C55 7.5 56 11 53 14.5C43 24 42.5 41 52 51.5C61 61.5 76 62 85.5 54.5"
        "C89 51.5 92.6 52.5 92 57C89 78 71.5 92.5 50.5 92.5C26.5 92.5 8 73.5 8 50"
        "C8 26.5 27 7.5 50.5 7.5Z",
        Face(34, 60, 0.94, 10),
        details=[
            fill(oval(31, 28, 5), "#c6c9f2"),
            fill(oval(23, 39.5, 3), "#c6c9f2"),
            fill(oval(69, 75, 5.5), "#b4b8ec"),
            fill(oval(56, 83, 2.8), "#b4b8ec"),
        ],
    )


def cat() -> Mascot:
    stripe, ear = "#c9580c", "#ffd3c4"
    return Mascot(
        "cat",
        "#fb8b24",
        "#ffa640",
        "#f07614",
        "M50 26Q57 26 62 27.5Q70 16 81 12Q86 10.5 87 16Q89 31 85.5 43Q90 50 90 59"
        "C90 77 73 86 50 86C27 86 10 77 10 59Q10 50 14.5 43Q11 31 13 16Q14 10.5 19 12"
        "Q30 16 38 27.5Q43 26 50 26Z",
        Face(50, 56, 1.12, 15, "muzzle", None),
        details=[
            line("M20.5 21Q26 24.5 29.5 30L21.5 35.5Q20 28 20.5 21Z", ear, 3, ear),
            line("M79.5 21Q74 24.5 70.5 30L78.5 35.5Q80 28 79.5 21Z", ear, 3, ear),
            line("M50 31V42M41.5 33L42.5 40M58.5 33L57.5 40", stripe, 3.8),
            fill(oval(50, 70, 16, 11.5), "#ffeed6"),
            line("M11 61L23 63.5M14 72L24 69.5M89 61L77 63.5M86 72L76 69.5", INK, 2.4),
        ],
        size=0.955,
        shift=(0, 1),
    )


def fish() -> Mascot:
    fin = "#1c78e6"
    tail = (
        "M68 52Q74 35 88 30Q93.5 28.5 92.5 34Q91 45 86 52"
        "Q91 59 92.5 70Q93.5 75.5 88 74Q74 69 68 52Z"
    )
    return Mascot(
        "fish",
        "#22a2f7",
        "#45bcff",
        "#1588ec",
        "M7.5 52C7.5 38 21 26.5 39 26.5C55 26.5 67 38 73 52C67 66 55 76 39 76C21 76 7.5 66 7.5 52Z",
        Face(31, 48, 0.95, 10, "laugh", None),
        behind=[
            (tail, fin),
            ("M30 30Q37 15 54 15.5Q59 16 57.5 21Q56 27 58 36Z", fin),
            ("M36 73Q41 84 52 84.5Q56 84.5 55 80L54 69Z", fin),
        ],
        details=[
            line("M53 38Q60 52 53 65", "#c8efff", 4.5),
            line("M62 45Q65 52 62 58.5", "#c8efff", 3.4),
            line("M78 47L85 40M78 57L85 64", "#6cc6ff", 2.6),
        ],
    )


def rocket() -> Mascot:
    red = "#ff5a4d"
    nose = "M47 8.5Q50 6 53 8.5Q60.5 14.5 64.8 21.5Q50 25 35.2 21.5Q39.5 14.5 47 8.5Z"
    return Mascot(
        "rocket",
        "#333ec4",
        "#4252dc",
        "#272ea6",
        "M47 8.5Q50 6 53 8.5C66 19 72.5 32 72.5 46Q72.5 61 66 71Q64.5 73.5 61 73.5H39"
        "Q35.5 73.5 34 71Q27.5 61 27.5 46C27.5 32 34 19 47 8.5Z",
        Face(50, 44, 0.72, 9.5),
        behind=[
            ("M39 72H61C63 82 56 88 52 92Q50 93.5 48 92C44 88 37 82 39 72Z", GOLD),
            ("M31 48C18 54 15 66 17 77Q18 82 22.5 79Q28 73 38 70Z", red),
            ("M69 48C82 54 85 66 83 77Q82 82 77.5 79Q72 73 62 70Z", red),
        ],
        details=[
            fill("M45 76H55Q55 82 50 86.5Q45 82 45 76Z", "#ff7a1f"),
            fill(nose, red),
            line("M35 21.5Q50 25 65 21.5", INK, 2.2),
            inked(oval(50, 46, 15.5), "#e4f6ff", 2),
            *(fill(oval(x, y, 1.7), "#a9b8ff") for x, y in ((42, 67.5), (50, 68.5), (58, 67.5))),
        ],
        size=1.09,
        lean=45,
        shift=(5.3, -5.3),
    )


def crown() -> Mascot:
    band = rounded([(17, 75, 5), (83, 75, 5), (83, 86, 5), (17, 86, 5)])
    pearls = [oval(13.5, 27, 6), oval(50, 17, 6), oval(86.5, 27, 6)]
    return Mascot(
        "crown",
        "#9239e5",
        "#a850f4",
        "#7a26cc",
        rounded(
            [
                (12, 26, 3),
                (33, 45, 3),
                (50, 17, 3),
                (67, 45, 3),
                (88, 26, 3),
                (81, 80, 3),
                (19, 80, 3),
            ]
        ),
        Face(50, 55, 0.98, 11.5, blush="#ff9ad5", whites=True),
        details=[
            inked(band, GOLD),
            *(fill(oval(x, 80.5, 2.8), "#f12630") for x in (31, 50, 69)),
            *(inked(pearl, GOLD) for pearl in pearls),
        ],
        behind=[(path, GOLD) for path in (band, *pearls)],
        size=0.98,
        shift=(0, 0.5),
    )


def flower() -> Mascot:
    centre = (50, 52.5)
    petals = f"M{pair(polar(centre, 22, -36))}" + "".join(
        f"C{pair(polar(centre, 62, angle - 33))} {pair(polar(centre, 62, angle + 33))} "
        f"{pair(polar(centre, 22, angle + 36))}"
        for angle in range(0, 360, 72)
    )
    veins = "".join(
        f"M{pair(polar(centre, 20, angle))}L{pair(polar(centre, 29, angle))}"
        for angle in range(0, 360, 72)
    )
    return Mascot(
        "flower",
        "#f694d2",
        "#ffb8df",
        "#fa7fc0",
        petals + "Z",
        Face(50, 50.5, 0.76, 10.5),
        details=[line(veins, "#dc4fa6", 4.5), inked(oval(*centre, 18.5), "#fff6bd", 2.2)],
        size=0.935,
    )


def bolt() -> Mascot:
    return Mascot(
        "bolt",
        "#45edd0",
        "#84fbe6",
        "#14d3c4",
        rounded(
            [
                (36, 8, 7),
                (79, 8, 8),
                (67, 34, 1.5),
                (90, 34, 10),
                (32, 98, 12),
                (39, 62, 2),
                (14, 62, 8),
            ]
        ),
        Face(47.5, 40, 0.95, 10.5, "grin", None),
        details=[gloss("M37.5 24L41 15.5H50", 3.6)],
        size=0.99,
    )


def tree() -> Mascot:
    right = [(73, 33, 6), (64, 33, 1), (85, 56, 7), (74, 56, 1), (96, 80, 9)]
    left = [(100 - x, y, cut) for x, y, cut in reversed(right)]
    return Mascot(
        "tree",
        "#199b58",
        "#3cbf6c",
        "#12884c",
        rounded([(50, 4, 8), *right, *left]),
        Face(50, 54, 1, 10.5, "laugh", "#c2f28c", whites=True),
        behind=[(rounded([(41, 74, 1), (59, 74, 1), (60, 92.5, 4), (40, 92.5, 4)]), "#b4713a")],
        details=[gloss("M40.5 25.5L48 16.5", 3.6)],
        size=0.99,
    )


PAWNS = [star(), heart(), moon(), cat(), fish(), rocket(), crown(), flower(), bolt(), tree()]


def draw_figure(pawn: Mascot, second: bool) -> str:
    scale = SECOND_SCALE if second else 1
    stroke = 2 / (scale * pawn.size)
    paint = f"{pawn.name}-paint"
    shapes = [path for path, _ in pawn.behind] + [pawn.body]
    layers = [
        f'<linearGradient id="{paint}" gradientUnits="userSpaceOnUse"'
        ' x1="40" y1="10" x2="58" y2="90">'
        f'<stop offset="0" stop-color="{pawn.light}"/>'
        f'<stop offset="0.5" stop-color="{pawn.colour}"/>'
        f'<stop offset="1" stop-color="{pawn.shade}"/></linearGradient>',
        *(line(path, WHITE, stroke * WHITE_REACH, WHITE) for path in shapes),
        *(line(path, INK, stroke * INK_REACH, INK) for path in shapes),
        *(fill(path, colour) for path, colour in pawn.behind),
        inked(pawn.body, f"url(#{paint})"),
        *pawn.details,
        draw_face(pawn.face, winking=second),
    ]
    # Shrinking keeps the outlines' width, so the figure moves in by what they gain.
    inset = WHITE_REACH * (1 - scale)
    x, y = (inset + (50 + shift) * scale for shift in pawn.shift)
    centred = moved("\n".join(layers), -50, -50)
    return moved(f'<g transform="rotate({pawn.lean})">{centred}</g>', x, y, scale * pawn.size)


def draw_badge() -> str:
    numeral = "M-7 -5.5C-6.5 -13.5 7 -13.5 7 -5C7 0.5 -2 4.5 -6.8 10.5H7.5"
    rim = 22.5
    disc = fill(oval(0, 0, rim), WHITE) + fill(oval(0, 0, rim - WHITE_REACH + INK_REACH), INK)
    return moved(disc + line(numeral, WHITE, 5.8), 77, 77)


def draw(pawn: Mascot, second: bool) -> str:
    content = draw_figure(pawn, second) + (f"\n{draw_badge()}" if second else "")
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\n'
        f'<g stroke-linecap="round" stroke-linejoin="round">\n{content}\n</g>\n</svg>\n'
    )


def files() -> dict[str, str]:
    """The text of every file in the pawns folder, by name."""
    texts = {"pawns.toml": "".join(f'{pawn.name} = "{pawn.colour}"\n' for pawn in PAWNS)}
    for pawn in PAWNS:
        texts[f"{pawn.name}.svg"] = draw(pawn, second=False)
        texts[f"{pawn.name}-2.svg"] = draw(pawn, second=True)
    return texts


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the ten pawns.")
    parser.add_argument("--out", type=Path, default=FOLDER, help="folder to write to")
    folder = parser.parse_args().out
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files().items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
