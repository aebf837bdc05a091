"""What `hues` accepts. Bad usage raises UsageError."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, Any, NoReturn

from pydantic import TypeAdapter

from game import __version__
from game.colour.board import CLASSIC, Board, board_named
from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.rules import FEWEST_PLAYERS, MOST_IN_A_TEAM, MOST_PLAYERS
from game.engine.seats import Person, Seat
from game.formats.schema import read_value
from game.formats.settings import KEYS, Settings, kind_of
from game.formats.values import Integer, between, expecting
from game.session.lobby import MOST_PEOPLE
from game.session.teams import split_evenly, usual_team_count
from game.words.i18n.locale import translate
from game.words.i18n.notices import Notice

_GAME_ONLY = ("players", "bots", "seed", "phones", "daily")


class UsageError(Notice):
    pass


class Arguments(argparse.Namespace):
    """Flags that stand for a setting are kept under the setting's own dotted key."""

    command: str | None = None
    config: Path | None = None
    json: bool = False
    players: str | None = None
    bots: int | None = None
    seed: int | None = None
    phones: bool | None = None
    daily: date | None = None
    second: bool = False
    learned: bool = False
    board: Board = CLASSIC
    files: Sequence[str] = ()
    cues: Sequence[str] = ()

    @property
    def flags(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key in KEYS}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # Without defaults of its own, a subcommand keeps the flags that came before it.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **options)

    def error(self, message: str) -> NoReturn:
        raise UsageError("usage", reason=message[:300], command=self.prog)


def _checked(flag: str, kind: TypeAdapter[Any]) -> Callable[[str], Any]:
    def convert(text: str) -> object:
        try:
            return read_value(kind, text, flag)
        except Notice as fault:
            raise UsageError(fault.code, **fault.details) from fault

    return convert


def _day(text: str) -> date:
    return date.fromisoformat(text.strip())


def _board(flag: str) -> Callable[[str], Board]:
    check = _checked(flag, kind_of("rules.board"))
    return lambda name: board_named(check(name))


def _add_flag(parser: _Parser, language: str, flag: str, **options: Any) -> None:
    words = translate(language, f"cli.flag.{flag.lstrip('-')}")
    parser.add_argument(flag, help=words, **options)


def _add_setting(parser: _Parser, language: str, flag: str, key: str, metavar: str) -> None:
    check = _checked(flag, kind_of(key))
    _add_flag(parser, language, flag, dest=key, metavar=metavar, type=check)


def _add_common_flags(parser: _Parser, language: str) -> None:
    _add_setting(parser, language, "--lang", "language", "L")
    _add_flag(parser, language, "--config", metavar="FILE", type=Path)


def _add_game_flags(parser: _Parser, language: str) -> None:
    bots = _checked("--bots", TypeAdapter(Annotated[Integer, between(0, MOST_PLAYERS - 1)]))
    seed = _checked("--seed", TypeAdapter(Integer))
    _add_flag(parser, language, "--players", metavar='"A,B,C"')
    _add_flag(parser, language, "--bots", metavar="N", type=bots)
    _add_flag(parser, language, "--seed", metavar="N", type=seed)
    day = _checked(
        "--daily", TypeAdapter(Annotated[date, expecting(Notice("allowed.date"), plain=_day)])
    )
    _add_flag(
        parser, language, "--daily", metavar="YYYY-MM-DD", nargs="?", type=day, const=date.today()
    )
    _add_flag(parser, language, "--windowed", dest="display.fullscreen", action="store_false")
    _add_setting(parser, language, "--size", "display.size", "WxH")
    _add_flag(parser, language, "--phones", action="store_true")
    _add_setting(parser, language, "--host", "phones.host", "ADDRESS")
    _add_setting(parser, language, "--port", "phones.port", "N")


def _parser(language: str) -> _Parser:
    parser = _Parser(prog="hues", description=translate(language, "cli.about"))
    _add_game_flags(parser, language)
    _add_common_flags(parser, language)
    _add_flag(parser, language, "--version", action="version", version=f"hues {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in ("replay", "config", "board", "check", "guess", "history"):
        about = translate(language, f"cli.command.{name}")
        command = commands.add_parser(name, help=about, description=about)
        _add_common_flags(command, language)
        if name == "board":
            options = {"metavar": "NAME", "nargs": "?", "default": CLASSIC}
            _add_flag(command, language, "board", type=_board("NAME"), **options)
        else:
            _add_flag(command, language, "--json", action="store_true")
        if name == "check":
            _add_flag(command, language, "--second", action="store_true")
        if name == "guess":
            _add_flag(command, language, "--learned", action="store_true")
            _add_flag(command, language, "--board", metavar="NAME", type=_board("--board"))
        if name == "replay":
            _add_flag(command, language, "files", metavar="FILE", nargs="+")
        if name in ("check", "guess"):
            _add_flag(command, language, "cues", metavar="CUE", nargs="+")
    return parser


def peek(words: Sequence[str]) -> Arguments:
    """Reads only --lang and --config, which decide the language of help and usage errors."""
    parser, arguments = _Parser(add_help=False), Arguments()
    parser.add_argument("--lang", dest="language", type=_checked("--lang", kind_of("language")))
    parser.add_argument("--config", type=Path)
    with suppress(UsageError):  # `parse` reports it
        parser.parse_known_args(words, arguments)
    return arguments


def parse(words: Sequence[str], language: str) -> Arguments:
    arguments = _parser(language).parse_args(words, Arguments())
    for name in _GAME_ONLY:
        if arguments.command and getattr(arguments, name) is not None:
            raise UsageError("only_for_the_game", flag=f"--{name}", command=arguments.command)
    if arguments.daily and arguments.bots:
        raise UsageError("daily_with_bots")
    return arguments


def lineup(arguments: Arguments, settings: Settings) -> tuple[Seat, ...]:
    """Who --players and --bots seat, or nobody for the menu."""
    if arguments.players is None and arguments.bots is None:
        return ()
    people = [Person()]
    if arguments.players is not None:
        # A name with nothing visible in it still gets a seat, and is called after its pawn.
        names = (name for name in arguments.players.split(",") if name.strip())
        people = [Person(clean_text(name, NAME_LIMIT)) for name in names]
    computers = [Seat(computer=settings.computer.level)] * (arguments.bots or 0)
    rules, free_seats = settings.rules.of_a_new_game, MOST_PLAYERS - len(computers)
    seats = list(map(Seat.of, people))
    if MOST_PLAYERS < len(people) <= min(MOST_PEOPLE, MOST_IN_A_TEAM * free_seats):
        count = usual_team_count(len(people), rules.fewest_players, free_seats)
        seats = split_evenly(people, count)
    players = (*seats, *computers)
    # In co-op the session finds one person a partner.
    if not (1 if rules.coop or arguments.daily else FEWEST_PLAYERS) <= len(players) <= MOST_PLAYERS:
        raise UsageError("seat_count", players=len(players))
    return players
