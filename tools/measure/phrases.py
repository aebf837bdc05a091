"""Measures how the computer reads two-word cues: python -m tools.measure.phrases [--held-out]

A cue is right if the square from `hues guess` lies in a hue region that the cue is labelled with.
There is no tolerance at the regions' borders. The held-out half gets totals only, so that nobody
can fit the lexicon to it.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.bots.guessing import best_square
from game.colour.board import CLASSIC
from game.words.descriptions import hue_region
from game.words.lexicon.reading import read

CUES = Path(__file__).resolve().parent / "phrase_cues"


class Outcome(NamedTuple):
    cue: str
    families: list[str]
    region: str | None  # None if the cue was not read
    sure: bool

    @property
    def right(self) -> bool:
        return self.region in self.families


def measure(file: Path) -> list[Outcome]:
    """The outcome of each cue in a file whose name starts with its language: `en-open.tsv`."""
    language = file.name.partition("-")[0]
    outcomes = []
    for line in file.read_text(encoding="utf-8-sig").splitlines():
        cue, families = line.split("\t")
        square, reading = best_square(cue, language), read(cue, language)
        region = hue_region(CLASSIC, square) if square else None
        outcomes.append(
            Outcome(cue, families.split(","), region, bool(reading and reading.is_sure))
        )
    return outcomes


def report(file: Path) -> list[str]:
    """The totals, and for an open half every miss."""
    outcomes = measure(file)
    sure = [outcome for outcome in outcomes if outcome.sure]
    unsure = [outcome for outcome in outcomes if not outcome.sure]
    lines = [f"{file.stem}: {_share(outcomes)}; sure {_share(sure)}; unsure {_share(unsure)}"]
    if file.stem.endswith("-open"):
        lines += (
            f"  {outcome.cue}: {outcome.region}, not {' or '.join(outcome.families)}"
            for outcome in outcomes
            if not outcome.right
        )
    return lines


def _share(outcomes: Sequence[Outcome]) -> str:
    right = sum(outcome.right for outcome in outcomes)
    return f"{right}/{len(outcomes)} ({right / len(outcomes):.1%})" if outcomes else "0/0"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures how the computer reads two-word cues.")
    parser.add_argument("--held-out", action="store_true", help="measure the held-out halves")
    half = "held-out" if parser.parse_args().held_out else "open"
    for file in sorted(CUES.glob(f"*-{half}.tsv")):
        print(*report(file), sep="\n")


if __name__ == "__main__":
    main()
