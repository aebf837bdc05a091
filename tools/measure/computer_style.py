"""Measures second cues, herding and doubles: python -m tools.measure.computer_style [GAMES]"""

import sys
from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import mean

from game.bots.repertoire import is_variant
from game.colour.board import BOARDS
from game.engine.rules import Guessing, Rules
from game.engine.scoring import ScoredRound
from game.engine.seats import Level, Seat
from game.engine.setup import Setup
from game.engine.table import Table
from game.words.lexicon.cutting import tokens_of
from game.words.lexicon.entries import lexicon_languages
from game.words.lexicon.grammar import grammar
from tools.measure.computer import play_out

GAMES, SEATS = 12, 6


def played_rounds(language: str, games: int, rules: Rules) -> Iterator[ScoredRound]:
    """Of games among hard computers, on each board in turn."""
    for seed in range(games):
        on_board = rules._replace(board=BOARDS[seed % len(BOARDS)].name)
        table = Table(Setup((Seat(computer=Level.HARD),) * SEATS, rules=on_board, seed=seed))
        list(play_out(table, language, Random(seed)))
        yield from table.view().history


def has_modifier(cue: str, language: str) -> bool:
    tokens = tokens_of(cue)
    return len(tokens) > 1 and not grammar(language).modifiers.keys().isdisjoint(tokens)


def _report(language: str, games: int) -> None:
    rounds = list(played_rounds(language, games, Rules(guessing=Guessing.AT_ONCE, doubles=True)))
    pairs = [(one.cues[0] or "", one.cues[1] or "") for one in rounds if len(one.cues) > 1]
    modified = mean(has_modifier(second, language) for _, second in pairs)
    variants = sum(is_variant(first, second, language) for first, second in pairs)
    print(f"{language}: {len(pairs)} second cues in {len(rounds)} rounds")
    print(f"  a modifier and a shade: {modified:.1%}; variants of the first cue: {variants}")
    for number in (1, 2):
        placed = [
            (one.target, [each.pawn.square for each in one.pawns if each.pawn.number == number])
            for one in rounds
        ]
        off = mean(square.distance(target) for target, squares in placed for square in squares)
        apart = mean(a.distance(b) for _, squares in placed for a, b in combinations(squares, 2))
        print(f"  pawn {number}: {off:.2f} steps from the target, {apart:.2f} from each other")
    for label, staked in (("with", True), ("without", False)):
        points = [
            sum(each.points for each in one.pawns if each.pawn.seat == seat)
            for one in rounds
            for seat in range(SEATS)
            if seat != one.giver and (seat in one.doubled) == staked
        ]
        print(f"  a guesser's points {label} a double, before doubling: {mean(points):.2f}")


if __name__ == "__main__":
    for code in lexicon_languages():
        _report(code, int(sys.argv[1]) if len(sys.argv) > 1 else GAMES)
