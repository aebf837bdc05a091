"""What a mascot says at the reveal about the pawn that its leaning led astray."""

from typing import NamedTuple

from game.bots.character import LEANINGS
from game.colour.board import board_of
from game.engine.views import View
from game.words.descriptions import describe
from game.words.i18n.locale import translate
from game.words.lexicon.reading import read

_ROUNDS_BETWEEN = 2
_PLAIN_LEANING = 3.0  # from the target, in OKLab times 100: about a step


class Afterthought(NamedTuple):
    seat: int
    text: str


def afterthought(view: View, language: str) -> Afterthought | None:
    """A mascot's remark on the round that was scored last. Only every other round has one."""
    if view.rules.coop or not view.history or (len(view.history) - 1) % _ROUNDS_BETWEEN:
        return None
    scored, board = view.history[-1], board_of(view)
    cue, spoken = scored.cues[0], scored.cues_by[0].language or language
    missed = (one.pawn for one in scored.pawns if not one.giver_points)
    leanings = {
        pawn: LEANINGS[pawn.by.pawn].liking(board.labs[pawn.square])
        - LEANINGS[pawn.by.pawn].liking(board.labs[scored.target])
        for pawn in missed
        if pawn.by.computer and pawn.number == 1
    }
    pawn = max(leanings, key=leanings.__getitem__, default=None)
    if not (cue and pawn and leanings[pawn] >= _PLAIN_LEANING):
        return None
    reading = read(cue, spoken)
    if not (reading and reading.shades):
        return None
    colour = describe(board, pawn.square, language)
    text = translate(language, f"computer.thought.{pawn.by.pawn}", cue=cue, colour=colour)
    return Afterthought(pawn.seat, text)
