"""Wishes for a seat in a running game, which wait to be allowed at the TV."""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import count

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.errors import RuleError
from game.engine.state import Phase
from game.engine.views import View
from game.phones.lobby.roster import Roster
from game.phones.net import limits
from game.phones.net.protocol import Message
from game.session.refusal import Refusal
from game.words.i18n.locale import translate

_ids = count(1)


@dataclass(frozen=True, slots=True)
class SeatRequest:
    id: int
    name: str
    seat: int | None  # the seat to take over, or None for a latecomer
    pawn: str
    key: str = field(repr=False)
    replaces: str | None = field(repr=False)  # the key of the phone that has the seat


def open_seats(
    view: View, roster: Roster, connected: Container[str | None]
) -> dict[int, str | None]:
    """The seats that no phone is playing just now, each with the key of one that is away."""
    seats = () if view.phase is Phase.OVER else view.in_play
    keys = {seat: roster.key_of(view.players[seat].id) for seat in seats}
    return {seat: key for seat, key in keys.items() if key not in connected}


class Requests:
    def __init__(self) -> None:
        self.by_key: dict[str, SeatRequest] = {}

    def add(
        self, key: str, ask: Message, view: View, seats: dict[int, str | None], language: str
    ) -> None:
        name, pawn = clean_text(ask.name, NAME_LIMIT), ask.pawn
        if ask.seat is None:
            if view.why_nobody_joins:
                raise RuleError(view.why_nobody_joins)
        elif ask.seat in seats:
            player = view.players[ask.seat]
            name, pawn = name or player.name, player.pawn
        else:
            raise Refusal("phone.problem.seat_taken")
        if key not in self.by_key and len(self.by_key) >= limits.SEAT_REQUESTS:
            raise Refusal("phone.problem.too_many_requests")
        name = name or translate(language, f"pawn.{pawn}")
        earlier = self.by_key.get(key)
        # A changed wish gets a new id, so that the host never allows what they have not read.
        if not earlier or (earlier.name, earlier.seat, earlier.pawn) != (name, ask.seat, pawn):
            replaces = None if ask.seat is None else seats[ask.seat]
            self.by_key[key] = SeatRequest(next(_ids), name, ask.seat, pawn, key, replaces)

    def take(self, request_id: int) -> SeatRequest | None:
        key = next((one.key for one in self.by_key.values() if one.id == request_id), None)
        return None if key is None else self.by_key.pop(key)

    def take_all_but(self, seats: list[int], *, latecomers: bool) -> list[SeatRequest]:
        """Remove and return the requests that can no longer be granted."""
        possible = [*seats, None] if latecomers else seats
        lapsed = [request for request in self.by_key.values() if request.seat not in possible]
        return [self.by_key.pop(request.key) for request in lapsed]
