"""Why a move or a wish is not granted, in a form that any screen can put into words."""


class Refusal(Exception):
    """`key` names a text in the locales, and `values` fill it in."""

    def __init__(self, key: str, **values: str | int) -> None:
        super().__init__(key, values)
        self.key, self.values = key, values


class RuleError(Refusal):
    """A setup or move that the rules do not allow."""

    def __init__(self, code: str, **values: str | int) -> None:
        super().__init__(f"error.{code}", **values)
        self.code = code
