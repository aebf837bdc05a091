"""`hues board`, `check`, `guess` and `config`, which print one answer each."""

from collections.abc import Iterator, Sequence

import tomlkit

from game.bots.cue_reader import Learned
from game.bots.guessing import best_square
from game.bots.household_words import HouseholdWords
from game.bots.lessons import Lessons
from game.cli.console import say, say_json
from game.colour.board import Board
from game.colour.oklab import to_hex
from game.history.live import History
from game.storage.settings_file import LoadedSettings
from game.words.i18n.locale import translate
from game.words.i18n.notices import one_line
from game.words.referee.judging import judge


def show_board(board: Board) -> int:
    rows = (f"{square.name},{to_hex(rgb)}" for square, rgb in board.colours.items())
    say("\n".join(["square,hex", *rows]))
    return 0


def check(cues: Sequence[str], language: str, *, second: bool, as_json: bool) -> int:
    status = 0
    for cue in cues:
        objection = judge(cue, language, second=second)
        reason = objection.sentence(language) if objection else None
        if objection:
            status = 1
        if as_json:
            say_json({"cue": cue, "ok": objection is None, "reason": reason})
        else:
            say(one_line(f"{cue}: {reason or translate(language, 'cli.check.allowed')}"))
    return status


def guess(
    cues: Sequence[str], language: str, board: Board, history: History | None, *, as_json: bool
) -> int:
    # The command gives no cue, so it needs no list of household words.
    taught = Learned(Lessons(history.household), HouseholdWords()) if history else None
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


def show_config(loaded: LoadedSettings, *, as_json: bool) -> int:
    """The settings in effect. The plain form is itself a valid config.toml."""
    tables = loaded.settings.model_dump(mode="json")
    if as_json:
        say_json(tables)
    else:
        say("\n".join([*_sources(loaded), "", tomlkit.dumps(tables).rstrip()]))
    return 0


def _sources(loaded: LoadedSettings) -> Iterator[str]:
    notes = [("cli.config.source", file) for file in loaded.files]
    if loaded.places.config_file not in loaded.files:
        notes.append(("cli.config.own_file", loaded.places.config_file))
    for key, file in notes:
        yield "# " + translate(loaded.settings.language, key, file=one_line(str(file)))
