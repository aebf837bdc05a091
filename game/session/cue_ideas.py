"""Words for a giver who is stuck, from what the computer players would say."""

from collections.abc import Iterable
from random import Random

from game.bots.character import SKILLS
from game.bots.cue_reader import CueReader
from game.bots.giving import Giver
from game.bots.likeness import looks_like
from game.bots.repertoire import KnownCue, Scope, is_variant, spoken_language
from game.colour.board import board_of
from game.engine.seats import Level
from game.engine.squares import Square
from game.engine.views import View

IDEAS = 3
# As exact as the best computer, in words that children know.
_SKILL = SKILLS[Level.HARD]._replace(rare_word_appeal=SKILLS[Level.EASY].rare_word_appeal)


def ideas_for(
    target: Square, view: View, language: str, seen: tuple[str, ...] = (), *, pictures: bool = False
) -> list[str]:
    """Returns legal cues that look like the target, fit its theme, and are not used or `seen`.

    For a seat's own view with a hand for a round to come, they are first cues for that hand.
    With `pictures`, each has a picture. It is slow, so call it off the main thread.
    """
    board = board_of(view)
    ahead = view.ahead if view.seat != view.giver else None

    def cues_in(theme: str) -> list[KnownCue]:
        passed, scope = [*view.used_cues, *seen], Scope(theme, pictures)
        giver = Giver(language, passed, _SKILL, Random(target.name), CueReader(board), scope)
        if ahead or not view.cues:
            return list(giver.first_cues(target))
        return list(giver.second_cues(target, view.cues[0], [pawn.square for pawn in view.pawns]))

    def alike(cues: list[KnownCue]) -> list[KnownCue]:
        return [cue for cue in cues if looks_like(cue.lab, board.labs[target])]

    cues = alike(cues_in(ahead.theme if ahead else view.theme))
    if pictures and not (cues or seen):
        # A child who cannot type has no other way to give a cue, so the nearest must do.
        anything = cues_in("")
        cues = alike(anything) or anything[:1]
    return _distinct(cues, spoken_language(language))[:IDEAS]


def _distinct(cues: Iterable[KnownCue], language: str) -> list[str]:
    """Leaves out variants: beside "oải hương", "hoa oải hương" is no second idea."""
    ideas: list[str] = []
    for cue in cues:
        if not any(is_variant(cue.text, idea, language) for idea in ideas):
            ideas.append(cue.text)
    return ideas
