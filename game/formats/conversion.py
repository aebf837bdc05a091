"""Between the objects of `record_schema` and the engine's values."""

from dataclasses import fields, replace

from game.engine.moves import MOVES, Move
from game.engine.rules import Rules
from game.engine.seats import Person, Seat
from game.engine.setup import Setup
from game.formats.record_schema import (
    MOVE_SCHEMAS,
    ChosenRules,
    MoveEntry,
    PlayerEntry,
    RecordFile,
    RulesEntry,
)

_AIDS = ("colour_help", "free_pick", "helping_hand")


def to_seat(entry: PlayerEntry) -> Seat:
    """An aid that only a team has, and none of its members, is every member's."""
    seat = Seat(entry.pawn or "", free_pick=entry.free_pick, helping_hand=entry.helping_hand)
    if entry.computer:
        return replace(seat, computer=entry.computer, title=entry.name)
    if not entry.members:
        return replace(seat, people=(_to_person(entry),))
    shared = {
        aid: True
        for aid in _AIDS
        if getattr(entry, aid) and not any(getattr(member, aid) for member in entry.members)
    }
    people = tuple(_to_person(member.model_copy(update=shared)) for member in entry.members)
    helped = any(person.helping_hand for person in people)
    return replace(seat, people=people, title=entry.name, helping_hand=helped)


def from_seat(seat: Seat) -> PlayerEntry:
    is_one_person = len(seat.people) == 1 and not seat.title
    if is_one_person:
        entry = _from_person(seat.people[0])
    else:
        members = tuple(map(_from_person, seat.people))
        entry = PlayerEntry(name=seat.title, computer=seat.computer, members=members)
    own = {"pawn": seat.pawn or None, **{aid: getattr(seat, aid) for aid in _AIDS}}
    return entry.model_copy(update=own)


def _to_person(entry: PlayerEntry) -> Person:
    aids = {aid: getattr(entry, aid) for aid in _AIDS}
    return Person(entry.name, entry.id, entry.pawn or "", language=entry.language, **aids)


def _from_person(person: Person) -> PlayerEntry:
    aids = {aid: getattr(person, aid) for aid in _AIDS}
    return PlayerEntry(
        name=person.name, id=person.id, pawn=person.pawn or None, language=person.language, **aids
    )


def to_rules(entry: ChosenRules) -> Rules:
    return Rules(
        **{key: getattr(entry, key) for key in RulesEntry.model_fields if hasattr(entry, key)}
    )


def to_setup(record: RecordFile) -> Setup:
    return Setup(
        seats=tuple(map(to_seat, record.players)),
        first_giver=record.first_giver,
        rules=to_rules(record.rules),
        seed=record.seed,
        deck=record.deck,
        started=record.started or "",
        language=record.language or "",
        themes=record.themes or (),
        daily=record.daily or "",
    )


def from_setup(setup: Setup) -> RecordFile:
    """A record without its moves."""
    return RecordFile(
        started=setup.started or None,
        language=setup.language or None,
        players=tuple(map(from_seat, setup.seats)),
        first_giver=setup.first_giver,
        rules=RulesEntry.model_validate(setup.rules, from_attributes=True),
        seed=setup.seed,
        deck=setup.deck,
        themes=setup.themes or None,
        daily=setup.daily or None,
        moves=(),
    )


def to_move(do: str, entry: MoveEntry) -> Move:
    values = {field.name: getattr(entry, field.name) for field in fields(MOVES[do])}
    if "player" in values:
        values["player"] = to_seat(values["player"])
    return MOVES[do](**values)


def from_move(move: Move) -> MoveEntry:
    values = {field.name: getattr(move, field.name) for field in fields(move)}
    if "player" in values:
        values["player"] = from_seat(values["player"])
    return MOVE_SCHEMAS[move.do](do=move.do, **values)
