"""Measures the computer players: python -m tools.measure.computer [GAMES]"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import mean, median
from time import thread_time
from typing import NamedTuple

from game.bots.character import SKILLS
from game.bots.cue_reader import CueReader, Learned
from game.bots.deciding import decide, load_words
from game.bots.giving import Giver
from game.bots.guessing import best_square
from game.bots.repertoire import one_word_cues, repertoire
from game.colour.board import BOARDS, CLASSIC, Board
from game.engine.moves import (
    Cue,
    Move,
    Next,
)
from game.engine.rules import Rules
from game.engine.seats import Level, Seat
from game.engine.setup import Setup
from game.engine.squares import SQUARES, Square
from game.engine.state import Phase
from game.engine.table import Table
from game.words.lexicon.entries import LEXICONS, entry_lines, lexicon_languages, lookup_key
from game.words.lexicon.reading import read
from game.words.referee.judging import judge

GAMES = 200
NEAR = 2  # steps: the furthest that a pawn still scores
# As many long unknown words as a cue can hold, so that every one is searched for typos.
HARDEST_CUE = "scrantles strombles carnistes spraleines"
LIKELY_CUES = Path(__file__).with_name("likely_cues")


class Turn(NamedTuple):
    phase: Phase
    move: Move
    seconds: float  # of processor time


def labelled_words(language: str) -> int:
    files = (LEXICONS / language).glob("*.txt")
    return len({lookup_key(line.partition(";")[0]) for file in files for line in entry_lines(file)})


def _report_breadth(language: str) -> None:
    if (file := LIKELY_CUES / f"{language}.txt").exists():
        readings = [read(cue, language) for cue in entry_lines(file)]
        known = sum(bool(reading and reading.shades) for reading in readings)
        print(f"  finds a colour for {known} of {len(readings)} likely cues")


def cue_coverage(board: Board, language: str, squares: Iterable[Square] = SQUARES) -> float:
    """The share of squares for which the first cue that it gives leads its own guesser near."""
    giver = Giver(language, (), SKILLS[Level.HARD], Random(0), CueReader(board))

    def is_covered(target: Square) -> bool:
        cue = giver.first_cue(target)
        guess = best_square(cue, language, board) if cue and not judge(cue, language) else None
        return guess is not None and guess.distance(target) <= NEAR

    return mean(map(is_covered, squares))


def seat_levels(seed: int, *, free_pick: bool = False) -> Table:
    """A game of the three levels, in an order that depends on the seed."""
    levels = Random(seed).sample(list(Level), len(Level))
    players = tuple(Seat(computer=level, title=level) for level in levels)
    return Table(Setup(players, rules=Rules(free_pick=free_pick), seed=seed))


def play_out(
    table: Table, language: str, dice: Random, learned: Learned | None = None
) -> Iterator[Turn]:
    """Play to the end. Raises if the rules or the referee object to a move."""
    while (view := table.view()).phase is not Phase.OVER:
        if not view.acting:
            table.play(Next(view.giver))
            continue
        started = thread_time()
        move = decide(table.view(min(view.acting)), language, dice, learned).move
        seconds = thread_time() - started
        if isinstance(move, Cue) and (
            objection := judge(
                move.text or "", language, second=bool(view.cues), earlier=view.used_cues
            )
        ):
            raise ValueError(f"{move.text!r}: {objection.sentence('en')}")
        table.play(move)
        yield Turn(view.phase, move, seconds)


def _report_games(language: str, games: int) -> None:
    scores: dict[str, list[int]] = defaultdict(list)
    wins: Counter[str] = Counter()
    turns: list[Turn] = []
    for seed in range(games):
        table = seat_levels(seed)
        turns += play_out(table, language, Random(seed))
        view = table.view()
        wins.update(view.seats[seat].name for seat in view.standings.winners)
        for player, score in zip(view.seats, view.scores, strict=True):
            scores[player.name].append(score)
    for level in Level:
        print(f"  {level}: mean score {mean(scores[level]):.1f}, won {wins[level]} of {games}")
    firsts = (turn.move for turn in turns if turn.phase is Phase.FIRST_CUE)
    cues = [move.text for move in firsts if isinstance(move, Cue)]
    print(f"  {len(turns)} moves, all legal; {len(set(cues))} different first cues in {len(cues)}")
    times = [1000 * turn.seconds for turn in turns]
    print(f"  a decision: median {median(times):.1f} ms, slowest {max(times):.1f} ms")


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else GAMES
    for language in lexicon_languages():
        load_words(CLASSIC, language)
        print(f"{language}: {labelled_words(language)} model-labelled words")
        _report_breadth(language)
        for board in BOARDS:
            first, either = len(one_word_cues(board, language)), len(repertoire(board, language))
            print(
                f"  {board.name}: gives {first} first cues and {either - first} further second ones"
            )
            print(f"    first cues within {NEAR} steps: {cue_coverage(board, language):.1%}")
        started = thread_time()
        read(HARDEST_CUE, language)
        print(f"  reading four long unknown words: {1000 * (thread_time() - started):.1f} ms")
        _report_games(language, games)


if __name__ == "__main__":
    main()
