"""A seat's secret as its phone shows it: the hand of this round's giver, or one that waits."""

from game.engine.moves import Cue, Pick, Skip
from game.engine.state import BEFORE_THE_GUESSES, Hand
from game.engine.views import Task, View
from game.phones.messages.base import Text
from game.phones.messages.play import CueForm, Idea, Secret
from game.phones.scoreboard import theme_of


def hand_in(view: View) -> Hand | None:
    """The hand that the view's own seat holds, if it holds one."""
    if view.task in (Task.PICK, Task.FIRST_CUE, Task.SECOND_CUE, Task.WATCH):
        return Hand(view.hand_number or 0, view.card, view.theme, view.target)
    return view.ahead


def pick_id(view: View) -> str | None:
    """Names the pick that the view's own seat may make, if there is one."""
    hand = hand_in(view)
    return _name(hand) if hand and (view.ahead or Pick.do in view.may) else None


def cue_form_id(view: View) -> str | None:
    """Names the cue that the view's own seat may write. It is the same after a restart."""
    hand = hand_in(view)
    if not (hand and hand.target and (view.ahead or Cue.do in view.may)):
        return None
    return f"{_name(hand)} {'second' if view.task is Task.SECOND_CUE else 'first'} {hand.cue or ''}"


def secret_in(view: View, ideas: list[Idea]) -> Secret | None:
    """A seat's own guess comes first, so its waiting hand is put away while that is due."""
    hand = hand_in(view)
    if hand is None or view.task in (Task.GUESS, Task.OVER):
        return None
    ahead, board_is_empty = view.ahead is not None, view.phase in BEFORE_THE_GUESSES
    return Secret(
        id=f"hand {hand.number}" + ("" if ahead or board_is_empty else f" {view.phase}"),
        ahead=hand.number if ahead else None,
        card=list(hand.card) if hand.card else None,
        target=hand.target,
        theme=theme_of(hand.theme),
        cover=_cover(hand, ahead=ahead),
        peek=Text.of(_peek_key(hand) if ahead else "phone.card.peek"),
        headline=_headline_ahead(hand, view) if ahead else None,
        in_front=(board_is_empty and hand.cue is None) or (bool(ideas) and not ahead),
        on_board=not (ahead or board_is_empty or ideas),
        pick_id=pick_id(view),
        cue_form=_cue_form(view, ideas),
    )


def _name(hand: Hand) -> str:
    return f"hand {hand.number} {hand.target.name if hand.target else 'unpicked'}"


def _cover(hand: Hand, *, ahead: bool) -> Text:
    if ahead:
        return Text.of("phone.ahead.cover")
    if hand.target:
        return Text.of("phone.card.show_colour")
    return Text.of("phone.card.show" if hand.card else "phone.card.show_board")


def _peek_key(hand: Hand) -> str:
    return "phone.ahead.peek_ready" if hand.cue else "phone.ahead.peek"


def _headline_ahead(hand: Hand, view: View) -> Text:
    if hand.cue:
        return Text.of("phone.ahead.ready", cue=hand.cue)
    if hand.target is None:
        return Text.of("phone.ahead.pick")
    return Text.of("phone.ahead.long_cue" if view.rules.long_cues else "phone.ahead.cue")


def _cue_form(view: View, ideas: list[Idea]) -> CueForm | None:
    if (form_id := cue_form_id(view)) is None:
        return None
    return CueForm(
        id=form_id,
        may_say_aloud=not (view.ahead or view.has_computer),
        may_skip=Skip.do in view.may,
        ideas=ideas,
    )
