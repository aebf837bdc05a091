"""The game record: a table's setup and moves as JSON. docs/record.md describes the format."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from game.engine.cleaning import CUE_LIMIT, NAME_LIMIT
from game.engine.deck import CARD_SIZE, Card, Deck
from game.engine.errors import RuleError
from game.engine.moves import MOVES, Cue, Move, Rename, Spell
from game.engine.setup import Player, Setup
from game.engine.squares import Square, square_named
from game.engine.state import Phase
from game.engine.table import Table
from game.formats.json_objects import JsonObject, json_document, json_list, open_document, to_json
from game.formats.players import player_entry, read_player, read_players, write_players
from game.formats.rules import CHOOSABLE, read_rules, rules_entry
from game.formats.validators import (
    INTEGER,
    LIST,
    OBJECT,
    SWITCH,
    TEXT,
    Validator,
    as_word,
    one_of,
    whole_number,
)
from game.words.i18n.notices import Notice, Warnings

FORMAT = 2
_CARDS_A_LINE = 3
_FORMAT_1_KEYS = ("format", "players", "first_giver", "rules", "seed", "deck", "moves")
_KEYS = {1: _FORMAT_1_KEYS, 2: (*_FORMAT_1_KEYS, "started", "language")}


def _square(value: object) -> Square | None:
    """As the TV spells it too, and as people do: I7, I-7, i 07 or 7I."""
    if isinstance(value, str) and (plain := square_named(value)):  # a deck has 400 of these
        return plain
    word = re.sub(r"^([0-9]+)[ -]*([a-z])$", r"\2\1", as_word(value))
    return square_named(re.sub(r"^([a-z])[ -]*0?", r"\1", word))


def _card(value: object) -> Card | None:
    names = LIST.convert(value) or []
    card = tuple(filter(None, map(_square, names)))
    return card if len(names) == len(set(card)) == CARD_SIZE else None


def _moment(value: object) -> str | None:
    try:
        return datetime.fromisoformat(value.strip()).isoformat() if isinstance(value, str) else None
    except ValueError:
        return None


_SQUARE = Validator(_square, Notice("allowed.square"))
_CARD = Validator(_card, Notice("allowed.card"))
_DECK = Validator(lambda value: LIST.convert(value) or None, Notice("allowed.deck"))
_SEAT = Validator(whole_number(-(10**9), 10**9).convert, Notice("allowed.seat"))
_MOMENT = Validator(_moment, Notice("allowed.moment"))
_FORMAT_1_MOVES = (
    "pick cue guess skip timeout next spell join leave takeover rename colour_help end"
)
_DO = {1: one_of(_FORMAT_1_MOVES.split()), 2: one_of(MOVES)}


class BadMove(Notice):
    """A malformed or illegal move. `table` holds the game up to it."""

    def __init__(self, index: int, cause: Notice | RuleError, table: Table) -> None:
        self.index = index
        self.cause = _as_notice(cause)
        self.table = table
        super().__init__("at_move", move=index, cause=self.cause)


def _as_notice(cause: Notice | RuleError) -> Notice:
    return cause if isinstance(cause, Notice) else Notice("against_the_rules", cause=cause)


def _read_deck(record: JsonObject) -> Deck | None:
    cards = record.optional("deck", _DECK) or []
    return tuple(_CARD.read(f"deck[{index}]", card) for index, card in enumerate(cards)) or None


def _read_setup(record: JsonObject, version: int) -> Setup:
    rules = JsonObject(record.optional("rules", OBJECT) or {}, "rules", record.warnings)
    setup = Setup(
        players=read_players(record, version),
        first_giver=record.optional("first_giver", _SEAT) or 0,
        rules=read_rules(rules, version),
        seed=record.optional("seed", INTEGER) or 0,
        deck=_read_deck(record),
    )
    if version == 1:
        return setup
    started, language = record.optional("started", _MOMENT), record.optional("language", TEXT)
    return setup._replace(started=started or "", language=language or "")


def _read_move(value: object, path: str, version: int, warnings: Warnings) -> Move:
    fields = JsonObject(value, path, warnings, top=True)
    seat, kind = fields.required("seat", _SEAT), MOVES[fields.required("do", _DO[version])]
    fields.warn_of_others(("seat", "do", *kind.own_fields()), f"{path}.")

    def read(key: str) -> object:
        if key == "player":
            return read_player(fields.required(key, OBJECT), f"{path}.player", version, warnings)
        if key != "text":
            return (
                fields.required(key, _SQUARE) if key == "square" else fields.required(key, SWITCH)
            )
        text = fields.optional(key, TEXT) if kind is Cue else fields.required(key, TEXT)
        fields.warn_if_long(text, NAME_LIMIT if kind is Rename else CUE_LIMIT, f"{path}.text")
        return text

    return kind(seat, *map(read, kind.own_fields()))


def read_record(text: str, warnings: Warnings | None = None) -> Table:
    """The game after every move of the record. Raises a Notice for the first fault."""
    record, version = open_document(text, FORMAT, warnings or Warnings())
    rules = [f"rules.{key}" for key in CHOOSABLE]
    record.warn_of_others(_KEYS[version], of_format_2=_KEYS[2], elsewhere=rules)
    try:
        table = Table(_read_setup(record, version))
    except RuleError as error:
        raise _as_notice(error) from error
    for index, entry in enumerate(record.required("moves", LIST)):
        try:
            move = _read_move(entry, f"moves[{index}]", version, record.warnings)
            if version == 1 and isinstance(move, Spell) and table.view().phase is Phase.SCORED:
                raise RuleError("expected_scored")  # format 1 has no spelling at the reveal
            table.play(move)
        except (Notice, RuleError) as error:
            raise BadMove(index, error, table) from error
    return table


def at_its_line(fault: BadMove, text: str) -> Notice:
    """`fault` with the line of its move, if the text shows where that is."""
    opening = re.search(r'"moves"\s*:\s*\[\s*', text)
    if not opening:
        return fault
    at, between = opening.end(), re.compile(r"[\s,]*")
    try:
        for _ in range(fault.index):
            gap = between.match(text, json.JSONDecoder().raw_decode(text, at)[1])
            at = gap.end() if gap else at
    except ValueError:
        return fault
    return Notice("at_line", line=text.count("\n", 0, at) + 1, cause=fault.cause)


def salvage_record(text: str) -> Table | None:
    """The game up to the damage, in a record that was written with one move a line."""
    head, opening, rest = text.partition('"moves": [\n')
    moves = []
    with suppress(ValueError, RecursionError):
        for line in rest.split("\n"):
            moves.append(json.loads(line.removesuffix(",")))
    try:
        return read_record(f'{head}"moves": {json.dumps(moves)}}}' if opening else text)
    except BadMove as fault:
        return fault.table
    except (Notice, RecursionError):
        return None


def _move_entry(move: Move) -> dict[str, object]:
    def written(value: object) -> object:
        if isinstance(value, Player):
            return player_entry(value)
        return value.name if isinstance(value, Square) else value

    return {"seat": move.seat, "do": move.do} | {
        key: written(value) for key, value in vars(move).items()
    }


def write_record(setup: Setup, moves: Iterable[Move]) -> str:
    """The record of `table.setup` and `table.moves`. The moves come last, for salvage."""
    cards = [to_json([square.name for square in card]) for card in setup.deck or ()]
    return json_document(
        format=FORMAT,
        started=to_json(setup.started or None),
        language=to_json(setup.language or None),
        players=write_players(setup.players),
        first_giver=setup.first_giver,
        rules=to_json(rules_entry(setup.rules)),
        seed=setup.seed,
        deck=json_list(cards, _CARDS_A_LINE) if cards else to_json(None),
        moves=json_list(to_json(_move_entry(move)) for move in moves),
    )
