"""The game record: a table's setup and moves as JSON. docs/record.md describes the format."""

import json
from collections.abc import Iterable
from contextlib import suppress

from game.engine.cleaning import CUE_LIMIT, NAME_LIMIT
from game.engine.deck import CARD_SIZE, Card, Deck
from game.engine.errors import RuleError
from game.engine.moves import MOVES, Cue, Move, Rename
from game.engine.rules import Rules
from game.engine.setup import Player, Setup
from game.engine.squares import Square, square_named
from game.engine.table import Table
from game.formats.json_objects import JsonObject, json_document, json_list, open_document, to_json
from game.formats.players import player_entry, read_player, read_players, write_players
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
_RECORD_KEYS = ("format", "players", "first_giver", "rules", "seed", "deck", "moves")


def _square(value: object) -> Square | None:
    return square_named(as_word(value))


def _card(value: object) -> Card | None:
    names = LIST.convert(value) or []
    card = tuple(filter(None, map(_square, names)))
    return card if len(names) == len(set(card)) == CARD_SIZE else None


_SQUARE = Validator(_square, Notice("allowed.square"))
_CARD = Validator(_card, Notice("allowed.card"))
_DECK = Validator(lambda value: LIST.convert(value) or None, Notice("allowed.deck"))
_SEAT = Validator(whole_number(-(10**9), 10**9).convert, Notice("allowed.seat"))
_DO = one_of(MOVES)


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
    rules.warn_of_others(["free_pick"])
    return Setup(
        players=read_players(record, version),
        first_giver=record.optional("first_giver", _SEAT) or 0,
        rules=Rules(bool(rules.optional("free_pick", SWITCH))),
        seed=record.optional("seed", INTEGER) or 0,
        deck=_read_deck(record),
    )


def _read_move(value: object, path: str, version: int, warnings: Warnings) -> Move:
    fields = JsonObject(value, path, warnings, top=True)
    seat, kind = fields.required("seat", _SEAT), MOVES[fields.required("do", _DO)]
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
    record.warn_of_others(_RECORD_KEYS)
    try:
        table = Table(_read_setup(record, version))
    except RuleError as error:
        raise _as_notice(error) from error
    for index, entry in enumerate(record.required("moves", LIST)):
        try:
            table.play(_read_move(entry, f"moves[{index}]", version, record.warnings))
        except (Notice, RuleError) as error:
            raise BadMove(index, error, table) from error
    return table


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
    rows = (", ".join(cards[at : at + _CARDS_A_LINE]) for at in range(0, len(cards), _CARDS_A_LINE))
    return json_document(
        format=FORMAT,
        players=write_players(setup.players),
        first_giver=setup.first_giver,
        rules=to_json({"free_pick": setup.rules.free_pick}),
        seed=setup.seed,
        deck=json_list(rows) if cards else to_json(None),
        moves=json_list(to_json(_move_entry(move)) for move in moves),
    )
