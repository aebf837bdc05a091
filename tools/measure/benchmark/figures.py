"""What a part of the benchmark reports."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    budget: float | None = None  # an upper limit
    spread: tuple[float, float] | None = None  # the least and the most of several runs

    @property
    def missed(self) -> bool:
        return self.budget is not None and self.value > self.budget

    def __str__(self) -> str:
        spread = f", from {self.spread[0]:.2f} to {self.spread[1]:.2f}" if self.spread else ""
        budget = "" if self.budget is None else f" (at most {self.budget:g})"
        return f"{self.what}: {self.value:.2f} {self.unit}{spread}{budget}{' MISSED' * self.missed}"


def median_figures(runs: Sequence[Sequence[Figure]]) -> list[Figure]:
    """Each run gives the same figures in the same order."""
    figures = []
    for same in zip(*runs, strict=True):
        values = [figure.value for figure in same]
        figures.append(same[0]._replace(value=median(values), spread=(min(values), max(values))))
    return figures
