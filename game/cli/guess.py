"""`hues guess`: the computer player's best square for each cue."""

from collections.abc import Sequence

from game.bots.cue_reader import Learned
from game.bots.guessing import best_square
from game.bots.household_words import HouseholdWords
from game.bots.lessons import Lessons
from game.cli.console import say, say_json
from game.cli.household import read_history
from game.colour.board import Board
from game.colour.oklab import to_hex
from game.words.i18n.locale import translate
from game.words.i18n.notices import one_line


def guess(cues: Sequence[str], language: str, board: Board, *, as_json: bool, learned: bool) -> int:
    # The command gives no cue, so it needs no list of household words.
    taught = (
        Learned(Lessons(read_history(language).household), HouseholdWords()) if learned else None
    )
    for cue in cues:
        square = best_square(cue, language, board, taught)
        name = square.name if square else None
        colour = to_hex(board.colours[square]) if square else None
        if as_json:
            say_json({"cue": cue, "square": name, "hex": colour})
        else:
            answer = f"{name} {colour}" if square else translate(language, "cli.guess.unreadable")
            say(one_line(f"{cue}: {answer}"))
    return 0
