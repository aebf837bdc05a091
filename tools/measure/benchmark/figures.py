"""What a part of the benchmark reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    target: float | None = None  # an upper limit

    @property
    def missed(self) -> bool:
        return self.target is not None and self.value > self.target

    def __str__(self) -> str:
        target = "" if self.target is None else f" (at most {self.target:g})"
        return f"{self.what}: {self.value:.2f} {self.unit}{target}{' MISSED' * self.missed}"
