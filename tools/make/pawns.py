"""Draw the ten pawns into assets/pawns/: `python -m tools.make.pawns`.

The SVGs keep to what pygame's renderer knows (paths and linear gradients), so the outlines are
wide strokes stacked behind the figure rather than filters.
"""

import argparse
from itertools import product
from pathlib import Path

from tools.make.faces import EXPRESSIONS, draw_face, draw_sign
from tools.make.mascots import PAWNS, Mascot
from tools.make.svg import INK, WHITE, document, fill, inked, line, moved, oval, turned

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "pawns"

# How far each outline reaches beyond the figure; both stay over a pixel wide on the board.
INK_REACH = 3.6
WHITE_REACH = 6.8
# The second pawn steps back into the top left corner to make room for its badge.
SECOND_SCALE = 0.86
# Degrees clockwise, the size at which the tilted figure still fits its box, and how far it sinks.
POSES = {
    "waiting": (0, 1, 0),
    "thinking": (-13, 0.89, 1),
    "delighted": (11, 0.9, -1),
    "dismayed": (3, 0.84, 6.5),
}


def draw_figure(pawn: Mascot, second: bool, expression: str) -> str:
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
        draw_face(pawn.face, expression, winking=second),
    ]
    # Shrinking keeps the outlines' width, so the figure moves in by what they gain.
    inset = WHITE_REACH * (1 - scale)
    x, y = (inset + (50 + shift) * scale for shift in pawn.shift)
    centred = moved("\n".join(layers), -50, -50)
    tilt, shrink, sink = POSES[expression]
    return moved(turned(centred, pawn.lean + tilt), x, y + sink, scale * pawn.size * shrink)


def draw_badge() -> str:
    numeral = "M-7 -5.5C-6.5 -13.5 7 -13.5 7 -5C7 0.5 -2 4.5 -6.8 10.5H7.5"
    rim = 22.5
    disc = fill(oval(0, 0, rim), WHITE) + fill(oval(0, 0, rim - WHITE_REACH + INK_REACH), INK)
    return moved(disc + line(numeral, WHITE, 5.8), 77, 77)


def draw(pawn: Mascot, second: bool, expression: str) -> str:
    layers = (draw_figure(pawn, second, expression), draw_sign(expression), second * draw_badge())
    return document("\n".join(filter(None, layers)), 100, 100)


def files() -> dict[str, str]:
    """The text of every file in the pawns folder, by name."""
    texts = {"pawns.toml": "".join(f'{pawn.name} = "{pawn.colour}"\n' for pawn in PAWNS)}
    for pawn, second, expression in product(PAWNS, (False, True), EXPRESSIONS):
        ending = "" if expression == "waiting" else f"-{expression}"
        texts[f"{pawn.name}{'-2' if second else ''}{ending}.svg"] = draw(pawn, second, expression)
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
