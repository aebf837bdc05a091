"""What phones are shown. Like a view, it is built up from allowed fields."""

from collections.abc import Container

from game.engine.scoring import ScoredRound
from game.engine.setup import Player
from game.engine.state import Phase
from game.engine.tidying import free_pawns
from game.engine.views import View
from game.phones.lobby import joining
from game.phones.lobby.requests import SeatRequest
from game.phones.lobby.roster import Roster
from game.phones.net.protocol import Json
from game.session.game_session import TrustedSession
from game.session.holds import Hold
from game.session.lineup import Lineup


def _person(player: Player) -> Json:
    return {"name": player.name, "pawn": player.pawn, "computer": player.computer is not None}


class Screens:
    """Every phone's screen at one moment. What they have in common is worked out once."""

    def __init__(
        self,
        session: TrustedSession,
        roster: Roster,
        connected: Container[str | None],
        open_seats: list[int],
        stamp: str,
    ) -> None:
        self._session, self._roster, self._stamp = session, roster, stamp
        if session.playing:
            self._game = _game(session.view, revealing=Hold.REVEAL in session.holds)
            self._offer = _seats_on_offer(session.view, open_seats)
        else:
            self._lineup = _lineup(session.lineup, roster, connected)

    def of(self, key: str, request: SeatRequest | None) -> Json:
        session, player = self._session, self._roster.player(key)
        if player is None:
            if request:
                return {"screen": "asked", "request": {"name": request.name, "pawn": request.pawn}}
            if self._roster.room.locked:
                return {"screen": "locked"}
            if session.playing:
                return {"screen": "ask", "offer": self._offer}
            awaited = key in self._roster.room.guests
            return {"screen": "join", "awaited": awaited, "lineup": self._lineup}
        own = {"colour_help": player.colour_help}
        if not session.playing:
            place = session.lineup.players.index(player)
            return {"screen": "lobby", "seat": place, **own, "lineup": self._lineup}
        view = session.table.view(session.view.seat_of(player.id))
        held = {"stamp": self._stamp, "hold": session.reason_to_wait, "game": self._game}
        return {"screen": "play", "seat": view.seat, **own, **held, "secret": _secret(view)}


def _lineup(lineup: Lineup, roster: Roster, connected: Container[str | None]) -> Json:
    claimable = joining.claimable(roster)
    people = [
        _person(one)
        | {"id": one.id, "phone": roster.key_of(one.id) in connected, "open": one in claimable}
        for one in lineup.players
    ]
    pawns, full = joining.open_pawns(lineup, roster), not joining.has_room(lineup, roster)
    return {"people": people, "pawns": pawns, "full": full}


def _seats_on_offer(view: View, seats: list[int]) -> Json:
    """All that a phone without a seat learns of a running game."""
    return {
        "seats": [_person(view.players[seat]) | {"seat": seat} for seat in seats],
        "pawns": free_pawns(view.players[seat] for seat in view.in_play),
        "closed": "game_over" if view.phase is Phase.OVER else view.why_nobody_joins,
    }


def _game(view: View, *, revealing: bool) -> Json:
    """What every seat may know, from the public view."""
    scored = view.history[-1] if view.phase is Phase.SCORED else None
    held_back = scored if revealing else None
    players = [
        _person(view.players[seat])
        | {
            "seat": seat,
            "score": view.scores[seat] - (held_back.points(seat) if held_back else 0),
            "waiting": seat in view.waiting,
        }
        for seat in view.in_play
    ]
    return {
        "players": players,
        "phase": "revealing" if held_back else view.phase.value,
        "round": view.round_number,
        "rounds": view.round_count,
        "deal": view.round_id,
        "tie": view.tie_round,
        "giver": view.giver,
        "turn": view.turn,
        "up_next": view.up_next,
        "cues": view.cues,
        "must_type": view.has_computer,
        "pawns": [
            {"seat": pawn.seat, "square": pawn.square.name, "number": pawn.number}
            for pawn in view.pawns
        ],
        "result": _result(view, scored) if scored and not revealing else None,
        "winners": view.winners,
    }


def _result(view: View, scored: ScoredRound) -> Json:
    return {
        "target": scored.target.name,
        "points": {seat: scored.points(seat) for seat in view.in_play},
        "final": view.decided,
    }


def _secret(view: View) -> Json | None:
    """The giver's card and target, from a seat's own view."""
    if view.seat != view.giver or view.phase in (Phase.SCORED, Phase.OVER):
        return None
    return {
        "card": view.card and [square.name for square in view.card],
        "target": view.target and view.target.name,
    }
