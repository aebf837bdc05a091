"""Measures the computers at long cues and in co-op: python -m tools.measure.computer_ways"""

from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean, stdev

from game.bots.character import SKILLS
from game.bots.cue_reader import CueReader
from game.bots.deciding import decide
from game.bots.giving import Giver
from game.bots.guessing import belief_from, best_square
from game.bots.repertoire import one_word_cues
from game.colour.board import CLASSIC
from game.engine.moves import Cue, Pick
from game.engine.rules import Guessing, Rules
from game.engine.seats import Level, Person, Seat
from game.engine.setup import Setup
from game.engine.squares import SQUARES
from game.engine.state import Phase
from game.engine.table import Table
from game.words.lexicon.entries import entry_lines
from game.words.lexicon.reading import read
from tools.measure.computer import NEAR

SENTENCE_FRAMES = Path(__file__).with_name("sentence_frames")
_WORDS, _LONGEST_WORD, _ROUNDS = 30, 10, 200


def sentences_read(language: str) -> tuple[int, int]:
    """How many sentences land near the square of their thing alone, and of how many."""
    short = [cue.text for cue in one_word_cues(CLASSIC, language) if len(cue.text) <= _LONGEST_WORD]
    squares = [
        (best_square(frame.format(word), language), best_square(word, language))
        for word in Random(1).sample(short, _WORDS)
        for frame in entry_lines(SENTENCE_FRAMES / f"{language}.txt")
    ]
    return sum(bool(a and b and a.distance(b) <= NEAR) for a, b in squares), len(squares)


def table_points(rules: Rules, computers: int, seed: int, *, as_rivals: bool = False) -> int:
    """In one co-op round. The target is drawn from where people may point for the first cue."""
    dice = Random(seed)
    word = dice.choice(list(one_word_cues(CLASSIC, "en"))).text
    (target,) = dice.choices(SQUARES, belief_from(CLASSIC, [read(word, "en")]))
    players = (Seat.of(Person("Giver")), *[Seat(computer=Level.HARD)] * computers)
    table = Table(Setup(players, rules=rules._replace(coop=True, free_pick=True)))
    table.play(Pick(0, target))
    table.play(Cue(0, word))
    while (view := table.view()).phase is not Phase.SCORED:
        if view.phase is Phase.SECOND_CUE:
            giver = Giver("en", [word], SKILLS[Level.EASY], Random(seed), CueReader(CLASSIC))
            table.play(Cue(0, giver.second_cue(target, word)))
            continue
        own = table.view(min(view.acting))
        own = own._replace(rules=own.rules._replace(coop=not as_rivals))
        table.play(decide(own, "en", dice).move)
    return view.history[-1].best_guesser_points


def _report_coop(rules: Rules, computers: int) -> None:
    rivals = [table_points(rules, computers, seed, as_rivals=True) for seed in range(_ROUNDS)]
    partners = [table_points(rules, computers, seed) for seed in range(_ROUNDS)]
    gains = [after - before for before, after in zip(rivals, partners, strict=True)]
    print(
        f"co-op, {rules.guessing}, {rules.cues} cues, {computers} computers: "
        f"{mean(rivals):.2f} playing as rivals, {mean(partners):.2f} as partners, "
        f"gain {mean(gains):.2f} ± {1.96 * stdev(gains) / sqrt(_ROUNDS):.2f}"
    )


def main() -> None:
    for file in sorted(SENTENCE_FRAMES.glob("*.txt")):
        near, count = sentences_read(file.stem)
        print(f"{file.stem}: {near} of {count} sentences land within {NEAR} steps of their thing")
    for guessing in Guessing:
        for cues in (1, 2):
            _report_coop(Rules(cues=cues, guessing=guessing), 3)


if __name__ == "__main__":
    main()
