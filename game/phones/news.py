"""A sentence for every change that a guest did not make. None of them names a secret."""

from game.engine import moves
from game.engine.moves import Move
from game.engine.state import Phase
from game.engine.table import Table
from game.engine.views import View
from game.phones.lobby.roster import Roster
from game.phones.messages.to_phone import News
from game.phones.outbox import Outbox
from game.session.session import Session

_FOR_THE_SEAT = (moves.Pick, moves.Cue, moves.Guess, moves.Skip, moves.Rename, moves.ColourHelp)
_FOR_EVERYBODY = (moves.Join, moves.Leave, moves.LastLap, moves.End)


class PhoneNews:
    def __init__(self, session: Session, roster: Roster, outbox: Outbox) -> None:
        self._session, self._roster, self._outbox = session, roster, outbox
        self._table: Table | None = None
        self._moves: tuple[Move, ...] = ()
        self._people: dict[str, set[str]] = {}  # the ids of those in each phone's seat, by phone id

    def follow(self, authors: dict[int, str]) -> None:
        """`authors` has the id of the phone that made each move, by its index."""
        table = self._session.game.table if self._session.game else None
        earlier, self._moves = self._moves, table.moves if table else ()
        if table and table is self._table:
            if self._moves[: len(earlier)] != earlier:
                self._tell(self._roster.seated_phones, "undo")
            for index in range(len(earlier), len(self._moves)):
                self._tell_of(self._moves[index], table.view(), authors.get(index))
        elif self._table and not table and self._table.view().phase is not Phase.OVER:
            self._tell(self._roster.seated_phones, "put_away")
        self._table = table
        self._follow_seats()

    def _tell_of(self, move: Move, view: View, author: str | None) -> None:
        seat, roster = view.seats[move.seat], self._roster
        own = [phone_id for phone_id in roster.phones_at(seat) if phone_id != author]
        if isinstance(move, moves.Timeout):
            self._tell(own, "no_cue_in_time" if move.seat == view.giver else "no_pawn_in_time")
        elif isinstance(move, _FOR_EVERYBODY):
            self._tell(
                [one for one in roster.seated_phones if one not in own],
                move.do,
                name=seat.name,
            )
            if isinstance(move, moves.LastLap | moves.End):  # these are nobody's in particular
                self._tell(own, move.do)
        elif isinstance(move, _FOR_THE_SEAT):
            mate = roster.person(author) if author else None
            square = move.square.name if isinstance(move, moves.Guess) else ""
            topic = f"mate_{move.do}" if mate else f"tv_{move.do}"
            self._tell(own, topic, name=(mate or seat).name, square=square)

    def _follow_seats(self) -> None:
        roster, before = self._roster, self._people
        seats = {
            phone_id: seat for phone_id in roster.seated_phones if (seat := roster.seat(phone_id))
        }
        self._people = {
            phone_id: {one.id for one in seat.people} for phone_id, seat in seats.items()
        }
        for phone_id, people in before.items():
            if phone_id not in seats and phone_id in roster.room.guests:
                self._tell([phone_id], "seat_lost")
            elif phone_id in seats and people != self._people[phone_id]:
                names = ", ".join(one.name or "?" for one in seats[phone_id].members)
                self._tell([phone_id], "team" if names else "alone", names=names)

    def _tell(self, phone_ids: list[str], topic: str, **values: str) -> None:
        for phone_id in phone_ids:
            self._outbox.tell(phone_id, News.of(f"phone.news.{topic}", **values))
