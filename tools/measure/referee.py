"""Measures the referee on the model-labelled cues: python -m tools.measure.referee

It prints totals only, so that nobody is tempted to fit the word lists to single cases.
"""

import csv
from dataclasses import dataclass
from pathlib import Path

from game.words.referee.judging import judge

CASES = Path(__file__).resolve().parents[2] / "tests" / "words" / "referee_cases"


@dataclass(frozen=True)
class Totals:
    fine: int
    wrong_objections: int
    breaches: int
    caught: int

    def __str__(self) -> str:
        return (
            f"wrong objections {_share(self.wrong_objections, self.fine)}, "
            f"breaches caught {_share(self.caught, self.breaches)}"
        )


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "0/0"


def measure(file: Path) -> Totals:
    """The totals for one file of cases, which is named after its language."""
    objected: dict[str, list[bool]] = {"fine": [], "breach": []}
    with file.open(encoding="utf-8-sig", newline="") as lines:
        for case in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            objection = judge(case["cue"], file.stem, second=case["turn"] == "second")
            objected[case["verdict"]].append(objection is not None)
    fine, breaches = objected["fine"], objected["breach"]
    return Totals(len(fine), sum(fine), len(breaches), sum(breaches))


def main() -> None:
    for file in sorted(CASES.glob("*.tsv")):
        print(f"{file.stem}: {measure(file)}")


if __name__ == "__main__":
    main()
