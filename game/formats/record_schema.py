"""The newest format of a game record and of players.json. docs/record.md describes it."""

import re
from datetime import date, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, PlainSerializer, WrapValidator

from game.colour.board import BOARD_NAMES
from game.engine.cleaning import CUE_LIMIT
from game.engine.deck import CARD_SIZE
from game.engine.rules import MOST_IN_A_TEAM, MOST_LAPS, MOST_QUIZ_ROUNDS, THEMES, Guessing
from game.engine.seats import PAWNS, Level
from game.engine.squares import Square, square_named
from game.formats.hand_edits import as_keyword, as_word
from game.formats.schema import Schema, ShortenedTo
from game.formats.values import (
    Integer,
    Language,
    Name,
    Switch,
    between,
    choices,
    expecting,
    one_of,
    refusal,
)
from game.words.i18n.notices import Notice

FORMAT = 3
_SWITCH_AS_LEVEL: dict[str, Level | None] = {
    **dict.fromkeys(("false", "no", "off", "none")),
    **dict.fromkeys(("true", "yes", "on"), Level.NORMAL),
}


def _square(value: object) -> Square | None:
    """Reads a square as the TV spells it, and as people do: I7, I-7, i 07 or 7I."""
    if isinstance(value, Square):
        return value
    if isinstance(value, str) and (plain := square_named(value)):
        return plain
    word = re.sub(r"^([0-9]+)[ -]*([a-z])$", r"\2\1", as_word(value))
    return square_named(re.sub(r"^([a-z])[ -]*0?", r"\1", word))


def _level(value: object) -> object:
    word = as_keyword(str(value)) if isinstance(value, bool | str) else None
    return value if word is None else _SWITCH_AS_LEVEL.get(word, word)


def _iso(kind: type[date], allowed: str) -> WrapValidator:
    def plain(value: object) -> object:
        return kind.fromisoformat(value.strip()).isoformat() if isinstance(value, str) else value

    return expecting(Notice(allowed), plain=plain)


def _only_people(members: tuple["PlayerEntry", ...]) -> object:
    if len(members) > MOST_IN_A_TEAM or any(one.members or one.computer for one in members):
        raise refusal(Notice("not_a_team", limit=MOST_IN_A_TEAM))
    return members


def _with_a_card(deck: tuple[object, ...]) -> object:
    if not deck:
        raise refusal(Notice("wrong_value", allowed=Notice("allowed.deck"), value="[]"))
    return deck


SeatNumber = Annotated[Integer, expecting(Notice("allowed.seat"), lambda seat: abs(seat) < 10**9)]
SquareName = Annotated[
    Square,
    expecting(Notice("allowed.square"), plain=_square),
    PlainSerializer(lambda square: square.name),
]
Card = Annotated[
    tuple[SquareName, ...],
    expecting(Notice("allowed.card"), lambda card: len(card) == len(set(card)) == CARD_SIZE),
]


class PlayerEntry(Schema):
    """A person, a computer, or a team of `members`. Somebody never named has an empty name."""

    name: Name
    pawn: Annotated[str, one_of(PAWNS)] | None = None
    computer: Annotated[Level | None, expecting(choices(Level), plain=_level)] = None
    colour_help: Switch = False
    id: str = ""
    free_pick: Switch = False
    helping_hand: Switch = False
    language: Language = ""
    members: Annotated[tuple["PlayerEntry", ...], AfterValidator(_only_people)] = ()

    @classmethod
    def written_out(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value


class ChosenRules(Schema):
    """The rules that records and settings name alike."""

    free_pick: Switch = False
    laps: Annotated[Integer, between(0, MOST_LAPS)] = 0
    cues: Annotated[Integer, between(1, 2)] = 2
    guessing: Annotated[Guessing, one_of(Guessing)] = Guessing.TURNS
    coop: Switch = False
    long_cues: Switch = False
    board: Annotated[str, one_of(BOARD_NAMES)] = "classic"
    cues_ahead: Switch = False
    themes: Switch = False
    doubles: Switch = False


class RulesEntry(ChosenRules):
    unknown_key_fault = "unknown_rule"  # it might change the game

    quiz: Annotated[Integer, between(0, MOST_QUIZ_ROUNDS)] = 0


class MoveEntry(Schema):
    seat: SeatNumber
    do: str


class SquareMove(MoveEntry):
    square: SquareName


class CueMove(MoveEntry):
    text: Annotated[str | None, ShortenedTo(CUE_LIMIT)] = None  # None if it was only spoken


class SpellMove(MoveEntry):
    text: Annotated[str, ShortenedTo(CUE_LIMIT)]


class PlayerMove(MoveEntry):
    player: PlayerEntry


class RenameMove(MoveEntry):
    text: Name
    person: str = ""  # the id of one member of the seat


class ColourHelpMove(MoveEntry):
    on: Switch
    person: str = ""


MOVE_SCHEMAS: dict[str, type[MoveEntry]] = {
    "pick": SquareMove,
    "cue": CueMove,
    "guess": SquareMove,
    "double": MoveEntry,
    "skip": MoveEntry,
    "timeout": MoveEntry,
    "next": MoveEntry,
    "spell": SpellMove,
    "join": PlayerMove,
    "leave": MoveEntry,
    "takeover": PlayerMove,
    "rename": RenameMove,
    "colour_help": ColourHelpMove,
    "last_lap": MoveEntry,
    "end": MoveEntry,
}


class MoveKind(Schema):
    """The part of a move that says which of `MOVE_SCHEMAS` the whole must fit."""

    seat: SeatNumber
    do: Annotated[str, one_of(MOVE_SCHEMAS)]


class RecordFile(Schema):
    started: Annotated[str, _iso(datetime, "allowed.moment")] | None = None
    daily: Annotated[str, _iso(date, "allowed.date")] | None = None
    language: Language | None = None
    players: tuple[PlayerEntry, ...]
    first_giver: SeatNumber = 0
    rules: RulesEntry = RulesEntry()
    seed: Integer = 0
    deck: Annotated[tuple[Card, ...], AfterValidator(_with_a_card)] | None = None
    themes: tuple[Annotated[str, one_of(THEMES)], ...] | None = None  # one for each card
    # Each move is read as it is played, so that the first fault is the one reported.
    moves: tuple[Any, ...]


class LineupFile(Schema):
    players: tuple[PlayerEntry, ...]
