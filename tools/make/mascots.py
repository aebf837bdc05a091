"""The ten mascots' bodies, each in a box of 100 by 100."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.make.faces import Face
from tools.make.svg import GOLD, INK, WHITE, Point, fill, inked, line, oval, pair, polar, rounded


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
        Face(50, 47, 1.15, 12, blush="#ffb3bd", temper=1),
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
        Face(34, 60, 0.94, 10, temper=2),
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
        Face(50, 56, 1.12, 15, "muzzle", None, temper=2),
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
        Face(31, 48, 0.95, 10, "laugh", None, temper=1),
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
        Face(50, 55, 0.98, 11.5, blush="#ff9ad5", whites=True, temper=1),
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
        Face(47.5, 40, 0.95, 10.5, "grin", None, temper=2),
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
        Face(50, 54, 1, 10.5, "laugh", "#c2f28c", whites=True, temper=1),
        behind=[(rounded([(41, 74, 1), (59, 74, 1), (60, 92.5, 4), (40, 92.5, 4)]), "#b4713a")],
        details=[gloss("M40.5 25.5L48 16.5", 3.6)],
        size=0.99,
    )


PAWNS = [star(), heart(), moon(), cat(), fish(), rocket(), crown(), flower(), bolt(), tree()]
