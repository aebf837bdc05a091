"""Relax a sheet of 480 colours in OKLab until its steps are fair to the eye.

Every term below takes the sheet, one colour per square in reading order, and returns an energy
and its gradient.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.spatial import KDTree

from game.colour.oklab import Rgb
from game.engine.squares import COLUMNS, ROWS, SQUARES

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Energy = tuple[float, Floats]

# Limits, set inside the board's promises because rounding to 8 bits moves every colour a little.
SMALLEST_STEP, LARGEST_STEP = 2.3, 6.7
LEAST_GAP_BY_DISTANCE = np.array([0, 2.6, 3.4, 4.9])  # the last entry holds for 3 and beyond
BASIC_GAP = 3.5
# The limits start soft, so that the sheet can slide into place before they stiffen.
STIFFNESSES = (1, 10, 100)
ITERATIONS = 800

# Preferences, weighed against each other by looking at the picture.
IDEAL_STEP = 3.5
EVEN_STEPS = 0.15
BENDING, RIPPLING = 1.0, 3.0
NAMED_PULL = 0.5
KEEP_HUE, KEEP_CHROMA = 0.2, 1.0
HOLD_ALL, HOLD_EDGE, HOLD_CORNER, HOLD_PALE = 0.003, 0.07, 1.0, 0.4

_LAB_TO_CONES = (
    np.array(
        [
            [1, 0.3963377774, 0.2158037573],
            [1, -0.1055613458, -0.0638541728],
            [1, -0.0894841775, -1.2914855480],
        ]
    )
    / 100
)
_CONES_TO_LINEAR = np.array(
    [
        [4.0767416621, -3.3077115913, 0.2309699292],
        [-1.2684380046, 2.6097574011, -0.3413193965],
        [-0.0041960863, -0.7034186147, 1.7076147010],
    ]
)

_PLACES = np.array(SQUARES)
_OFFSETS = np.abs(_PLACES[:, None] - _PLACES)
DISTANCES: Indices = _OFFSETS.max(axis=2)
SIDE_BY_SIDE: Indices = np.argwhere(np.triu(_OFFSETS.sum(axis=2) == 1))


def _roughness(down: int, across: int) -> sparse.csr_array:
    """The quadratic form that sums the squared finite differences of the given orders."""
    difference = sparse.kron(
        sparse.csr_array(np.diff(np.eye(ROWS), down, axis=0)),
        sparse.csr_array(np.diff(np.eye(COLUMNS), across, axis=0)),
    )
    return sparse.csr_array(difference.T @ difference)


_BENDS = _roughness(2, 0) + 2 * _roughness(1, 1) + _roughness(0, 2)
_RIPPLES = _roughness(3, 0) + 3 * _roughness(2, 1) + 3 * _roughness(1, 2) + _roughness(0, 3)
_ROUGHNESS = BENDING * _BENDS + RIPPLING * _RIPPLES


def smoothness(sheet: Floats) -> Energy:
    half_gradient = _ROUGHNESS @ sheet
    return np.sum(sheet * half_gradient), 2 * half_gradient


def _springs(
    sheet: Floats, pairs: Indices, shortest: float | Floats, longest: float, weight: float
) -> Energy:
    """Springs between pairs of squares, slack from `shortest` to `longest`."""
    spans = sheet[pairs[:, 0]] - sheet[pairs[:, 1]]
    lengths = np.linalg.norm(spans, axis=1)
    strain = lengths - np.clip(lengths, shortest, longest)
    forces = spans * (2 * weight * strain / lengths)[:, None]
    gradient = np.zeros_like(sheet)
    np.add.at(gradient, pairs[:, 0], forces)
    np.add.at(gradient, pairs[:, 1], -forces)
    return weight * np.sum(strain**2), gradient


def separation(sheet: Floats, tree: KDTree, stiffness: float) -> Energy:
    """Push apart squares that look alike and share no side. This also prevents folds."""
    pairs = tree.query_pairs(LEAST_GAP_BY_DISTANCE[-1], output_type="ndarray")
    pairs = pairs[_OFFSETS[pairs[:, 0], pairs[:, 1]].sum(axis=1) > 1]
    distances = np.minimum(DISTANCES[pairs[:, 0], pairs[:, 1]], len(LEAST_GAP_BY_DISTANCE) - 1)
    return _springs(sheet, pairs, LEAST_GAP_BY_DISTANCE[distances], np.inf, stiffness)


def _pull(
    sheet: Floats, tree: KDTree, targets: Floats, cost: Callable[[Floats], tuple[Floats, Floats]]
) -> Energy:
    """Each target pulls its nearest square. `cost` turns gaps into costs and their slopes."""
    gaps, nearest = tree.query(targets)
    costs, slopes = cost(gaps)
    gradient = np.zeros_like(sheet)
    np.add.at(gradient, nearest, (sheet[nearest] - targets) * (slopes / gaps)[:, None])
    return np.sum(costs), gradient


def named_pull(sheet: Floats, tree: KDTree, named: Floats) -> Energy:
    def cost(gaps: Floats) -> tuple[Floats, Floats]:
        # Nearly linear, so that black and grey, which are out of reach, do not dent the sheet.
        softened = np.hypot(gaps, 1)
        return NAMED_PULL * softened, NAMED_PULL * gaps / softened

    return _pull(sheet, tree, named, cost)


def basic_pull(sheet: Floats, tree: KDTree, basic: Floats, stiffness: float) -> Energy:
    def cost(gaps: Floats) -> tuple[Floats, Floats]:
        excess = np.maximum(gaps - BASIC_GAP, 0)
        return stiffness * excess**2, 2 * stiffness * excess

    return _pull(sheet, tree, basic, cost)


def likeness(sheet: Floats, sketch: Floats) -> Energy:
    """Keep the sketch's hues, at least its chroma, and its edges, corners and pale middle.

    Without this the named colours drag greys into the edges and green into the brown corner.
    """
    on_edge = (_PLACES == 0) | (np.array([ROWS - 1, COLUMNS - 1]) == _PLACES)
    paleness = np.clip((sketch[:, 0] - 82) / 12, 0, 1)
    hold = (
        HOLD_ALL
        + HOLD_EDGE * on_edge.any(axis=1)
        + HOLD_CORNER * on_edge.all(axis=1)
        + HOLD_PALE * paleness
    )[:, None]
    # Both directions fade out near grey, where hue means nothing.
    outwards = sketch * (0, 1, 1)
    outwards /= np.hypot(np.linalg.norm(outwards, axis=1, keepdims=True), 3)
    around = np.cross((1, 0, 0), outwards)
    moved = sheet - sketch
    turned = np.sum(moved * around, axis=1, keepdims=True)
    dulled = np.minimum(np.sum(moved * outwards, axis=1, keepdims=True), 0)
    return (
        np.sum(hold * moved**2) + np.sum(KEEP_HUE * turned**2 + KEEP_CHROMA * dulled**2),
        2 * (hold * moved + KEEP_HUE * turned * around + KEEP_CHROMA * dulled * outwards),
    )


def gamut(sheet: Floats, stiffness: float) -> Energy:
    cones = sheet @ _LAB_TO_CONES.T
    linear = cones**3 @ _CONES_TO_LINEAR.T
    outside = linear - np.clip(linear, 0.002, 0.995)
    # The eye sees a small change in linear light far better near 0 than near 1.
    weight = stiffness * np.where(outside < 0, 30_000, 3_000)
    gradient = ((2 * weight * outside) @ _CONES_TO_LINEAR * 3 * cones**2) @ _LAB_TO_CONES
    return np.sum(weight * outside**2), gradient


def relax(sketch: Floats, named: Floats, basic: Floats) -> Floats:
    def total(flat: Floats, stiffness: float) -> Energy:
        sheet = flat.reshape(-1, 3)
        tree = KDTree(sheet)
        energies, gradients = zip(
            smoothness(sheet),
            likeness(sheet, sketch),
            named_pull(sheet, tree, named),
            _springs(sheet, SIDE_BY_SIDE, IDEAL_STEP, IDEAL_STEP, EVEN_STEPS),
            _springs(sheet, SIDE_BY_SIDE, SMALLEST_STEP, LARGEST_STEP, stiffness),
            separation(sheet, tree, stiffness),
            basic_pull(sheet, tree, basic, stiffness),
            gamut(sheet, stiffness),
            strict=True,
        )
        return sum(energies), np.sum(gradients, axis=0).ravel()

    flat = sketch.ravel()
    for stiffness in STIFFNESSES:
        options = {"maxiter": ITERATIONS}
        flat = minimize(total, flat, (stiffness,), "L-BFGS-B", jac=True, options=options).x
    return flat.reshape(-1, 3)


def to_rgb(sheet: Floats) -> list[Rgb]:
    linear = np.clip((sheet @ _LAB_TO_CONES.T) ** 3 @ _CONES_TO_LINEAR.T, 0, 1)
    encoded = np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
    return [(round(red), round(green), round(blue)) for red, green, blue in 255 * encoded]
