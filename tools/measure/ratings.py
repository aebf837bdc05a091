"""What share of the most a co-op table earns on each board, if it errs as a survey's people did.

Usage: python -m tools.measure.ratings GUESSES.csv BOARD.csv
GUESSES.csv has the columns `word` and `square`, with a row for each person's answer. BOARD.csv has
the `square` and `hex` of the board on which they answered.

For a cue, the giver is one person and each guesser another who answered the same word. A guesser
looks as far from what the giver meant, in OKLab, as their two answers lay apart. Not every square
has a word, so the first cue means a square up to two steps from the target. The second cue is
another word that means the target itself, and its pawn goes halfway between the two readings.
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from game.colour.board import BOARDS, Board
from game.colour.oklab import Lab, from_hex, oklab
from game.engine.ratings import MOST_STARS, ladder_for
from game.engine.rules import MOST_PLAYERS, Rules
from game.engine.squares import SQUARES

Array = NDArray[np.float64]
_GAMES, _ROUNDS, _FEWEST_ANSWERS = 4000, 4000, 20
_GUESSERS, _FIRST_CUES_REACH = MOST_PLAYERS - 1, 2


def _rows(file: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))


def _answers(guesses: Path, board: Path) -> list[Array]:
    """For each word, the colours that people chose."""
    colours = {row["square"]: oklab(from_hex(row["hex"])) for row in _rows(board)}
    by_word: dict[str, list[Lab]] = defaultdict(list)
    for row in _rows(guesses):
        by_word[row["word"]].append(colours[row["square"]])
    return [np.array(labs) for labs in by_word.values() if len(labs) >= _FEWEST_ANSWERS]


def _errors(words: list[Array], dice: np.random.Generator) -> Array:
    """How far each guesser's idea of one cue lies from the giver's."""
    people = dice.permutation(words[dice.integers(len(words))])
    return np.asarray(people[1 : 1 + _GUESSERS] - people[0])


def _pawn_points(board: Board, words: list[Array], dice: np.random.Generator) -> Array:
    """By round, guesser and cue."""
    squares, rules, rounds = KDTree([board.labs[one] for one in SQUARES]), Rules(), []
    for _ in range(_ROUNDS):
        target = SQUARES[dice.integers(len(SQUARES))]
        nearby = target.within(_FIRST_CUES_REACH)
        first = board.labs[nearby[dice.integers(len(nearby))]] + _errors(words, dice)
        second = board.labs[target] + _errors(words, dice)
        _, first_pawns = squares.query(first)
        _, nearest_two = squares.query((first + second) / 2, k=2)
        second_pawns = np.where(nearest_two[:, 0] == first_pawns, *nearest_two.T[::-1])
        pawns = zip(first_pawns, second_pawns, strict=True)
        rounds.append([[rules.points(SQUARES[at], target) for at in pair] for pair in pawns])
    return np.array(rounds)


def _report(points: Array, seats: int, rules: Rules, dice: np.random.Generator) -> str:
    rounds = seats * rules.laps_for(seats)
    most = rounds * rules.most_for_a_guesser
    earned = points[:, : seats - 1, : rules.cues].sum(axis=2).max(axis=1)
    scores = dice.choice(earned, (_GAMES, rounds)).sum(axis=1)
    steps = [rating.points for rating in ladder_for(rules, seats - 1, rounds)]
    stars = np.searchsorted(steps, scores, side="right")
    spread = " ".join(f"{np.mean(stars == count):4.0%}" for count in range(1, MOST_STARS + 1))
    return f"{seats:5} {rules.cues:4} {scores.mean() / most:5.2f}  {spread}  {steps} of {most}"


def main(guesses: Path, survey_board: Path) -> None:
    words, dice = _answers(guesses, survey_board), np.random.default_rng(1)
    print(f"{len(words)} words, {sum(map(len, words))} answers")
    for board in BOARDS:
        points = _pawn_points(board, words, dice)
        first, second = points.mean(axis=(0, 1))
        print(f"{board.name}: a first pawn earns {first:.2f}, and a second {second:.2f}")
        print("seats cues share  games with 1 to 5 stars   steps")
        for cues in (2, 1):
            for seats in range(2, MOST_PLAYERS + 1):
                print(_report(points, seats, Rules(cues=cues, board=board.name), dice))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
