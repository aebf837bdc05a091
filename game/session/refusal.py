"""Why a move or a wish is not granted, in a form that any screen can put into words."""

from collections.abc import Callable

from game.engine.errors import RuleError


class Refusal(Exception):
    """`key` names a text in the locales, and `values` fill it in."""

    def __init__(self, key: str, **values: str | int) -> None:
        super().__init__(key)
        self.key, self.values = key, values

    @classmethod
    def of(cls, error: "RuleError | Refusal") -> "Refusal":
        return error if isinstance(error, Refusal) else cls(f"error.{error.code}", **error.details)


STALE = "error.stale"
Reply = Callable[[Refusal | None], object]  # is told None once a wish is granted


def ignore(_refusal: Refusal | None) -> None:
    pass
