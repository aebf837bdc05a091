"""What a phone is shown of the people at the table before it has a seat in a game."""

from game.engine.setup import Player
from game.engine.state import Phase
from game.engine.tidying import free_pawns
from game.phones.lobby import joining
from game.phones.lobby.roster import Roster
from game.phones.net.protocol import Json
from game.phones.presence import Presence
from game.session import teams
from game.session.game_session import GameSession


def describe_seat(player: Player) -> Json:
    return {
        "name": player.name,
        "pawn": player.pawn,
        "computer": player.computer is not None,
        "members": [one.name for one in player.members],
    }


def lineup(session: GameSession, roster: Roster) -> list[Json]:
    return [
        describe_seat(seat) | {"phone": roster.presence(seat) > Presence.AWAY}
        for seat in session.players
    ]


def offer(session: GameSession, roster: Roster) -> Json:
    """The ways in. It is all that a phone without a seat learns of a running game."""
    seats, over = session.players, session.playing and session.view.phase is Phase.OVER
    if session.playing:
        pawns, closed = free_pawns(seats), "game_over" if over else session.view.why_nobody_joins
    else:
        pawns = joining.open_pawns(session.lineup, roster)
        closed = None if joining.has_room(session.lineup, roster) else "table_full"
    people = [
        describe_seat(one) | {"id": one.id, "pawn": seat.pawn}
        for seat in seats
        for one in seat.people
        if one.name
        and roster.presence(one) <= Presence.AWAY
        and (session.playing or not one.computer)
    ]
    in_teams = closed or any(seat.members for seat in seats)
    roomy = teams.with_room(seats) if in_teams else []
    return {
        "pawns": pawns,
        "closed": closed,
        "people": [] if over else people,
        "teams": [describe_seat(seat) | {"id": seat.people[0].id} for seat in roomy if not over],
    }
