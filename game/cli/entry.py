"""The `hues` command."""

import os
from collections.abc import Sequence

from game.cli import console
from game.cli.arguments import Arguments, UsageError, lineup, parse, peek
from game.cli.history import read_history, show_history
from game.cli.play import play
from game.cli.queries import check, guess, show_board, show_config
from game.cli.replay import replay
from game.storage.settings_file import LoadedSettings, load_settings
from game.storage.user_files import UserFiles
from game.words.i18n.notices import Notice

BAD_CONTENT, BAD_USAGE, INTERRUPTED = 1, 2, 130


def run(words: Sequence[str]) -> int:
    console.prepare()
    early = peek(words)
    loaded = load_settings(early.config, early.flags)
    language = loaded.settings.language
    try:
        arguments = parse(words, language)
        loaded = loaded.with_flags(arguments.flags)
        if arguments.command is None:
            return _play(arguments, loaded)
        return _run_command(arguments, loaded)
    except Notice as fault:
        console.complain(fault.sentence(language))
        return BAD_USAGE if isinstance(fault, UsageError) else BAD_CONTENT
    except KeyboardInterrupt:
        return INTERRUPTED


def _warn(loaded: LoadedSettings) -> None:
    for complaint in loaded.complaints:
        console.complain(complaint.sentence(loaded.settings.language))


def _play(arguments: Arguments, loaded: LoadedSettings) -> int:
    players = lineup(arguments, loaded.settings)
    _warn(loaded)

    files = UserFiles(loaded)
    try:
        return play(
            files,
            lineup=players,
            seed=arguments.seed,
            phones=bool(arguments.phones),
            daily=arguments.daily,
        )
    finally:
        files.close()
        if files.disk_is_stuck:  # Python would wait for ever for the thread that is writing
            os._exit(BAD_CONTENT)


def _run_command(arguments: Arguments, loaded: LoadedSettings) -> int:
    for file, cause in loaded.broken.items():
        if arguments.command == "config" or file == arguments.config:
            raise Notice("in_file", file=file, cause=cause)
    _warn(loaded)
    language, as_json = loaded.settings.language, arguments.json
    match arguments.command:
        case "replay":
            return replay(arguments.files, language, as_json=as_json)
        case "config":
            return show_config(loaded, as_json=as_json)
        case "board":
            return show_board(arguments.board)
        case "check":
            return check(arguments.cues, language, second=arguments.second, as_json=as_json)
        case "history":
            return show_history(loaded.places.data, language, as_json=as_json)
        case _:
            history = read_history(loaded.places.data, language) if arguments.learned else None
            return guess(arguments.cues, language, arguments.board, history, as_json=as_json)
