"""One running game: takes every move, keeps the history, and hands out views."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from game.engine.cleaning import CUE_LIMIT, NAME_LIMIT, clean_text, distinct_name
from game.engine.deck import Deck
from game.engine.errors import RuleError
from game.engine.moves import PAWNS, Do, Move, Player, Setup
from game.engine.play import apply, start
from game.engine.state import Phase, State
from game.engine.views import View, view_of

_UNDOABLE = (Do.PICK, Do.CUE, Do.GUESS, Do.TIMEOUT)
_KEPT_THROUGH_UNDO = (Do.RENAME, Do.COLOUR_HELP, Do.SPELL)


def free_pawns(players: Iterable[Player]) -> list[str]:
    taken = {player.pawn for player in players}
    return [pawn for pawn in PAWNS if pawn not in taken]


def spare_pawns(everyone: Iterable[Player], playing: Iterable[Player]) -> list[str]:
    """For a newcomer. A pawn that somebody left behind stays in the recap, so it goes last."""
    return free_pawns(everyone) or free_pawns(playing)


def _own_name(name: str, seat: int, others: list[Player]) -> str:
    cleaned = clean_text(name, NAME_LIMIT) or f"#{seat + 1}"
    return distinct_name(cleaned, (other.name for other in others))


def _told_apart(player: Player, seat: int, others: list[Player], spare: list[str]) -> Player:
    """`player` with a name and a pawn that none of `others` has."""
    keeps_pawn = player.pawn in free_pawns(others) or not spare
    pawn = player.pawn if keeps_pawn else spare[0]
    return replace(player, name=_own_name(player.name, seat, others), pawn=pawn)


def _tidy_setup(setup: Setup) -> Setup:
    seated: list[Player] = []
    for seat, player in enumerate(setup.players):
        seated.append(_told_apart(player, seat, seated, free_pawns([*seated, *setup.players])))
    return replace(setup, players=tuple(seated))


def _tidy_move(move: Move, state: State) -> Move:
    if move.text is None and move.player is None:
        return move
    others = [state.players[seat] for seat in state.in_play if seat != move.seat]
    if move.player is not None:
        spare = spare_pawns(state.players, others)
        return replace(move, player=_told_apart(move.player, move.seat, others, spare))
    if move.do is Do.RENAME:
        return replace(move, text=_own_name(move.text or "", move.seat, others))
    return replace(move, text=clean_text(move.text or "", CUE_LIMIT) or None)


class Table:
    """Use from one thread only. Listeners are called after every move and undo."""

    def __init__(self, setup: Setup) -> None:
        first = start(setup)
        self.setup = replace(_tidy_setup(setup), deck=first.deck)
        self.listeners: list[Callable[[], None]] = []
        self.revision = 0  # grows with every change, so it never repeats after an undo
        self._moves: list[Move] = []
        self._states = [start(self.setup)]
        self._public: View | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    def view(self, seat: int | None = None) -> View:
        if seat is not None:
            return view_of(self._states[-1], seat)
        self._public = self._public or view_of(self._states[-1])
        return self._public

    def play(self, move: Move, revision: int | None = None) -> None:
        """Make a move, or raise RuleError. One made against an old `revision` is refused."""
        if revision is not None and revision != self.revision:
            raise RuleError("stale")
        self._push(_tidy_move(move, self._states[-1]))
        self._changed()

    def allows(self, move: Move) -> bool:
        try:
            apply(self._states[-1], move)
        except RuleError:
            return False
        return True

    def undoable(self) -> Move | None:
        """The move that `undo` would take back, without its square, which may be the secret."""
        index = self._undo_index()
        return None if index is None else Move(self._moves[index].seat, self._moves[index].do)

    def undo(self) -> None:
        index = self._undo_index()
        if index is None:
            raise RuleError("nothing_to_undo")
        kept = [move for move in self._moves[index:] if move.do in _KEPT_THROUGH_UNDO]
        del self._moves[index:], self._states[index + 1 :]
        for move in kept:
            with suppress(RuleError):  # a spelling goes with the cue that was taken back
                self._push(move)
        self._changed()

    def unseen_deck(self) -> Deck:
        """The deck with the drawn cards moved to the bottom, for a rematch."""
        state = self._states[-1]
        drawn = 0 if state.free_pick else state.cards_drawn % len(state.deck)
        return state.deck[drawn:] + state.deck[:drawn]

    def _undo_index(self) -> int | None:
        for index in reversed(range(len(self._moves))):
            move, after = self._moves[index], self._states[index + 1]
            if move.do in _KEPT_THROUGH_UNDO:
                continue
            if move.do not in _UNDOABLE or after.phase is Phase.SCORED:
                return None
            if after.players[move.seat].computer is None:
                return index
        return None

    def _push(self, move: Move) -> None:
        self._states.append(apply(self._states[-1], move))
        self._moves.append(move)

    def _changed(self) -> None:
        self.revision += 1
        self._public = None
        for listener in tuple(self.listeners):  # a listener may remove itself
            listener()
