"""Make a board's 480 colours: python -m tools.make.board NAME OUTPUT.csv [--picture board.png]

The named colours are the results of Randall Munroe's xkcd colour survey (CC0), as shipped with
matplotlib.
"""

import argparse
import sys
from itertools import takewhile
from pathlib import Path

import numpy as np
from matplotlib.colors import XKCD_COLORS
from PIL import Image
from scipy.interpolate import RectBivariateSpline
from scipy.spatial.distance import cdist

from game.colour.board import board_named
from game.colour.oklab import Rgb, from_hex, oklab, to_hex
from game.engine.squares import COLUMNS, ROWS, SQUARES
from tools.make.board_mesh import DISTANCES, SIDE_BY_SIDE, Floats, relax, seen, to_rgb
from tools.make.board_recipes import LARGEST_STEP, RECIPES, Recipe


def _labs(hexes: list[str]) -> Floats:
    return np.array([oklab(from_hex(text)) for text in hexes])


def enlarged(sketch: str) -> Floats:
    knots = np.array([_labs(line.split()) for line in sketch.strip().splitlines()])
    rows = np.linspace(0, ROWS - 1, knots.shape[0])
    columns = np.linspace(0, COLUMNS - 1, knots.shape[1])
    splines = [RectBivariateSpline(rows, columns, knots[..., axis]) for axis in range(3)]
    return np.column_stack([spline(range(ROWS), range(COLUMNS)).ravel() for spline in splines])


def gaps_to_earlier_boards(name: str, named: Floats) -> Floats:
    gaps = np.full(len(named), np.inf)
    for earlier in takewhile(lambda other: other != name, RECIPES):
        gaps = np.minimum(gaps, cdist(named, [*board_named(earlier).labs.values()]).min(axis=1))
    return gaps


def measure(labs: Floats, recipe: Recipe, landmarks: Floats) -> list[tuple[str, float, bool]]:
    """Each figure's name, its value, and whether it meets its target."""
    figures = []
    for sight in recipe.sights:
        colours, _ = seen(labs, sight)
        gaps = cdist(colours, colours)
        steps = gaps[SIDE_BY_SIDE[:, 0], SIDE_BY_SIDE[:, 1]]
        far = gaps[DISTANCES >= 3].min()
        figures += [
            (f"{sight}: smallest step", steps.min(), steps.min() >= recipe.smallest_step),
            (f"{sight}: largest step", steps.max(), steps.max() <= LARGEST_STEP),
            (f"{sight}: closest far pair", far, far >= recipe.closest_far_pair),
        ]
    worst = cdist(landmarks, labs).min(axis=1).max()
    return [*figures, ("worst gap to a landmark", worst, worst <= recipe.landmark_gap)]


def save_picture(colours: list[Rgb], path: Path) -> None:
    picture = Image.fromarray(np.array(colours, np.uint8).reshape(ROWS, COLUMNS, 3))
    picture.resize((48 * COLUMNS, 48 * ROWS), Image.Resampling.NEAREST).save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make a board's 480 colours.")
    parser.add_argument("name", choices=RECIPES)
    # There is no default, because a released board in assets/boards must never change.
    parser.add_argument("output", type=Path, help="CSV to write")
    parser.add_argument("--picture", type=Path, help="also save the board as an image")
    arguments = parser.parse_args()

    recipe = RECIPES[arguments.name]
    named = _labs([str(colour) for colour in XKCD_COLORS.values()])
    served = gaps_to_earlier_boards(arguments.name, named)
    landmarks = _labs([str(XKCD_COLORS[f"xkcd:{name}"]) for name in recipe.landmarks])
    colours = to_rgb(relax(recipe, enlarged(recipe.sketch), landmarks, named, served))
    if arguments.picture:
        save_picture(colours, arguments.picture)
    labs = np.array([oklab(rgb) for rgb in colours])
    figures = measure(labs, recipe, landmarks)
    for name, value, met in figures:
        print(f"{name}: {value:.2f}{'' if met else ' (misses its target)'}")
    gaps = np.minimum(served, cdist(named, labs).min(axis=1))
    print(f"with the boards before it, mean gap to a named colour: {gaps.mean():.2f}")
    print(f"with the boards before it, named colours over 6 away: {np.mean(gaps > 6):.1%}")
    if not all(met for _, _, met in figures):
        sys.exit(f"{arguments.output} was not written")
    lines = [f"{square.name},{to_hex(rgb)}\n" for square, rgb in zip(SQUARES, colours, strict=True)]
    arguments.output.write_text("square,hex\n" + "".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
