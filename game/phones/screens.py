"""What phones are shown. Like a view, it is built up from allowed fields."""

from functools import cached_property

from game.engine.scoring import PlacedPawn, ScoredRound
from game.engine.setup import Player
from game.engine.state import Phase
from game.engine.views import View
from game.history import ratings
from game.phones import visitor_screens
from game.phones.lobby import known_people
from game.phones.lobby.requests import SeatRequest
from game.phones.lobby.roster import Roster
from game.phones.net.protocol import Encoded, Json
from game.phones.playing import PhoneMoves
from game.session.game_session import TrustedSession
from game.session.holds import Hold


class Screens:
    """Every phone's screen at one moment. What they have in common is worked out once."""

    def __init__(self, session: TrustedSession, roster: Roster, moves: PhoneMoves) -> None:
        self._session, self._roster, self._moves = session, roster, moves
        self._by_seat: dict[str, Json] = {}

    def of(self, key: str, request: SeatRequest | None) -> Json:
        person, seat = self._roster.person(key), self._roster.seat(key)
        shown = self._seated(key, person, seat) if person and seat else self._unseated(key, request)
        return {"language": self._session.settings.language, **shown}

    def _unseated(self, key: str, request: SeatRequest | None) -> Json:
        session, room = self._session, self._roster.room
        if request:
            pawn = (request.other or request.guest).pawn
            return {"screen": "asked", "request": {"name": request.guest.name, "pawn": pawn}}
        if room.locked:
            return {"screen": "locked"}
        known = key in room.guests and known_people.with_id(session, room.guests[key])
        return {
            "screen": "ask" if session.playing else "join",
            "offer": self._offer,
            "known": visitor_screens.describe_seat(known) if known else None,
            "awaited": bool(known) and known in known_people.in_unfinished_game(session),
        }

    def _seated(self, key: str, person: Player, seat: Player) -> Json:
        session = self._session
        colour_help = self._moves.colour_help_to_come.get(key, seat.colour_help)
        own = {"name": person.name, "colour_help": colour_help}
        if not session.playing:
            place, pawns = session.players.index(seat), self._offer["pawns"]
            return {"screen": "lobby", "seat": place, **own, "lineup": self._lineup, "pawns": pawns}
        if seat.id not in self._by_seat:
            self._by_seat[seat.id] = self._playing(seat)
        return own | self._by_seat[seat.id]

    def _playing(self, seat: Player) -> Json:
        session = self._session
        view = session.table.view(session.view.seat_of(seat.id))
        return {
            "screen": "play",
            "seat": view.seat,
            "stamp": self._moves.stamp,
            "hold": session.reason_to_wait,
            "game": self._game,
            "hidden": [_pawn(pawn) for pawn in view.pawns[len(session.view.pawns) :]],
            "secret": _secret(view),
        }

    @cached_property
    def _offer(self) -> Json:
        return visitor_screens.offer(self._session, self._roster)

    @cached_property
    def _lineup(self) -> Encoded:
        return Encoded.of(visitor_screens.lineup(self._session, self._roster))

    @cached_property
    def _game(self) -> Encoded:
        return Encoded.of(_game(self._session.view, revealing=Hold.REVEAL in self._session.holds))


def _pawn(pawn: PlacedPawn) -> Json:
    return {"seat": pawn.seat, "square": pawn.square.name, "number": pawn.number}


def _game(view: View, *, revealing: bool) -> Json:
    """What every seat may know, from the public view."""
    scored = view.history[-1] if view.phase is Phase.SCORED else None
    held_back = scored if revealing else None
    players = [
        visitor_screens.describe_seat(view.players[seat])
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
        "round_id": view.round_id,
        "tie": view.tie_round,
        "giver": view.giver,
        "turn": view.turn,
        "acting": sorted(view.acting),
        "at_once": view.rules.at_once,
        "long_cues": view.rules.long_cues,
        "table": _table(view, held_back),
        "up_next": view.up_next,
        "cues": view.cues,
        "must_type": view.has_computer,
        "pawns": [_pawn(pawn) for pawn in view.pawns],
        "result": _result(view, scored) if scored and not revealing else None,
        "winners": view.winners,
    }


def _table(view: View, held_back: ScoredRound | None) -> Json | None:
    """The score and the rating in co-op."""
    if view.table_score is None:
        return None
    score = view.table_score - (held_back.best_guesser_points if held_back else 0)
    ahead = ratings.next_rating(view, score)
    return {
        "score": score,
        "rating": ratings.rating_of(view, score)._asdict(),
        "next": ahead and ahead._asdict(),
        "most_stars": ratings.MOST_STARS,
    }


def _result(view: View, scored: ScoredRound) -> Json:
    return {
        "target": scored.target.name,
        "points": {seat: scored.points(seat) for seat in view.in_play},
        "table_points": scored.best_guesser_points,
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
