"""Why the rules refuse something. Each code has a sentence under `error.` in the locales."""


class RuleError(Exception):
    """A setup or move that the rules do not allow. `details` fill in the code's sentence."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details
