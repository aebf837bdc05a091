"""A computer player's next move."""

from dataclasses import dataclass
from random import Random

from game.bots.beliefs import combined, from_pawns
from game.bots.giving import Giver, spoken_language
from game.bots.guessing import aim, belief_from, best_free_square
from game.bots.levels import SKILLS, Skill
from game.bots.repertoire import repertoire
from game.engine.deck import CARD_SIZE
from game.engine.moves import (
    Cue,
    Guess,
    Move,
    Pick,
    Skip,
)
from game.engine.setup import Level
from game.engine.squares import SQUARES, Square
from game.engine.state import GUESS_PHASES, Phase
from game.engine.views import View
from game.words.lexicon.dictionary import real_words
from game.words.lexicon.entries import lexicon, lexicon_languages
from game.words.lexicon.grammar import grammar
from game.words.lexicon.reading import read


@dataclass(frozen=True)
class Decision:
    move: Move
    unknown_cue: str | None = None  # the current cue, if it was typed and could not be read
    follows_others: bool = False  # for want of the current cue, it went by the other pawns


def warm_up(language: str) -> None:
    """Load all that `decide` may need, so that no decision waits for it."""
    for installed in lexicon_languages():
        lexicon(installed)
        grammar(installed)
    real_words()
    repertoire(spoken_language(language))
    best_free_square(from_pawns(SQUARES[:1]))


def decide(view: View, language: str, dice: Random) -> Decision:
    """A legal move for the seat that `view` belongs to, whose turn it must be."""
    seat = view.seat
    if seat is None or seat not in view.acting:
        raise ValueError(f"it is not the turn of seat {seat}")
    skill = SKILLS[view.players[seat].computer or Level.NORMAL]
    if view.phase in GUESS_PHASES:
        return _guess(view, seat, language, skill, dice)

    giver = Giver(language, view.used_cues, skill, dice)
    if view.target is None:
        # With a free pick it draws a card of its own, or it would choose the same few colours.
        card = view.card or dice.sample(SQUARES, CARD_SIZE)
        return Decision(Pick(seat, giver.pick(card)))
    if view.phase is Phase.FIRST_CUE:
        return Decision(Cue(seat, giver.first_cue(view.target)))
    text = giver.second_cue(view.target, view.cues[0])
    return Decision(Cue(seat, text) if text else Skip(seat))


def _guess(view: View, seat: int, language: str, skill: Skill, dice: Random) -> Decision:
    readings = [read(cue, language) if cue else None for cue in view.cues]
    belief = belief_from(readings)
    understood = belief is not None and readings[-1] is not None
    leads = [] if understood else _pawns_to_follow(view, seat)
    if leads:
        belief = combined(belief, from_pawns(leads)) if belief else from_pawns(leads)

    taken = view.taken_for(seat)
    if belief:
        square = aim(belief, taken, skill.wobble, dice)
    else:
        square = dice.choice([square for square in SQUARES if square not in taken])
    unknown_cue = None if understood else view.cues[-1]
    return Decision(Guess(seat, square), unknown_cue, follows_others=bool(leads))


def _pawns_to_follow(view: View, seat: int) -> list[Square]:
    """People's pawns if there are any, since another computer knows no more than this one."""
    others = [pawn for pawn in view.pawns if pawn.seat != seat]
    peoples = [pawn for pawn in others if not view.players[pawn.seat].computer]
    return [pawn.square for pawn in peoples or others]
