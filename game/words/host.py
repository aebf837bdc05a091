"""What the spoken host can say. A line has a text in every language, and maybe a recording."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.engine.rules import THEMES
from game.engine.seats import PAWNS
from game.system.paths import ASSETS
from game.words.i18n.locale import translate

VOICES = ASSETS / "voice"
WORDINGS = 3
_SECONDS_A_LETTER = 0.07
_ABOUT_A_PAWN = ("close_eyes", "turn", "leader", "winner")
_ABOUT_NOTHING = ("open_eyes", "everyone", "bullseye", "winners", "together")


class HostLine(NamedTuple):
    kind: str  # a table under `host.` in the locales
    wording: int  # from 1
    about: str = ""  # a pawn or a theme

    def text(self, language: str) -> str:
        values = {}
        if self.kind in _ABOUT_A_PAWN:
            values["pawn"] = translate(language, f"pawn.{self.about}")
        elif self.kind == "theme":
            values["theme"] = translate(language, f"theme.{self.about}").lower()
        return translate(language, f"host.{self.kind}.{self.wording}", **values)

    def seconds(self, language: str) -> float:
        """The time to say and to read a line. The text decides, so a silent TV shows the same."""
        return 1 + len(self.text(language)) * _SECONDS_A_LETTER

    def recording(self, language: str) -> Path:
        """The file is there only if the language has a voice."""
        name = "-".join(str(part) for part in self if part)
        return VOICES / language / f"{name}.ogg"


def every_line() -> Iterator[HostLine]:
    for wording in range(1, WORDINGS + 1):
        yield from (HostLine(kind, wording) for kind in _ABOUT_NOTHING)
        yield from (HostLine(kind, wording, pawn) for kind in _ABOUT_A_PAWN for pawn in PAWNS)
        yield from (HostLine("theme", wording, theme) for theme in THEMES)
