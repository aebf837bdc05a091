"""What phones are shown. Like a view, it is built up from allowed fields."""

from collections.abc import Container

from game.engine.moves import Player
from game.engine.scoring import ScoredRound
from game.engine.state import Phase
from game.engine.table import free_pawns
from game.engine.views import View
from game.phones.lobby import joining
from game.phones.lobby.requests import SeatRequest
from game.phones.lobby.roster import Roster
from game.phones.protocol import Json
from game.session.party import Party


def _person(player: Player) -> Json:
    return {"name": player.name, "pawn": player.pawn, "computer": player.computer is not None}


def lineup(party: Party, roster: Roster, connected: Container[str | None]) -> Json:
    claimable = joining.claimable(roster)
    people = [
        _person(one) | {"phone": roster.key_at(one.pawn) in connected, "open": one in claimable}
        for one in party.lineup
    ]
    return {
        "people": people,
        "pawns": joining.open_pawns(party, roster),
        "full": not joining.has_room(party, roster),
    }


def seats_on_offer(view: View, seats: list[int]) -> Json:
    """All that a phone without a seat learns of a running game."""
    return {
        "seats": [_person(view.players[seat]) | {"seat": seat} for seat in seats],
        "pawns": free_pawns(view.players[seat] for seat in view.in_play),
        "closed": "game_over" if view.phase is Phase.OVER else view.why_nobody_joins,
    }


def request(wish: SeatRequest) -> Json:
    return {"name": wish.name, "pawn": wish.pawn}


def game(view: View, *, revealing: bool) -> Json:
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
        "deal": view.cards_drawn,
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


def secret(view: View) -> Json | None:
    """The giver's card and target, from a seat's own view."""
    if view.seat != view.giver or view.phase in (Phase.SCORED, Phase.OVER):
        return None
    return {
        "card": view.card and [square.name for square in view.card],
        "target": view.target and view.target.name,
    }
