"""The command line: arguments, subcommands, and the wiring of every other part."""

import gc
import sys
from collections.abc import Sequence


def main(words: Sequence[str] | None = None) -> int:
    gc.disable()  # until the start is over: importing makes much, and little of it garbage
    try:
        from game.cli.entry import run

        return run(sys.argv[1:] if words is None else words)
    finally:
        gc.enable()
