"""The game on the TV. The only package that imports pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


class CannotOpenError(Exception):
    """Its text is a key under `launch.` in the locales."""
