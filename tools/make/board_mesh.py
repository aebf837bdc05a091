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
from tools.make.board_recipes import LARGEST_STEP, Recipe

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Energy = tuple[float, Floats]

# The limits are set this far inside the targets, because rounding to 8 bits moves every colour.
FAR_MARGIN, LANDMARK_MARGIN = 0.4, 1.5
# The limits start soft, so that the sheet can slide into place before they stiffen.
STIFFNESSES = (1, 10, 100)
ITERATIONS = 800

EVEN_STEPS = 0.15
BENDING, RIPPLING = 1.0, 3.0
KEEP_HUE = 0.2

# On linear sRGB, at full severity: Machado, Oliveira and Fernandes (2009).
SIGHTS = {
    "protan": np.array(
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ]
    ),
    "deutan": np.array(
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ]
    ),
}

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
_LINEAR_TO_CONES, _CONES_TO_LAB = np.linalg.inv(_CONES_TO_LINEAR), np.linalg.inv(_LAB_TO_CONES)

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


def seen(sheet: Floats, sight: str) -> tuple[Floats, Floats]:
    """The sheet as that sight sees it, and for each square the Jacobian of that change."""
    if sight == "typical":
        return sheet, np.broadcast_to(np.eye(3), (len(sheet), 3, 3))
    cones = sheet @ _LAB_TO_CONES.T
    to_seen = SIGHTS[sight] @ _CONES_TO_LINEAR
    linear = cones**3 @ to_seen.T
    shown = np.clip(linear, 1e-6, 1)
    seen_cones = np.cbrt(shown @ _LINEAR_TO_CONES.T)
    jacobians = (
        (_CONES_TO_LAB / (3 * seen_cones**2)[:, None])
        @ (_LINEAR_TO_CONES * (shown == linear)[:, None])
        @ (to_seen * (3 * cones**2)[:, None])
        @ _LAB_TO_CONES
    )
    return seen_cones @ _CONES_TO_LAB.T, jacobians


def smoothness(sheet: Floats, weight: float) -> Energy:
    half_gradient = weight * (_ROUGHNESS @ sheet)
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


def separation(sheet: Floats, recipe: Recipe, stiffness: float) -> Energy:
    """Push apart squares that look alike and share no side. This also prevents folds."""
    step, far = recipe.smallest_step, recipe.closest_far_pair + FAR_MARGIN
    least_by_distance = np.array([0, 1.3 * step, 1.7 * step, far])
    pairs = KDTree(sheet).query_pairs(far, output_type="ndarray")
    pairs = pairs[_OFFSETS[pairs[:, 0], pairs[:, 1]].sum(axis=1) > 1]
    distances = np.minimum(DISTANCES[pairs[:, 0], pairs[:, 1]], 3)
    return _springs(sheet, pairs, least_by_distance[distances], np.inf, stiffness)


def fairness(sheet: Floats, recipe: Recipe, sight: str, stiffness: float) -> Energy:
    """Keep the steps within their limits, and far squares unalike, to one sight."""
    colours, jacobians = seen(sheet, sight)
    shortest, longest = recipe.smallest_step + recipe.step_margin, LARGEST_STEP - recipe.step_margin
    steps, steps_gradient = _springs(colours, SIDE_BY_SIDE, shortest, longest, stiffness)
    apart, apart_gradient = separation(colours, recipe, stiffness)
    return steps + apart, np.einsum("si,sij->sj", steps_gradient + apart_gradient, jacobians)


def _pull(
    sheet: Floats, tree: KDTree, targets: Floats, cost: Callable[[Floats], tuple[Floats, Floats]]
) -> Energy:
    """Each target pulls its nearest square. `cost` turns gaps into costs and their slopes."""
    gaps, nearest = tree.query(targets)
    costs, slopes = cost(gaps)
    gradient = np.zeros_like(sheet)
    np.add.at(gradient, nearest, (sheet[nearest] - targets) * (slopes / gaps)[:, None])
    return np.sum(costs), gradient


def named_pull(sheet: Floats, tree: KDTree, named: Floats, served: Floats, weight: float) -> Energy:
    """A named colour pulls only while this sheet is nearer to it than `served`, its gap to the
    boards that are already made."""

    def cost(gaps: Floats) -> tuple[Floats, Floats]:
        # Nearly linear, so that colours that are out of reach do not dent the sheet.
        softened = np.hypot(np.minimum(gaps, served), 1)
        return weight * softened, weight * gaps / softened * (gaps < served)

    return _pull(sheet, tree, named, cost)


def landmark_pull(
    sheet: Floats, tree: KDTree, landmarks: Floats, allowed: float, stiffness: float
) -> Energy:
    def cost(gaps: Floats) -> tuple[Floats, Floats]:
        excess = np.maximum(gaps - allowed, 0)
        return stiffness * excess**2, 2 * stiffness * excess

    return _pull(sheet, tree, landmarks, cost)


def likeness(sheet: Floats, sketch: Floats, recipe: Recipe) -> Energy:
    """Keep the sketch's hues, at least its chroma, and its edges, corners and pale middle.

    Without this the named colours drag greys into the edges and green into the brown corner.
    """
    on_edge = (_PLACES == 0) | (np.array([ROWS - 1, COLUMNS - 1]) == _PLACES)
    paleness = np.clip((sketch[:, 0] - 82) / 12, 0, 1)
    hold = (
        recipe.hold_all
        + recipe.hold_edge * on_edge.any(axis=1)
        + recipe.hold_corner * on_edge.all(axis=1)
        + recipe.hold_pale * paleness
    )[:, None]
    # Both directions fade out near grey, where hue means nothing.
    outwards = sketch * (0, 1, 1)
    outwards /= np.hypot(np.linalg.norm(outwards, axis=1, keepdims=True), 3)
    around = np.cross((1, 0, 0), outwards)
    moved = sheet - sketch
    turned = np.sum(moved * around, axis=1, keepdims=True)
    dulled = np.minimum(np.sum(moved * outwards, axis=1, keepdims=True), 0)
    return (
        np.sum(hold * moved**2) + np.sum(KEEP_HUE * turned**2 + recipe.keep_chroma * dulled**2),
        2 * (hold * moved + KEEP_HUE * turned * around + recipe.keep_chroma * dulled * outwards),
    )


def gamut(sheet: Floats, stiffness: float) -> Energy:
    cones = sheet @ _LAB_TO_CONES.T
    linear = cones**3 @ _CONES_TO_LINEAR.T
    outside = linear - np.clip(linear, 0.002, 0.995)
    # The eye sees a small change in linear light far better near 0 than near 1.
    weight = stiffness * np.where(outside < 0, 30_000, 3_000)
    gradient = ((2 * weight * outside) @ _CONES_TO_LINEAR * 3 * cones**2) @ _LAB_TO_CONES
    return np.sum(weight * outside**2), gradient


def relax(
    recipe: Recipe, sketch: Floats, landmarks: Floats, named: Floats, served: Floats
) -> Floats:
    def total(flat: Floats, stiffness: float) -> Energy:
        sheet = flat.reshape(-1, 3)
        tree = KDTree(sheet)
        energies, gradients = zip(
            smoothness(sheet, recipe.smoothness),
            likeness(sheet, sketch, recipe),
            named_pull(sheet, tree, named, served, recipe.named_pull),
            _springs(sheet, SIDE_BY_SIDE, recipe.ideal_step, recipe.ideal_step, EVEN_STEPS),
            *(fairness(sheet, recipe, sight, stiffness) for sight in recipe.sights),
            landmark_pull(sheet, tree, landmarks, recipe.landmark_gap - LANDMARK_MARGIN, stiffness),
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
