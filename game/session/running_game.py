"""A game being played: the one door for moves from the TV, phones, computers and the clock."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.engine.errors import Refusal
from game.engine.moves import TURN_MOVES, Cue, Guess, Move, Next, Pick, Timeout
from game.engine.scoring import PlacedPawn
from game.engine.seats import Seat
from game.engine.squares import Square
from game.engine.state import AFTER_THE_GUESSES, GUESS_PHASES, Phase
from game.engine.table import Table
from game.engine.views import View
from game.people.showing import Naming
from game.session.commands import STALE, Reply, ignore
from game.session.computer_turns import ComputerTurns
from game.session.cue_check import objection_to
from game.session.holds import NEXT_ROUND_SECONDS, OF_ONE_TURN, STOP_PEOPLE, Countdown, Hold
from game.storage.user_files import UserFiles


class TvState(NamedTuple):
    """What phones need to know of the screen."""

    room_looks_away: bool = False
    host_is_busy: bool = False  # with something that is open under Pause
    shows_notice: bool = False  # which the host's phone may close


class _Waiting(NamedTuple):
    act: Callable[[], object]  # raises a Refusal
    turn: int | None
    reply: Reply


class RunningGame:
    """Use from one thread only. Moves wait for a write under way, and then share the next.

    `table` and `view_of` reach secrets, and are only for the phones and the giver's screens.
    """

    def __init__(
        self,
        table: Table,
        files: UserFiles,
        computers: ComputerTurns,
        turns: Iterator[int],
        naming: Callable[[View], Naming],
        has_phone: Callable[[Seat], bool],
    ) -> None:
        self.table, self.computers = table, computers
        self.listeners: list[Callable[[], None]] = []
        self.timeout_listeners: list[Callable[[list[int]], None]] = []  # each is given the seats
        self.turn = 0  # names the present turn; it never repeats, not even after an undo
        self.holds: set[Hold] = set()
        self.tv = TvState()
        self.countdown, self.next_round_count = Countdown(), Countdown()
        self.placed_by_the_clock: set[Guess] = set()  # of this round: chosen, never confirmed
        self.sent_to_tv: set[int] = set()  # seats with a phone that play this round at the TV
        self.kept_seats: dict[int, Seat] = {}  # as they were, while a computer plays for a sleeper
        self._files, self._turns, self._has_phone = files, turns, has_phone
        self._new_naming, self._naming = naming, naming(table.view())
        self._waiting: deque[_Waiting] = deque()
        self._chosen: dict[int, Square] = {}
        self._placed_at_tv: set[int] = set()
        self._phones_were_placing = False
        self._cues_left_unspelt = 0
        self._last_view: View | None = None
        self._view: View | None = None
        self._named_for: object = None
        table.listeners.append(self.changed)
        self.changed()
        self.first_turn = self.turn  # names this sitting of the game

    @property
    def view(self) -> View:
        """The public one, with the names that screens show."""
        language = self._files.preferences.settings.language
        if self._view is None or language != self._naming.language:
            public = self.table.view()
            # To work the names out again after every move puts thirty phones over their budget.
            if (named_for := (public.seats, len(public.history), language)) != self._named_for:
                self._named_for, self._naming = named_for, self._new_naming(public)
            self._view = self._naming.view(public)
        return self._view

    def view_of(self, seat: int) -> View:
        own, public = self.table.view(seat), self.view
        return own._replace(
            seats=public.seats, history=public.history, cues=public.cues, cues_by=public.cues_by
        )

    @property
    def undoable(self) -> tuple[int, str] | None:
        return None if self._waiting else self.table.undoable()

    @property
    def reason_to_wait(self) -> Hold | None:
        """A dialog at the TV keeps nobody from moving, so it counts only if a computer is to."""
        holds = self.holds - {Hold.REFEREE, Hold.NEXT_ROUND}
        holds -= set() if self.view.computers_turn else {Hold.DIALOG}
        return next((hold for hold in Hold if hold in holds), None)

    @property
    def has_onlookers(self) -> bool:
        """Whether any player but the giver could see the TV. A kept seat's people still can."""
        view = self.view
        others = (seat for seat in view.in_play if seat != view.giver)
        return any(seat in self.kept_seats or not view.seats[seat].computer for seat in others)

    def on_phone(self, seat: int) -> bool:
        return seat not in self.sent_to_tv and self._has_phone(self.view.seats[seat])

    @property
    def placing(self) -> frozenset[int]:
        """The people's seats that may move now. At once, those at the TV wait for the phones."""
        view = self.view
        people = frozenset(seat for seat in view.acting if not view.seats[seat].computer)
        return frozenset(filter(self.on_phone, people)) or people

    @property
    def phones_are_placing(self) -> bool:
        return self.view.at_once and any(map(self.on_phone, self.placing))

    @property
    def giver_with_the_card(self) -> int | None:
        """The seat whose secret may be on the table's card, a phone for givers who have none."""
        view, giver = self.view, self.view.giver
        if view.phase in AFTER_THE_GUESSES or view.seats[giver].computer:
            return None
        return None if self.on_phone(giver) or giver in self.sent_to_tv else giver

    @property
    def pawns_on_tv(self) -> tuple[PlacedPawn, ...]:
        """The public pawns, and those of this turn that the room has watched being placed."""
        public = self.view.pawns
        watched = (
            self.table.view(seat).pawns[len(public) :] for seat in sorted(self._placed_at_tv)
        )
        return (*public, *(pawn for pawns in watched for pawn in pawns))

    def objection_to(
        self, cue: str | None, seat: int | None = None, *, overrule: bool = False
    ) -> Refusal | None:
        """Why this seat may not give this cue. The seat is the giver, unless one is named."""
        view, settings = self.table.view(), self._files.preferences.settings
        seat = view.giver if seat is None else seat
        if overrule:
            return objection_to(cue, view, seat, None, None)
        language = settings.language if settings.rules.referee else None
        return objection_to(cue, view, seat, language, self.computers.would_understand)

    def submit(
        self, move: Move, turn: int | None = None, reply: Reply = ignore, *, overrule: bool = False
    ) -> None:
        """A move that was meant for `turn` is refused if the game moves on first."""
        if isinstance(move, TURN_MOVES) and turn == self.turn and self.holds & STOP_PEOPLE:
            reply(Refusal(f"error.held_by_{self.reason_to_wait}"))
        else:
            self._queue(partial(self._play, move, overrule), turn, reply)

    def prepare(
        self, move: Pick | Cue, hand: int, reply: Reply = ignore, *, overrule: bool = False
    ) -> None:
        """A pick or a first cue for the hand with this number. Its round may have begun."""

        def play() -> None:
            view = self.table.view(move.seat)
            begun = move.seat == view.giver and hand == view.hand_number and not view.cues
            if not (begun or (view.ahead and view.ahead.number == hand)):
                raise Refusal(STALE)
            self._play(move, overrule)

        self._queue(play, None, reply)

    def submit_as_of_then(self, make: Callable[[], Move | None], reply: Reply = ignore) -> None:
        """A move that is made up only when its time comes, for the table as it is by then."""

        def play() -> None:
            if move := make():
                self.table.play(move)

        self._queue(play, None, reply)

    def choose(self, seat: int, square: Square | None) -> None:
        """Where this seat's pawn goes if the time runs out before it is confirmed."""
        self._chosen.pop(seat, None)
        if square:
            self._chosen[seat] = square

    def time_out(self, *seats: int, reply: Reply = ignore) -> None:
        turn = self.turn
        for seat in seats:
            square = self._chosen.get(seat)
            if square and self.table.allows(Guess(seat, square)):
                self.placed_by_the_clock.add(Guess(seat, square))
                self.submit(Guess(seat, square), turn, reply)
            else:
                self.submit(Timeout(seat), turn, reply)

    def undo(self, reply: Reply = ignore) -> None:
        self._queue(self.table.undo, self.turn, reply)

    def hold(self, reason: Hold) -> None:
        self.holds.add(reason)
        self.changed()

    def release(self, reason: Hold) -> None:
        if reason is Hold.SPELLING and reason in self.holds:
            self._cues_left_unspelt = len(self.view.cues)
        self.holds.discard(reason)
        self.changed()

    def follow_tv(self, tv: TvState) -> None:
        if tv != self.tv:
            self.tv = tv
            self.changed()

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._take_waiting()
        settings = self._files.preferences.settings
        self.computers.prepare(self.table.view(), settings)
        running = not (self.holds or self._waiting or self._files.saves.busy)
        late = self._count_turn(settings.rules.timer, seconds * running)
        round_is_due = self._count_to_next_round(seconds * running)
        if not running:
            return
        if late:
            for listener in self.timeout_listeners:
                listener(late)
            self.time_out(*late)
        if round_is_due:
            self.submit(Next(self.view.in_play[0]), self.turn)
        elif not late and (move := self.computers.update(self.table, seconds)):
            self.submit(move, self.turn)

    def close(self) -> None:
        """Makes the moves that still wait for the disk."""
        while self._waiting:
            self._take(self._waiting.popleft())
        self.table.listeners.remove(self.changed)
        self.computers.begin_turn(None)

    def names_changed(self) -> None:
        self._named_for = None
        self.changed()

    def changed(self) -> None:
        before, view = self._last_view, self.table.view()
        self._last_view = view
        self._view = None
        self.kept_seats = {
            number: seat
            for number, seat in self.kept_seats.items()
            if number in view.in_play and view.seats[number].computer
            if all(view.seat_of(one.id) is None for one in seat.people)
        }
        if before is None or before.turn_key != view.turn_key:
            self._begin_turn(view, new_round=before is None or before.round_id != view.round_id)
        self.holds.discard(Hold.SPELLING)
        needs_cue = view.phase in GUESS_PHASES and view.computers_turn and None in view.cues
        if needs_cue and self._cues_left_unspelt != len(view.cues):
            self.holds.add(Hold.SPELLING)
        for listener in tuple(self.listeners):
            listener()

    def _count_turn(self, allowed: int, seconds: float) -> list[int]:
        """The seats whose time is up. Those at the TV get their own after the phones."""
        placing, phones_are_placing = self.placing, self.phones_are_placing
        if self._phones_were_placing and not phones_are_placing:
            self.countdown = Countdown()
        self._phones_were_placing = phones_are_placing
        timed = placing and self.view.phase in (*GUESS_PHASES, Phase.SECOND_CUE)
        return sorted(placing) if self.countdown.count(allowed if timed else 0, seconds) else []

    def _count_to_next_round(self, seconds: float) -> bool:
        view = self.view
        if view.phase is not Phase.SCORED:
            return False
        people, waits = view.people, self.holds & {Hold.REVEAL, Hold.NEXT_ROUND}
        counts = not waits and people and all(self._has_phone(Seat.of(one)) for one in people)
        return self.next_round_count.count(NEXT_ROUND_SECONDS if counts else 0, seconds)

    def _queue(self, act: Callable[[], object], turn: int | None, reply: Reply) -> None:
        self._waiting.append(_Waiting(act, turn, reply))
        self._take_waiting()

    def _take_waiting(self) -> None:
        with self._files.saves.together():
            while self._waiting and not self._files.saves.busy:
                self._take(self._waiting.popleft())

    def _take(self, waiting: _Waiting) -> None:
        try:
            if waiting.turn not in (None, self.turn):
                raise Refusal(STALE)
            waiting.act()
        except Refusal as refusal:
            if "name" in refusal.values and isinstance(seat := refusal.values.get("seat"), int):
                refusal.values["name"] = self.view.seats[seat].name
            waiting.reply(refusal)
        else:
            waiting.reply(None)

    def _play(self, move: Move, overrule: bool) -> None:
        view = self.view
        by_person = move.seat in view.in_play and not view.seats[move.seat].computer
        # Out of turn, the table's own refusal comes first.
        if isinstance(move, Cue) and by_person and self.table.allows(Cue(move.seat, "any")):
            if objection := self.objection_to(move.text, move.seat, overrule=overrule):
                raise objection
        elif isinstance(move, Guess) and by_person and view.at_once and move.seat in view.acting:
            if move.seat not in self.placing:
                raise Refusal("error.phones_first")
            self._placed_at_tv.discard(move.seat)
            self._placed_at_tv.update(() if self.on_phone(move.seat) else [move.seat])
        self.table.play(move)

    def _begin_turn(self, view: View, *, new_round: bool) -> None:
        self.turn = next(self._turns)
        self.holds -= OF_ONE_TURN
        self.countdown, self.next_round_count = Countdown(), Countdown()
        self._chosen, self._placed_at_tv, self._phones_were_placing = {}, set(), False
        self.computers.begin_turn(view)
        if new_round:
            self._cues_left_unspelt = 0
            self.sent_to_tv.clear()
            self.placed_by_the_clock.clear()
        if view.phase is Phase.SCORED:
            self.holds.add(Hold.REVEAL)
        elif view.tie_round and view.phase is Phase.PICK and new_round:
            self.holds.add(Hold.TIE)
