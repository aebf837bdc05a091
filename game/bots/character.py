"""What sets computers apart: a level's skill, and each mascot's own idea of a word.

All know the same words. The leanings keep them from placing as one herd.
"""

from math import tanh
from typing import NamedTuple

from game.colour.oklab import Lab, chroma_of
from game.engine.seats import Level
from game.words.lexicon.entries import Shade, pool_shades

_DRIFT = 0.6  # within one meaning, in spreads: an exact word moves little, and a vague one far
_FAVOUR = 3.0  # a meaning counts up to this many times more, or less
_CLEAR_DIFFERENCE = 10.0  # between meanings, in OKLab times 100
_FULL_TINT_CHROMA = 10.0  # a duller colour is tinted less, so that grey stays grey


class Skill(NamedTuple):
    wobble: float  # how far a pawn strays from the best square: a standard deviation, in steps
    fussiness: float  # how strongly the better of two cues or colours is preferred
    rare_word_appeal: float  # of a word that children may not know, against 1 for one they do


SKILLS = {
    Level.EASY: Skill(wobble=1.8, fussiness=2, rare_word_appeal=0.2),
    Level.NORMAL: Skill(wobble=1.0, fussiness=4, rare_word_appeal=0.6),
    Level.HARD: Skill(wobble=0, fussiness=7, rare_word_appeal=0.75),
}


class Leaning(NamedTuple):
    """A direction among colours, about 1 long."""

    lighter: float = 0
    redder: float = 0  # below 0, greener
    yellower: float = 0  # below 0, bluer
    stronger: float = 0

    def liking(self, lab: Lab) -> float:
        """How far a colour lies in this direction."""
        light, a, b = lab
        tint = self.redder * a + self.yellower * b
        return self.lighter * light + tint + self.stronger * chroma_of(lab)

    def apply(self, shades: tuple[Shade, ...]) -> tuple[Shade, ...]:
        """A word's colours as this mascot imagines them."""
        usual = sum(self.liking(shade.lab) * shade.share for shade in shades)
        favours = (tanh((self.liking(shade.lab) - usual) / _CLEAR_DIFFERENCE) for shade in shades)
        return pool_shades(
            ([self._drifted(shade)], _FAVOUR**favour)
            for shade, favour in zip(shades, favours, strict=True)
        )

    def _drifted(self, shade: Shade) -> Shade:
        light, a, b = shade.lab
        reach = _DRIFT * shade.spread
        per_chroma = reach / max(chroma_of(shade.lab), _FULL_TINT_CHROMA)
        tint, scale = per_chroma * chroma_of(shade.lab), 1 + per_chroma * self.stronger
        a, b = a * scale + tint * self.redder, b * scale + tint * self.yellower
        return shade._replace(lab=(light + reach * self.lighter, a, b))


LEANINGS = {
    "star": Leaning(lighter=1),
    "heart": Leaning(redder=0.9, yellower=0.4),
    "moon": Leaning(lighter=-1),
    "cat": Leaning(lighter=0.4, stronger=-0.9),
    "fish": Leaning(redder=-0.3, yellower=-0.95),
    "rocket": Leaning(lighter=-0.7, stronger=0.7),
    "crown": Leaning(yellower=1),
    "flower": Leaning(lighter=0.4, redder=0.8, yellower=-0.45),
    "bolt": Leaning(lighter=0.3, stronger=0.95),
    "tree": Leaning(redder=-0.9, yellower=0.4),
}
