"""A sentence for every change that a guest did not make. None of them names a secret."""

from itertools import zip_longest

from game.engine import moves
from game.engine.moves import Move
from game.engine.seats import Seat, people_of
from game.engine.state import Phase
from game.phones.lobby.roster import Roster
from game.phones.messages.base import Text
from game.phones.outbox import Outbox
from game.session.running_game import RunningGame
from game.session.session import Session

_FOR_THE_SEAT = (moves.Pick, moves.Cue, moves.Guess, moves.Double, moves.Skip)
# A phone that was out of reach is told of these however many rounds have passed.
_LASTING = (
    "no_pawn_in_time",
    "no_cue_in_time",
    "placed_in_time",
    "tv_guess",
    "seat_lost",
    "seat_kept",
    "new_card",
    "team",
    "alone",
)


class PhoneNews:
    def __init__(self, session: Session, roster: Roster, outbox: Outbox) -> None:
        self._session, self._roster, self._outbox = session, roster, outbox
        self._game: RunningGame | None = None
        self._moves: tuple[Move, ...] = ()
        self._hands: dict[int, int] = {}
        self._teams: dict[str, set[str]] = {}  # the ids of those in each phone's seat, by phone id

    def follow(self, authors: dict[int, str]) -> None:
        """`authors` has the id of the phone that made each move, by the move's index."""
        game, before = self._session.game, self._game
        earlier, self._moves = self._moves, game.table.moves if game else ()
        hands, self._hands = self._hands, game.table.waiting_hands if game else {}
        self._game = game
        if game and game is before:
            self._tell_of_moves(game, earlier, authors)
            self._tell_of_new_cards(game, hands)
        elif before and not game and before.view.phase is not Phase.OVER:
            self._tell(self._roster.seated_phones, "put_away")
        self._tell_of_seats(mid_game=game is not None and game is before)

    def _tell_of_moves(
        self, game: RunningGame, earlier: tuple[Move, ...], authors: dict[int, str]
    ) -> None:
        if self._moves[: len(earlier)] == earlier:
            for index in range(len(earlier), len(self._moves)):
                self._tell_of(self._moves[index], game, authors.get(index))
            return
        undone = next(old for old, new in zip_longest(earlier, self._moves) if old and old != new)
        self._tell(self._roster.seated_phones, "undo", name=game.view.seats[undone.seat].name)

    def _tell_of(self, move: Move, game: RunningGame, author: str | None) -> None:
        view, seat, roster = game.view, game.view.seats[move.seat], self._roster
        own = [phone_id for phone_id in roster.phones_at(seat) if phone_id != author]
        if isinstance(move, moves.Timeout):
            self._tell(own, "no_cue_in_time" if move.seat == view.giver else "no_pawn_in_time")
        elif isinstance(move, moves.Guess) and move in game.placed_by_the_clock:
            self._tell(own, "placed_in_time", square=move.square.name)
        elif isinstance(move, moves.LastLap | moves.End):
            self._tell(roster.seated_phones, move.do)
        elif isinstance(move, moves.Join | moves.Leave):
            others = [one for one in roster.seated_phones if one not in own]
            self._tell(others, move.do, name=seat.name)
        elif isinstance(move, moves.Rename):
            person = next((one for one in seat.people if one.id == move.person), None)
            renamed = roster.phones_at(Seat.of(person)) if person else own
            self._tell(renamed, "tv_rename", name=person.shown_name if person else seat.name)
        elif isinstance(move, _FOR_THE_SEAT):
            square = move.square.name if isinstance(move, moves.Guess) else ""
            if mate := author and roster.person(author):
                self._tell(own, f"mate_{move.do}", name=mate.shown_name, square=square)
            else:
                self._tell(own, f"tv_{move.do}", square=square)
        if isinstance(move, moves.Double):
            others = [one for one in roster.seated_phones if one not in roster.phones_at(seat)]
            self._tell(others, "double", name=seat.name)

    def _tell_of_new_cards(self, game: RunningGame, before: dict[int, int]) -> None:
        """A waiting hand gives way to another only when it has been discarded."""
        for seat, number in self._hands.items():
            if before.get(seat, number) != number:
                self._tell(self._roster.phones_at(game.view.seats[seat]), "new_card")

    def _tell_of_seats(self, *, mid_game: bool) -> None:
        roster, before = self._roster, self._teams
        seats = {one: seat for one in roster.seated_phones if (seat := roster.seat(one))}
        self._teams = {phone: {one.id for one in seat.people} for phone, seat in seats.items()}
        game = self._session.game
        kept_for = [one.id for one in people_of(game.kept_seats.values())] if game else []
        for phone_id in before.keys() - seats:
            if person := roster.room.guests.get(phone_id):
                self._tell([phone_id], "seat_kept" if person in kept_for else "seat_lost")
        for phone_id, seat in seats.items():
            changed = phone_id in before and before[phone_id] != self._teams[phone_id]
            joined_a_team = phone_id not in before and mid_game and seat.members
            if changed or joined_a_team:
                names = ", ".join(one.shown_name for one in seat.members)
                self._tell([phone_id], "team" if names else "alone", names=names)

    def _tell(self, phone_ids: list[str], topic: str, **values: str) -> None:
        for phone_id in phone_ids:
            text = Text.of(f"phone.news.{topic}", **values)
            self._outbox.tell(phone_id, text, lasting=topic in _LASTING)
