"""Who a guest might already be: somebody at the table, in the unfinished game, or a regular."""

from game.engine.setup import Player, id_from_name
from game.session.game_session import GameSession
from game.session.lineup import new_person_id


def in_unfinished_game(session: GameSession) -> list[Player]:
    view = None if session.playing else session.unfinished
    seats = [view.players[seat] for seat in view.in_play] if view else []
    return [one for seat in seats for one in seat.humans]


def _in_a_game(session: GameSession) -> list[Player]:
    """Those at the table first."""
    present = [one for seat in session.players for one in seat.humans]
    return [*present, *in_unfinished_game(session)]


def with_id(session: GameSession, person: str | None) -> Player | None:
    """A regular may have been merged into somebody with another id."""
    regular = session.history.regular(person) if person else None
    ids = person, regular and regular.id
    return next((one for one in _in_a_game(session) if one.id in ids), regular)


def called(session: GameSession, name: str) -> Player | None:
    if not name:
        return None
    namesakes = (one for one in _in_a_game(session) if one.name.casefold() == name.casefold())
    regular = session.history.regular_named(name)
    return next(namesakes, regular and with_id(session, regular.id))


def stranger(session: GameSession, name: str) -> Player:
    """Somebody who is none of those known, whatever they are called."""
    person = id_from_name(name)
    taken = not name or with_id(session, person) or called(session, name)
    return Player(name, id=new_person_id() if taken else person)
