"""The command line: arguments, subcommands, and the wiring of every other part."""

from game.cli.entry import main

__all__ = ["main"]
