"""The command line: arguments, subcommands, and the wiring of every other part."""

import sys
from collections.abc import Sequence

from game.cli.entry import run


def main(words: Sequence[str] | None = None) -> int:
    return run(sys.argv[1:] if words is None else words)
