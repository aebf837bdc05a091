"""Writes the list of real English words from SCOWL, the word lists by Kevin Atkinson and others.

Usage: python -m tools.make.dictionary FOLDER, the folder of SCOWL's finished lists
"""

import argparse
from pathlib import Path

from game.words.lexicon.dictionary import dictionary_file
from game.words.lexicon.entries import lookup_key

# Words up to SCOWL's size "small", since a rarer one is more often somebody's typo than their cue,
# and the names of people and places.
LISTS = (
    *(
        f"{kind}-words.{size}"
        for kind in ("english", "american", "british")
        for size in (10, 20, 35)
    ),
    *(f"english-{kind}.{size}" for kind in ("upper", "proper-names") for size in (35, 40, 50)),
)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the list of real English words.")
    parser.add_argument("folder", type=Path, help="holds english-words.10 and its like")
    folder = parser.parse_args().folder
    files = [folder / name for name in LISTS]
    if missing := [file.name for file in files if not file.is_file()]:
        parser.error(f"{folder} lacks {', '.join(missing)}")
    words = (word for file in files for word in file.read_text(encoding="utf-8").split())
    keys = sorted({lookup_key(word) for word in words if word.isalpha()})
    output = dictionary_file("en")
    output.write_text("\n".join([*keys, ""]), encoding="utf-8", newline="\n")
    print(f"{len(keys)} words in {output}")


if __name__ == "__main__":
    main()
