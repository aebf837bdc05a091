"""The game record: a table's setup and moves as JSON. docs/record.md describes the format."""

import json
from collections.abc import Collection, Iterable
from contextlib import suppress

from game.engine.cleaning import CUE_LIMIT, NAME_LIMIT, clean_text
from game.engine.deck import CARD_SIZE, Card, Deck
from game.engine.errors import RuleError
from game.engine.moves import PAWNS, Do, Move, Player, Setup
from game.engine.squares import Square, square_named
from game.engine.table import Table
from game.formats.textfile import parse_json
from game.formats.validators import (
    INTEGER,
    LEVEL,
    LIST,
    OBJECT,
    SWITCH,
    TEXT,
    Validator,
    Value,
    as_word,
    one_of,
    whole_number,
)
from game.words.i18n.notices import Notice, Warnings

FORMAT = 1
_CARDS_A_LINE = 3
_RECORD_KEYS = ("format", "players", "first_giver", "rules", "seed", "deck", "moves")
_PLAYER_KEYS = ("name", "pawn", "computer", "colour_help")
# What a move holds besides "seat" and "do".
_MOVE_KEY = {
    Do.PICK: "square",
    Do.GUESS: "square",
    Do.CUE: "text",
    Do.SPELL: "text",
    Do.RENAME: "text",
    Do.JOIN: "player",
    Do.TAKEOVER: "player",
    Do.COLOUR_HELP: "on",
}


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
_VERSION = Validator(whole_number(1, 10**9).convert, Notice("allowed.format", format=FORMAT))
_DO = one_of(Do)
_PAWN = one_of(PAWNS)


class BadMove(Notice):
    """A malformed or illegal move. `table` holds the game up to it."""

    def __init__(self, index: int, cause: Notice | RuleError, table: Table) -> None:
        self.index = index
        self.cause = _as_notice(cause)
        self.table = table
        super().__init__("at_move", move=index, cause=self.cause)


def _as_notice(cause: Notice | RuleError) -> Notice:
    return cause if isinstance(cause, Notice) else Notice("against_the_rules", cause=cause)


class _Fields:
    """One JSON object. `path` leads its keys in messages, as in `players[1].name`."""

    def __init__(self, value: object, name: str, warnings: Warnings, *, top: bool = False) -> None:
        self.values = OBJECT.read(name, value)
        self.path = "" if top else f"{name}."
        self.warnings = warnings

    def required(self, key: str, validator: Validator[Value]) -> Value:
        if key not in self.values:
            raise Notice("missing_key", key=self.path + key)
        return validator.read(self.path + key, self.values[key])

    def optional(self, key: str, validator: Validator[Value]) -> Value | None:
        return None if self.values.get(key) is None else self.required(key, validator)

    def warn_of_others(self, known: Collection[str], path: str | None = None) -> None:
        path = path or self.path
        for key in self.values:
            if key not in known:
                paths = (path + name for name in known)
                self.warnings.add(self.warnings.unknown_key(path + key, paths))


def _warn_if_long(text: str | None, limit: int, key: str, warnings: Warnings) -> None:
    if text and len(clean_text(text, limit + 2)) > limit:  # a cut may lose a space
        warnings.add(Notice("shortened", key=key, limit=limit))


def _read_player(value: object, name: str, warnings: Warnings) -> Player:
    fields = _Fields(value, name, warnings)
    fields.warn_of_others(_PLAYER_KEYS)
    player = Player(
        fields.required("name", TEXT),
        fields.optional("pawn", _PAWN) or "",
        fields.optional("computer", LEVEL),
        bool(fields.optional("colour_help", SWITCH)),
    )
    _warn_if_long(player.name, NAME_LIMIT, f"{name}.name", warnings)
    return player


def _read_players(record: _Fields) -> tuple[Player, ...]:
    entries = enumerate(record.required("players", LIST))
    return tuple(_read_player(one, f"players[{seat}]", record.warnings) for seat, one in entries)


def _read_deck(record: _Fields) -> Deck | None:
    cards = record.optional("deck", _DECK) or []
    return tuple(_CARD.read(f"deck[{index}]", card) for index, card in enumerate(cards)) or None


