"""One running game: takes every move, keeps them all, and hands out views."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from game.engine.deck import Deck
from game.engine.errors import RuleError
from game.engine.moves import (
    ColourHelp,
    Cue,
    Double,
    Guess,
    LastLap,
    Move,
    Pick,
    Rename,
    Spell,
    Timeout,
)
from game.engine.play import apply, start
from game.engine.setup import Setup
from game.engine.state import AFTER_THE_GUESSES
from game.engine.tidying import tidy_move, tidy_setup
from game.engine.views import View, own_view, public_view

_UNDOABLE = (Pick, Cue, Guess, Double, Timeout)
_KEPT_THROUGH_UNDO = (Rename, ColourHelp, Spell, LastLap)


class _Played(NamedTuple):
    move: Move
    round_id: int  # of the round that it was made in
    by_computer: bool
    ahead_for: int | None  # the number of the hand, for a pick or a cue that was made ahead


class Table:
    """Use from one thread only. Listeners are called after every move and undo."""

    def __init__(self, setup: Setup) -> None:
        first = start(setup)
        themes = first.themes if setup.rules.themes else ()
        self.setup = tidy_setup(setup)._replace(deck=first.deck, themes=themes)
        self.listeners: list[Callable[[], None]] = []
        self._played: list[_Played] = []
        self._state = start(self.setup)
        self._began = self._round_began = 0, self._state  # a number of moves, and the state then
        self._views: dict[int | None, View] = {}  # of the present state

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(played.move for played in self._played)

    @property
    def waiting_hands(self) -> dict[int, int]:
        """The number of each seat's hand for a round to come, which is no secret."""
        hands = self._state.hands.items()
        return {seat: hand.number for seat, hand in hands if self._state.prepares(seat)}

    def view(self, seat: int | None = None) -> View:
        if seat not in self._views:
            self._views[seat] = (
                public_view(self._state)
                if seat is None
                else own_view(self.view(), self._state, seat)
            )
        return self._views[seat]

    def play(self, move: Move) -> None:
        """Make a move, or raise RuleError."""
        self._push(tidy_move(move, self._state))
        self._changed()

    def allows(self, move: Move) -> bool:
        try:
            apply(self._state, move)
        except RuleError:
            return False
        return True

    def could_know_the_colour(self, person_id: str) -> bool:
        """Whether this person has held the hand of a round that is under way."""
        hand = self._state.hands.get(self._state.giver)
        if hand is None or self._state.phase in AFTER_THE_GUESSES:
            return False
        return person_id in hand.seen_by and bool(hand.card or hand.target)

    def undoable(self) -> tuple[int, str] | None:
        """The seat and kind of the move that `undo` would take back. Its square may be secret."""
        taken_back = self._to_take_back()
        move = self._played[taken_back[0]].move if taken_back else None
        return (move.seat, move.do) if move else None

    def undo(self) -> None:
        """Plays the game again without that move, and without computers' moves since."""
        if not (taken_back := self._to_take_back()):
            raise RuleError("nothing_to_undo")
        # Only a move that was made ahead lies before the start of this round.
        since, state = self._round_began if taken_back[0] >= self._round_began[0] else self._began
        played = enumerate(self._played[since:], since)
        kept = [one.move for at, one in played if at not in taken_back]
        self._played, self._state = self._played[:since], state
        for move in kept:
            with suppress(RuleError):  # a spelling goes with the cue that was taken back
                self._push(move)
        self._changed()

    def unseen_deck(self) -> Deck:
        """The deck with the drawn cards moved to the bottom, for a rematch."""
        deck = self._state.deck
        drawn = self._state.cards_drawn % len(deck)
        return deck[drawn:] + deck[:drawn]

    def _to_take_back(self) -> list[int]:
        """The places of a person's last move in this round, and of what depends on it."""
        state = self._state
        if state.phase in AFTER_THE_GUESSES:
            return []
        since: list[int] = []
        for at in reversed(range(len(self._played))):
            move, round_id, by_computer, ahead_for = self._played[at]
            if round_id != state.round.id:
                break
            if ahead_for is not None or isinstance(move, _KEPT_THROUGH_UNDO):
                continue
            # A puzzle's cues are fixed, so to take one back would let a pawn profit from it.
            if not isinstance(move, _UNDOABLE) or (self.setup.daily and isinstance(move, Cue)):
                return []
            since.insert(0, at)
            if not by_computer:
                return since
        prepared = self._prepared_for_this_round()
        return prepared + since if prepared else []

    def _prepared_for_this_round(self) -> list[int]:
        """The giver's cues made ahead, or with no such cue standing, the picks too."""
        state = self._state
        if state.seats[state.giver].computer:
            return []
        hand = state.hands[state.giver].number
        own = {at: one.move for at, one in enumerate(self._played) if one.ahead_for == hand}
        cue_stands = own and isinstance(own[max(own)], Cue)
        return [at for at, move in own.items() if isinstance(move, Cue) or not cue_stands]

    def _push(self, move: Move) -> None:
        before, self._state = self._state, apply(self._state, move)
        ahead = isinstance(move, Pick | Cue) and before.prepares(move.seat)
        hand = before.hands[move.seat].number if ahead else None
        by_computer = self._state.seats[move.seat].computer is not None
        self._played.append(_Played(move, before.round.id, by_computer, hand))
        if self._state.round.id != before.round.id:
            self._round_began = len(self._played), self._state

    def _changed(self) -> None:
        self._views = {}
        for listener in tuple(self.listeners):  # a listener may remove itself
            listener()
