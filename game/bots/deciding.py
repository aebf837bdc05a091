"""A computer player's next move."""

from dataclasses import dataclass
from random import Random

from game.bots.beliefs import combined, doubted, from_pawns
from game.bots.cue_reader import CueReader, Learned
from game.bots.giving import Giver, spoken_language
from game.bots.guessing import aim, belief_from, best_free_square, trust_in, understood
from game.bots.levels import SKILLS, Skill
from game.bots.repertoire import repertoire
from game.bots.spreading import best_for_the_table, far_from_computers
from game.colour.board import Board, board_named
from game.engine.deck import CARD_SIZE
from game.engine.moves import (
    Cue,
    Guess,
    Move,
    Pick,
    Skip,
)
from game.engine.seats import Level
from game.engine.squares import SQUARES
from game.engine.state import GUESS_PHASES, Phase
from game.engine.views import View
from game.words.lexicon.dictionary import real_words
from game.words.lexicon.entries import lexicon, lexicon_languages
from game.words.lexicon.grammar import grammar
from game.words.lexicon.parts import part_table
from game.words.lexicon.typos import familiar_by_sound
from game.words.referee.judging import load_lists


@dataclass(frozen=True)
class Decision:
    move: Move
    unknown_cue: str | None = None  # the current cue, if it was typed and could not be read
    follows_others: bool = False  # for want of the current cue, it went by the people's pawns
    household_word: str | None = None  # one that it gives, or has recognised in the current cue


def load_words(board: Board, language: str) -> None:
    """Load all that `decide` may need, so that no decision waits for it."""
    for installed in lexicon_languages():
        lexicon(installed)
        grammar(installed)
        part_table(installed)
        familiar_by_sound(installed)
    real_words()
    repertoire(board, spoken_language(language))
    load_lists(language)


def decide(view: View, language: str, dice: Random, learned: Learned | None = None) -> Decision:
    """A legal move for the seat that `view` belongs to, whose turn it must be.

    Without `learned` it learns nothing, not even from this game.
    """
    seat = view.seat
    if seat is None or seat not in view.acting:
        raise ValueError(f"it is not the turn of seat {seat}")
    skill = SKILLS[view.seats[seat].computer or Level.NORMAL]
    reader = CueReader(board_named(view.rules.board), learned, view)
    if view.phase in GUESS_PHASES:
        return _guess(view, seat, reader, language, skill, dice)

    giver = Giver(language, view.used_cues, skill, dice, reader)
    if view.target is None:
        # With a free pick it draws a card of its own, or it would choose the same few colours.
        card = view.card or dice.sample(SQUARES, CARD_SIZE)
        return Decision(Pick(seat, giver.pick(card)))
    first = view.phase is Phase.FIRST_CUE
    text = giver.first_cue(view.target) if first else giver.second_cue(view.target, view.cues[0])
    word = text if text and reader.household_words.has(text) else None
    return Decision(Cue(seat, text) if text or first else Skip(seat), household_word=word)


def would_understand(cue: str, view: View, language: str, learned: Learned | None) -> bool:
    """If `cue` were given next."""
    reader = CueReader(board_named(view.rules.board), learned, view)
    return understood([reader.read(one, language) if one else None for one in (*view.cues, cue)])


def _guess(
    view: View, seat: int, reader: CueReader, language: str, skill: Skill, dice: Random
) -> Decision:
    readings = [reader.read(cue, language) if cue else None for cue in view.cues]
    belief, known, cue = belief_from(reader.board, readings), understood(readings), view.cues[-1]
    # Another computer knows no more than this one, so only people are worth following.
    leads = [pawn.square for pawn in view.pawns if not pawn.by.computer and pawn.seat != seat]
    trust = next(
        (trust_in(reader.board, one) for one in reversed(readings) if one and one.shades), 0
    )
    if leads and not known:
        belief = combined(belief, from_pawns(leads)) if belief and trust == 1 else from_pawns(leads)
    elif belief and trust < 1:
        belief = doubted(belief, trust, leads)

    taken = view.taken_for(seat)
    if belief is None:
        square = far_from_computers(view, seat, dice)
    else:
        spreads = view.rules.coop or (trust < 1 and not leads)
        best = (
            best_for_the_table(belief, view, seat) if spreads else best_free_square(belief, taken)
        )
        square = aim(best, taken, skill.wobble, dice)
    if not known:
        return Decision(Guess(seat, square), cue, follows_others=bool(leads))
    recognised = cue and reader.knows_from_household(cue, language)
    return Decision(Guess(seat, square), household_word=cue if recognised else None)
