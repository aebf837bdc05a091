"""Short ways to host an evening in tests."""

from game.session import commands
from game.session.commands import Role


def run(session, command, role=Role.TV):
    """The key of the refusal, if there is one."""
    replies = []
    session.files.saves.flush()
    session.run(command, role, replies.append)
    (refusal,) = replies
    return refusal and refusal.key


def start(session, first_giver=0):
    rules = session.settings.rules.of_a_new_game
    assert run(session, commands.StartGame(first_giver, replacing=True, rules=rules)) is None
    return session.game.table


def names(session):
    return [seat.given_name for seat in session.seats]


def pawns(session):
    return {seat.name: seat.pawn for seat in session.seats}


def person(session, name):
    return next(one for seat in session.seats for one in seat.people if one.shown_name == name)
