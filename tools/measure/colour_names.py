"""Measures how the computer reads names of colours: python -m tools.measure.colour_names FILE...

Each file is a JSON list of objects with a "name" and a "hex", such as a maker's chart of crayons or
paints. Only totals are printed, so that nobody can fit the lexicon to a chart.
"""

import json
import sys
from pathlib import Path

from game.bots.guessing import best_square
from game.bots.likeness import hue_angle_between
from game.colour.board import CLASSIC
from game.colour.oklab import chroma_of, from_hex, oklab

WRONG_HUE = 60.0  # in degrees: about the step from yellow to green, or from blue to purple
LEAST_CHROMA = 4.0  # a duller colour has no hue to miss


def report(file: Path) -> str:
    chart = json.loads(file.read_text(encoding="utf-8-sig"))
    answers = [(oklab(from_hex(one["hex"])), best_square(one["name"], "en")) for one in chart]
    known = [(meant, CLASSIC.labs[square]) for meant, square in answers if square]
    angles = [hue_angle_between(*pair) for pair in known if chroma_of(pair[0]) >= LEAST_CHROMA]
    wrong = sum(angle > WRONG_HUE for angle in angles)
    return (
        f"{file.stem}: knows {len(known)} of {len(chart)} ({len(known) / len(chart):.1%}); "
        f"wrong hue for {wrong} of {len(angles)} that have one ({wrong / max(1, len(angles)):.1%})"
    )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(report(Path(name)))
