"""What share of the most a co-op table earns, if it guesses as a survey's people did.

Usage: python -m tools.measure.ratings GUESSES.csv
The file has the columns `word` and `square`, with a row for each person's answer.
"""

import csv
import random
import sys
from bisect import bisect
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from game.bots.deciding import decide
from game.engine.moves import Next
from game.engine.rules import MOST_PLAYERS, Rules
from game.engine.setup import Level, Player, Setup
from game.engine.squares import Square, square_named
from game.engine.state import Phase
from game.engine.table import Table
from game.history.ratings import MOST_STARS, ladder_for, most_points

_GAMES, _FEWEST_ANSWERS = 500, 20


def _answers(file: Path) -> list[list[Square]]:
    by_word: dict[str, list[Square]] = defaultdict(list)
    with file.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            if square := square_named(row["square"]):
                by_word[row["word"]].append(square)
    return [squares for squares in by_word.values() if len(squares) >= _FEWEST_ANSWERS]


def _round_points(answers: list[Square], guessers: int, rules: Rules, dice: random.Random) -> int:
    """One person's square is the target, and other people's are the pawns."""
    target, *others = dice.sample(answers, len(answers))
    best = 0
    for _ in range(guessers):
        pawns = [first := dice.choice(others)]
        if rules.cues > 1:
            pawns.append(dice.choice([square for square in others if square != first]))
        best = max(best, sum(rules.points(pawn, target) for pawn in pawns))
    return best


def _report(words: list[list[Square]], seats: int, rules: Rules) -> str:
    dice, rounds = random.Random(1), seats * rules.laps_for(seats)
    most = rounds * rules.most_for_a_guesser
    scores = [
        sum(_round_points(dice.choice(words), seats - 1, rules, dice) for _ in range(rounds))
        for _ in range(_GAMES)
    ]
    steps = [rating.points for rating in ladder_for(seats - 1, most)]
    stars = Counter(bisect(steps, score) for score in scores)
    spread = " ".join(f"{stars[count] / _GAMES:4.0%}" for count in range(1, MOST_STARS + 1))
    return f"{seats:5} {rules.cues:4} {mean(scores) / most:5.2f}  {spread}"


def _computers_share(seats: int, seed: int) -> float:
    players = tuple(Player(str(seat), computer=Level.EASY) for seat in range(seats))
    table, dice = Table(Setup(players, rules=Rules(coop=True), seed=seed)), random.Random(seed)
    while (view := table.view()).phase is not Phase.OVER:
        move = decide(table.view(min(view.acting)), "en", dice).move if view.acting else Next(0)
        table.play(move)
    return (view.table_score or 0) / most_points(view)


def main(file: Path) -> None:
    words = _answers(file)
    print(f"{len(words)} words, {sum(map(len, words))} answers")
    print("seats cues share  games with 1 to 5 stars")
    for seats in range(2, MOST_PLAYERS + 1):
        for cues in (1, 2):
            print(_report(words, seats, Rules(cues=cues)))
    for seats, games in ((2, 30), (MOST_PLAYERS, 6)):
        share = mean(_computers_share(seats, seed) for seed in range(games))
        print(f"{seats} easy computers, {games} games: {share:.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