def _read_setup(record: _Fields) -> Setup:
    rules = _Fields(record.optional("rules", OBJECT) or {}, "rules", record.warnings)
    rules.warn_of_others(["free_pick"])
    return Setup(
        players=_read_players(record),
        first_giver=record.optional("first_giver", _SEAT) or 0,
        free_pick=bool(rules.optional("free_pick", SWITCH)),
        seed=record.optional("seed", INTEGER) or 0,
        deck=_read_deck(record),
    )


def _read_move(value: object, name: str, warnings: Warnings) -> Move:
    fields = _Fields(value, name, warnings, top=True)
    seat, do = fields.required("seat", _SEAT), fields.required("do", _DO)
    key = _MOVE_KEY.get(do)
    fields.warn_of_others(("seat", "do", key or "do"), f"{name}.")
    match key:
        case "square":
            return Move(seat, do, square=fields.required(key, _SQUARE))
        case "text":
            text = fields.optional(key, TEXT) if do is Do.CUE else fields.required(key, TEXT)
            limit = NAME_LIMIT if do is Do.RENAME else CUE_LIMIT
            _warn_if_long(text, limit, f"{name}.text", warnings)
            return Move(seat, do, text=text)
        case "player":
            player = _read_player(fields.required(key, OBJECT), f"{name}.player", warnings)
            return Move(seat, do, player=player)
        case "on":
            return Move(seat, do, on=fields.required(key, SWITCH))
    return Move(seat, do)


def _open(text: str, known: Collection[str], warnings: Warnings) -> _Fields:
    document = parse_json(text)
    if not isinstance(document, dict):
        raise Notice("not_an_object")
    record = _Fields(document, "", warnings, top=True)
    if (version := record.required("format", _VERSION)) > FORMAT:
        raise Notice("newer_format", format=version, known=FORMAT)
    record.warn_of_others(known)
    return record


def read_record(text: str, warnings: Warnings | None = None) -> Table:
    """The game after every move of the record. Raises a Notice for the first fault."""
    record = _open(text, _RECORD_KEYS, warnings or Warnings())
    try:
        table = Table(_read_setup(record))
    except RuleError as error:
        raise _as_notice(error) from error
    for index, entry in enumerate(record.required("moves", LIST)):
        try:
            table.play(_read_move(entry, f"moves[{index}]", record.warnings))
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


def read_lineup(text: str) -> tuple[Player, ...]:
    """The players of a players file, which is a record's "format" and "players" alone."""
    return _read_players(_open(text, ("format", "players"), Warnings()))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _player_entry(player: Player) -> dict[str, object]:
    optional = {"pawn": player.pawn, "computer": player.computer, "colour_help": player.colour_help}
    return {"name": player.name} | {key: value for key, value in optional.items() if value}


def _move_entry(move: Move) -> dict[str, object]:
    entry: dict[str, object] = {"seat": move.seat, "do": move.do}
    if key := _MOVE_KEY.get(move.do):
        square = move.square and move.square.name
        player = move.player and _player_entry(move.player)
        entry[key] = {"square": square, "text": move.text, "player": player, "on": move.on}[key]
    return entry


def _list_of(lines: Iterable[str]) -> str:
    return "[\n" + ",\n".join(f"    {line}" for line in lines) + "\n  ]"


def _document(players: Iterable[Player], **rest: str) -> str:
    parts = {"format": FORMAT, "players": _list_of(map(_json, map(_player_entry, players))), **rest}
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in parts.items()) + "\n}\n"


def write_record(setup: Setup, moves: Iterable[Move]) -> str:
    """The record of `table.setup` and `table.moves`. The moves come last, for salvage."""
    cards = [_json([square.name for square in card]) for card in setup.deck or ()]
    rows = (", ".join(cards[at : at + _CARDS_A_LINE]) for at in range(0, len(cards), _CARDS_A_LINE))
    return _document(
        setup.players,
        first_giver=_json(setup.first_giver),
        rules=_json({"free_pick": setup.free_pick}),
        seed=_json(setup.seed),
        deck=_list_of(rows) if cards else _json(None),
        moves=_list_of(_json(_move_entry(move)) for move in moves),
    )


def write_lineup(players: Iterable[Player]) -> str:
    return _document(players)
