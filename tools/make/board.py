"""Make the board's 480 colours: python -m tools.make.board [--picture board.png]

The named colours are the results of Randall Munroe's xkcd colour survey (CC0), as shipped with
matplotlib.
"""

import argparse
import sys
from pathlib import Path

import numpy as np
from matplotlib.colors import XKCD_COLORS
from PIL import Image
from scipy.interpolate import RectBivariateSpline
from scipy.spatial.distance import cdist

from game.colour.oklab import Rgb, from_hex, oklab, to_hex
from game.engine.squares import COLUMNS, ROWS, SQUARES
from game.system.paths import ASSETS
from tools.make.board_mesh import DISTANCES, SIDE_BY_SIDE, Floats, relax, to_rgb

# The board in miniature, corner to corner. The corners are dark because vivid colours alone are
# too few to give 88 edge squares a visible step each.
SKETCH = """
    583010 8c2c10 c81414 c80c40 a80c68 841484 541884 201058
    a06820 e06c14 fc5838 fc5880 f454bc c454e4 8040e4 2424c0
    dcac20 fcbc30 fcbc90 fcc0cc f4bcf0 bca4f8 7884f8 1450e0
    c4c020 f0f430 e8fca8 e4fcec b8f4fc 80d0fc 44a4f4 1470c4
    748c18 78c818 60e858 70f0a4 48e8d0 24ccd4 2098b8 106088
    244c10 1c7414 149c20 10ac58 109c74 0c8078 0c6068 0c3848
"""
BASIC_NAMES = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown")


def _labs(hexes: list[str]) -> Floats:
    return np.array([oklab(from_hex(text)) for text in hexes])


def enlarged_sketch() -> Floats:
    knots = np.array([_labs(line.split()) for line in SKETCH.strip().splitlines()])
    rows = np.linspace(0, ROWS - 1, knots.shape[0])
    columns = np.linspace(0, COLUMNS - 1, knots.shape[1])
    splines = [RectBivariateSpline(rows, columns, knots[..., axis]) for axis in range(3)]
    return np.column_stack([spline(range(ROWS), range(COLUMNS)).ravel() for spline in splines])


def measure(colours: list[Rgb], named: Floats, basic: Floats) -> list[tuple[str, float, bool]]:
    """Each figure's name, its value, and whether it meets its target."""
    labs = np.array([oklab(rgb) for rgb in colours])
    gaps = cdist(labs, labs)
    steps = gaps[SIDE_BY_SIDE[:, 0], SIDE_BY_SIDE[:, 1]]
    far = gaps[DISTANCES >= 3].min()
    named_gap = cdist(named, labs).min(axis=1).mean()
    basic_gap = cdist(basic, labs).min(axis=1).max()
    return [
        ("smallest step", steps.min(), steps.min() >= 2),
        ("largest step", steps.max(), steps.max() <= 7),
        ("closest pair three or more squares apart", far, far >= 4.5),
        ("mean gap to a named colour", named_gap, named_gap <= 4.5),
        ("worst gap to a basic colour", basic_gap, basic_gap <= 5),
    ]


def save_picture(colours: list[Rgb], path: Path) -> None:
    picture = Image.fromarray(np.array(colours, np.uint8).reshape(ROWS, COLUMNS, 3))
    picture.resize((48 * COLUMNS, 48 * ROWS), Image.Resampling.NEAREST).save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the board's 480 colours.")
    parser.add_argument(
        "--output", type=Path, default=ASSETS / "boards/classic.csv", help="CSV to write"
    )
    parser.add_argument("--picture", type=Path, help="also save the board as an image")
    arguments = parser.parse_args()

    named = _labs([str(colour) for colour in XKCD_COLORS.values()])
    basic = _labs([str(XKCD_COLORS[f"xkcd:{name}"]) for name in BASIC_NAMES])
    colours = to_rgb(relax(enlarged_sketch(), named, basic))
    if arguments.picture:
        save_picture(colours, arguments.picture)
    figures = measure(colours, named, basic)
    for name, value, met in figures:
        print(f"{name}: {value:.2f}{'' if met else ' (misses its target)'}")
    if not all(met for _, _, met in figures):
        sys.exit(f"{arguments.output} was not written")
    lines = [f"{square.name},{to_hex(rgb)}\n" for square, rgb in zip(SQUARES, colours, strict=True)]
    arguments.output.write_text("square,hex\n" + "".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
