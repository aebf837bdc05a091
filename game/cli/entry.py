"""The `hues` command. Each part is imported only when it is asked for, to start quickly."""

from collections.abc import Sequence

from game.cli import console
from game.cli.arguments import Arguments, UsageError, lineup, parse, peek
from game.storage.settings_file import LoadedSettings, load_settings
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

    from game.cli.play import play
    from game.storage.user_files import UserFiles

    files = UserFiles(loaded)
    try:
        return play(files, lineup=players, seed=arguments.seed, phones=bool(arguments.phones))
    finally:
        files.close()


def _run_command(arguments: Arguments, loaded: LoadedSettings) -> int:
    for file, cause in loaded.broken.items():
        if arguments.command == "config" or file == arguments.config:
            raise Notice("in_file", file=file, cause=cause)
    _warn(loaded)
    language, as_json = loaded.settings.language, arguments.json
    match arguments.command:
        case "replay":
            from game.cli.replay import replay

            return replay(arguments.files, language, as_json=as_json)
        case "config":
            from game.cli.config import show_config

            return show_config(loaded, as_json=as_json)
        case "board":
            from game.cli.board import show_board

            return show_board(arguments.board)
        case "check":
            from game.cli.check import check

            return check(arguments.cues, language, second=arguments.second, as_json=as_json)
        case "history":
            from game.cli.history import show_history

            return show_history(language, as_json=as_json)
        case _:
            from game.cli.guess import guess

            return guess(
                arguments.cues,
                language,
                arguments.board,
                as_json=as_json,
                learned=arguments.learned,
            )
