"""Words for a giver who is stuck, from what the computer players would say."""

from random import Random

from game.bots.cue_reader import CueReader
from game.bots.giving import Giver
from game.bots.levels import SKILLS
from game.colour.board import board_named
from game.engine.seats import Level
from game.engine.squares import Square
from game.engine.views import View

IDEAS = 3
# As exact as the best computer, in words that children know.
_SKILL = SKILLS[Level.HARD]._replace(rare_word_appeal=SKILLS[Level.EASY].rare_word_appeal)


def ideas_for(target: Square, view: View, language: str, seen: tuple[str, ...] = ()) -> list[str]:
    """Legal cues that are neither used nor `seen`. Slow, so call it off the main thread."""
    ideas: list[str] = []
    passed = [*view.used_cues, *seen]
    reader = CueReader(board_named(view.rules.board))
    for _ in range(2 * IDEAS):
        giver = Giver(language, passed, _SKILL, Random(target.name), reader)
        idea = giver.second_cue(target, view.cues[0]) if view.cues else giver.first_cue(target)
        if idea is None:
            break
        passed.append(idea)
        # "hoa oải hương" beside "oải hương" is no second idea.
        if not any(idea in other or other in idea for other in ideas):
            ideas.append(idea)
        if len(ideas) == IDEAS:
            break
    return ideas
