"""Between the objects of `record_schema` and the engine's values."""

from dataclasses import fields

from game.engine.moves import MOVES, Move
from game.engine.rules import Rules
from game.engine.setup import Player, Setup
from game.formats.record_schema import (
    MOVE_SCHEMAS,
    ChosenRules,
    MoveEntry,
    PlayerEntry,
    RecordFile,
    RulesEntry,
)
from game.words.i18n.notices import Notice


def to_player(entry: PlayerEntry) -> Player:
    members = tuple(map(to_player, entry.members))
    pawn, help_on = entry.pawn or "", entry.colour_help
    return Player(entry.name, pawn, entry.computer, help_on, entry.id, entry.free_pick, members)


def from_player(player: Player) -> PlayerEntry:
    return PlayerEntry(
        name=player.name,
        pawn=player.pawn or None,
        computer=player.computer,
        colour_help=player.colour_help,
        id=player.id,
        free_pick=player.free_pick,
        members=tuple(map(from_player, player.members)),
    )


def to_rules(entry: ChosenRules) -> Rules:
    return Rules(**{key: value for key, value in entry if key in Rules._fields})


def to_setup(record: RecordFile) -> Setup:
    return Setup(
        players=tuple(map(to_player, record.players)),
        first_giver=record.first_giver,
        rules=to_rules(record.rules),
        seed=record.seed,
        deck=record.deck,
        started=record.started or "",
        language=record.language or "",
    )


def from_setup(setup: Setup) -> RecordFile:
    """A record without its moves."""
    return RecordFile(
        started=setup.started or None,
        language=setup.language or None,
        players=tuple(map(from_player, setup.players)),
        first_giver=setup.first_giver,
        rules=RulesEntry.model_validate(setup.rules, from_attributes=True),
        seed=setup.seed,
        deck=setup.deck,
        moves=(),
    )


def to_move(do: str, entry: MoveEntry) -> Move:
    if do not in MOVES:
        raise Notice("unknown_rule", key=do, known=", ".join(MOVES))
    values = {field.name: getattr(entry, field.name) for field in fields(MOVES[do])}
    if "player" in values:
        values["player"] = to_player(values["player"])
    return MOVES[do](**values)


def from_move(move: Move) -> MoveEntry:
    values = {field.name: getattr(move, field.name) for field in fields(move)}
    if "player" in values:
        values["player"] = from_player(values["player"])
    return MOVE_SCHEMAS[move.do](do=move.do, **values)
