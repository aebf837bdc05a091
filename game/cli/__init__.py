"""The command line: arguments, subcommands, and the wiring of every other part."""

import gc
import sys
from collections.abc import Sequence


def main(words: Sequence[str] | None = None) -> int:
    # Collecting garbage during the imports takes a tenth of the launch, which breaks its budget.
    gc.disable()
    from game.cli.entry import run

    gc.freeze()
    gc.enable()
    return run(sys.argv[1:] if words is None else words)
