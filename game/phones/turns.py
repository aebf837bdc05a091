"""Turns what a seated phone sends into moves at the table."""

from game.engine.cleaning import CUE_LIMIT, clean_text
from game.engine.errors import RuleError
from game.engine.moves import Do, Move
from game.engine.state import Phase
from game.engine.table import Table
from game.engine.views import View
from game.phones.net import tokens
from game.phones.protocol import Message, Refusal
from game.words.referee.judging import judge


class Stamp:
    """Names the present turn, and never repeats: not after an undo, a rematch or a restart.

    Unlike the table's revision it outlasts a renaming or a latecomer, so those spoil no move.
    """

    def __init__(self) -> None:
        self.text = ""
        self._epoch = tokens.new_epoch()
        self._count = 0
        self._turn: object = ()

    def follow(self, table: Table | None) -> bool:
        """Call after every change. True if a new turn has begun."""
        turn = table and (table, table.view().turn_key)
        if turn == self._turn:
            return False
        self._turn = turn
        self._count += 1
        self.text = f"{self._epoch}-{self._count}"
        return True


def play_turn(table: Table, seat: int, message: Message, referee_language: str | None) -> None:
    """Raises Refusal or RuleError. Without a `referee_language` the referee is off."""
    move = Move(seat, Do(message.type), message.square, message.text)
    # Out of turn, the table's own refusal comes first.
    if move.do is Do.CUE and table.allows(Move(seat, Do.CUE)):
        _check_cue(table.view(), message, referee_language)
    table.play(move)


def _check_cue(view: View, cue: Message, referee_language: str | None) -> None:
    if cue.text is None:
        if view.has_computer:
            raise Refusal("phone.problem.must_type")
        return
    text = clean_text(cue.text, CUE_LIMIT + 2)
    if not text:
        raise RuleError("no_text")
    if len(text) > CUE_LIMIT:
        raise RuleError("cue_too_long", limit=CUE_LIMIT)
    if referee_language and not cue.overrule:
        second = view.phase is Phase.SECOND_CUE
        if objection := judge(text, referee_language, second=second, earlier=view.used_cues):
            raise Refusal(f"referee.{objection.code}", quote=objection.quote, limit=CUE_LIMIT)
