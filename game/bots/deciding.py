"""A computer player's next move."""

from dataclasses import dataclass
from datetime import date
from random import Random

from game.bots.beliefs import Belief, combined, doubted, expected_points, from_pawns
from game.bots.character import LEANINGS, SKILLS, Skill
from game.bots.cue_reader import CueReader, Learned
from game.bots.daily_cues import daily_rounds
from game.bots.giving import Giver
from game.bots.guessing import aim, belief_from, best_free_square, trust_in, understood
from game.bots.repertoire import ANYTHING, Scope, repertoire, spoken_language
from game.bots.spreading import best_for_the_table, far_from_computers
from game.colour.board import Board, board_named
from game.engine.deck import CARD_SIZE
from game.engine.moves import Cue, Double, Guess, Move, Pick, Skip
from game.engine.seats import Level
from game.engine.squares import SQUARES, Square
from game.engine.state import GUESS_PHASES, Phase
from game.engine.views import View
from game.words.lexicon.counterparts import picture_of
from game.words.lexicon.dictionary import real_words
from game.words.lexicon.entries import lexicon, lexicon_languages
from game.words.lexicon.grammar import grammar
from game.words.lexicon.parts import part_table
from game.words.lexicon.reading import Reading
from game.words.lexicon.typos import familiar_by_sound
from game.words.referee.judging import load_lists

_SQUARES_FOR_A_NARROW_PICK = 16  # few colours have a word within a theme, or a picture
_SURE_POINTS_A_PAWN = {1: 1.1, 2: 1.35}  # by the number of cues; about one round in four has more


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
        picture_of("?", installed)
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

    scope = Scope(view.theme, pictured=any(one.helping_hand for one in view.playing))
    spoken = [person.language for one in view.playing for person in one.people]
    giver = Giver(language, view.used_cues, skill, dice, reader, scope, spoken)
    if view.target is None:
        # With a free pick it draws a card of its own, or it would choose the same few colours.
        count = CARD_SIZE if scope == ANYTHING else _SQUARES_FOR_A_NARROW_PICK
        return Decision(Pick(seat, giver.pick(view.card or dice.sample(SQUARES, count))))
    if view.phase is Phase.FIRST_CUE:
        unlimited = Giver(language, view.used_cues, skill, dice, reader)
        text = giver.first_cue(view.target) or unlimited.first_cue(view.target)
    elif not (text := giver.second_cue(view.target, view.cues[0], [p.square for p in view.pawns])):
        return Decision(Skip(seat))
    word = text if text and reader.household_words.has(text) else None
    return Decision(Cue(seat, text), household_word=word)


def decide_daily(view: View, day: date, language: str, dice: Random) -> Decision:
    """The next move of a daily puzzle's giver."""
    rounds = daily_rounds(day, language)
    planned = rounds[(view.round_number - 1) % len(rounds)]
    if view.target is None and view.card is None:
        return Decision(Pick(view.giver, planned.target))
    if view.target != planned.target:  # the puzzle was begun with another version's words
        return decide(view, language, dice)
    return Decision(Cue(view.giver, planned.second_cue if view.cues else planned.first_cue))


def would_understand(
    cue: str, view: View, giver: int, language: str, learned: Learned | None
) -> bool:
    """If this seat gave `cue` next. For any seat but this round's giver, it is a first cue."""
    reader = CueReader(board_named(view.rules.board), learned, view)
    earlier = _readings(view, reader, language) if giver == view.giver else []
    return understood([*earlier, reader.read(cue, language, view.seats[giver].language)])


def _readings(view: View, reader: CueReader, language: str) -> list[Reading | None]:
    return [
        reader.read(cue, language, giver.language) if cue else None
        for cue, giver in zip(view.cues, view.cues_by, strict=True)
    ]


def _guess(
    view: View, seat: int, reader: CueReader, language: str, skill: Skill, dice: Random
) -> Decision:
    # Partners spread out by plan, and for that each must be able to think as the others do.
    reader.leaning = None if view.rules.coop else LEANINGS[view.seats[seat].pawn]
    readings = _readings(view, reader, language)
    belief, known, cue = belief_from(reader.board, readings), understood(readings), view.cues[-1]
    # Another computer knows no more than this one, so only people are worth following.
    leads = [pawn.square for pawn in view.pawns if not pawn.by.computer and pawn.seat != seat]
    latest = next((one for one in reversed(readings) if one and one.shades), None)
    trust = trust_in(reader.board, latest) if latest else 0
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
    if Double.do in view.may:
        is_sure = belief and known and trust == 1 and _expects_much(belief, square, view, seat)
        if is_sure or seat in view.last_chance:
            return Decision(Double(seat))
    if not known:
        return Decision(Guess(seat, square), cue, follows_others=bool(leads))
    spoken = view.cues_by[-1].language or language
    recognised = cue and reader.knows_from_household(cue, spoken)
    return Decision(Guess(seat, square), household_word=cue if recognised else None)


def _expects_much(belief: Belief, square: Square, view: View, seat: int) -> bool:
    """Whether the seat has heard every cue, and its pawns of this round should score well."""
    own = [square, *(pawn.square for pawn in view.pawns if pawn.seat == seat)]
    expected = sum(expected_points(belief, one) for one in own)
    cues = view.rules.cues
    return len(view.cues) == cues and expected >= cues * _SURE_POINTS_A_PAWN[cues]
