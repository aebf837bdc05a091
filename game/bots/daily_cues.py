"""The rounds of the daily puzzle. They depend on nothing but the date and the language."""

from collections.abc import Iterator
from datetime import date
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from game.bots.guessing import best_square
from game.bots.likeness import looks_like
from game.bots.repertoire import KnownCue, is_variant, nearest_cues, repertoire, spoken_language
from game.colour.board import BOARDS, Board
from game.engine.squares import Square
from game.words.lexicon.entries import lexicon

# Each day of the cycle has cues of its own, so none comes back sooner than this many days. It is a
# multiple of the number of boards, so that a day of the cycle always has the same board.
_CYCLE = 33
_STEPS_BETWEEN_TARGETS = (4, 2, 1)  # the first that can be had
_SECOND_CUES_WEIGHED = 5


class DailyRound(NamedTuple):
    target: Square
    first_cue: str
    second_cue: str


class _Difficulty(NamedTuple):
    familiarity: int  # of the first cue, if there is such a word
    vague: bool  # whether people disagree about its colour
    steps_off: int  # from where the first cue points to the target


_DIFFICULTIES = (
    _Difficulty(2, False, 0),
    _Difficulty(2, False, 1),
    _Difficulty(2, True, 1),
    _Difficulty(1, False, 2),
    _Difficulty(1, True, 3),
)
_WIDEST_EXACT_SPREAD = 5.5


def daily_board(day: date) -> Board:
    return BOARDS[day.toordinal() % len(BOARDS)]


@lru_cache(maxsize=4)
def daily_rounds(day: date, language: str) -> tuple[DailyRound, ...]:
    """Five rounds, from easy to hard. Slow at first, so call it off the main thread."""
    language, dice = spoken_language(language), Random(day.isoformat())
    cues = list(_cues_by_day(language)[day.toordinal() % _CYCLE])
    dice.shuffle(cues)
    rounds: list[DailyRound] = []
    for difficulty in _DIFFICULTIES:
        found = next(
            one
            for apart in _STEPS_BETWEEN_TARGETS
            for one in _possible_rounds(daily_board(day), language, cues, difficulty, dice)
            if all(one.target.distance(earlier.target) >= apart for earlier in rounds)
        )
        rounds.append(found)
        played = found.first_cue, found.second_cue
        cues = [
            cue for cue in cues if not any(is_variant(cue.text, one, language) for one in played)
        ]
    return tuple(rounds)


def _possible_rounds(
    board: Board, language: str, cues: list[KnownCue], difficulty: _Difficulty, dice: Random
) -> Iterator[DailyRound]:
    """Those whose first cue suits the difficulty come first."""

    def mismatch(cue: KnownCue) -> tuple[bool, bool]:
        shades = lexicon(language)[cue.key].shades
        vague = len(shades) > 1 or shades[0].spread > _WIDEST_EXACT_SPREAD
        return cue.familiarity != difficulty.familiarity, vague != difficulty.vague

    for first in sorted((cue for cue in cues if not cue.second_only), key=mismatch):
        pointed_at = best_square(first.text, language, board)
        if pointed_at is None:
            continue
        around = pointed_at.within(difficulty.steps_off)
        ring = sorted(one for one in around if one.distance(pointed_at) == difficulty.steps_off)
        for target in dice.sample(ring, len(ring)):
            if not looks_like(first.lab, board.labs[target]):
                continue
            for second in nearest_cues(board, cues, board.labs[target], _SECOND_CUES_WEIGHED):
                is_new = not is_variant(second.text, first.text, language)
                if is_new and _leads_near(second, target, board, language):
                    yield DailyRound(target, first.text, second.text)
                    break


def _leads_near(cue: KnownCue, target: Square, board: Board, language: str) -> bool:
    if not looks_like(cue.lab, board.labs[target]):
        return False
    pointed_at = best_square(cue.text, language, board)
    return pointed_at is not None and pointed_at.distance(target) <= 2


@cache
def _cues_by_day(language: str) -> list[list[KnownCue]]:
    """Shares the cues out among the days of the cycle, each to a day whose board has its colour."""
    boards_of: dict[KnownCue, list[int]] = {}
    for number, board in enumerate(BOARDS):
        for cue in repertoire(board, language):
            if not cue.modified:
                boards_of.setdefault(cue, []).append(number)
    cues = sorted(boards_of)
    Random(language).shuffle(cues)
    days: list[list[KnownCue]] = [[] for _ in range(_CYCLE)]
    for cue in sorted(cues, key=lambda cue: len(boards_of[cue])):
        suitable = (days[day] for day in range(_CYCLE) if day % len(BOARDS) in boards_of[cue])
        min(suitable, key=len).append(cue)
    return days
