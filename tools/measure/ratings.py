"""What share of the most a co-op table earns, if it guesses as a survey's people did.

Usage: python -m tools.measure.ratings GUESSES.csv
The file has the columns `word` and `square`, with a row for each person's answer.
"""

import csv
import random
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from game.engine.rules import MOST_PLAYERS, Rules
from game.engine.squares import Square, square_named

_ROUNDS, _FEWEST_ANSWERS = 4000, 20


def _answers(file: Path) -> list[list[Square]]:
    by_word: dict[str, list[Square]] = defaultdict(list)
    with file.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            if square := square_named(row["square"]):
                by_word[row["word"]].append(square)
    return [squares for squares in by_word.values() if len(squares) >= _FEWEST_ANSWERS]


def _share(answers: list[Square], guessers: int, rules: Rules, dice: random.Random) -> float:
    """One person's square is the target, and other people's are the pawns."""
    target, *others = dice.sample(answers, len(answers))
    best = 0
    for _ in range(guessers):
        pawns = [first := dice.choice(others)]
        if rules.cues > 1:
            pawns.append(dice.choice([square for square in others if square != first]))
        best = max(best, sum(rules.points(pawn, target) for pawn in pawns))
    return best / rules.most_for_a_guesser


def main(file: Path) -> None:
    words, dice = _answers(file), random.Random(1)
    print(f"{len(words)} words, {sum(map(len, words))} answers\nguessers  one cue  two cues")
    for guessers in range(1, MOST_PLAYERS):
        one, two = (
            mean(_share(dice.choice(words), guessers, rules, dice) for _ in range(_ROUNDS))
            for rules in (Rules(cues=1), Rules(cues=2))
        )
        print(f"{guessers:8}  {one:7.2f}  {two:8.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
