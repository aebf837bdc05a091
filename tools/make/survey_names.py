"""Writes the names of Randall Munroe's xkcd colour survey (CC0) as lexicon entries.

Usage: python -m tools.make.survey_names
"""

from matplotlib.colors import XKCD_COLORS, to_hex

from game.words.lexicon.entries import LEXICONS

OUTPUT = LEXICONS / "en" / "fallback" / "xkcd.txt"
HEADING = "# Names from the xkcd colour survey (CC0). Written by tools/make_survey_names.py."
SPREAD = 6  # the survey's published results give none, so each name gets the usual one


def main() -> None:
    lines = [
        f"{name.removeprefix('xkcd:')}; 0; {to_hex(colour)} {SPREAD}"
        for name, colour in sorted(XKCD_COLORS.items())
    ]
    OUTPUT.write_text("\n".join([HEADING, *lines, ""]), encoding="utf-8")
    print(f"{len(lines)} names in {OUTPUT}")


if __name__ == "__main__":
    main()
