"""What sets the three levels apart. All of them know the same words."""

from typing import NamedTuple

from game.engine.seats import Level


class Skill(NamedTuple):
    wobble: float  # how far a pawn strays from the best square: a standard deviation, in steps
    fussiness: float  # how strongly the better of two cues or colours is preferred
    rare_word_appeal: float  # of a word that children may not know, against 1 for one they do


SKILLS = {
    Level.EASY: Skill(wobble=1.8, fussiness=2, rare_word_appeal=0.2),
    Level.NORMAL: Skill(wobble=1.0, fussiness=4, rare_word_appeal=0.6),
    Level.HARD: Skill(wobble=0, fussiness=7, rare_word_appeal=0.75),
}
