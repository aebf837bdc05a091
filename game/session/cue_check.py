"""Whether a person's cue may be played."""

from collections.abc import Callable

from game.engine.cleaning import CUE_LIMIT, clean_text
from game.engine.errors import Refusal
from game.engine.views import Task, View
from game.words.referee.judging import judge


def objection_to(
    cue: str | None,
    view: View,
    seat: int,
    referee_language: str | None,
    computers_understand: Callable[[str, View, int], bool] | None,
) -> Refusal | None:
    """If the last two are None, it checks only what the table cannot overrule."""
    if cue is None:
        return Refusal("error.must_type") if view.has_computer else None
    text = clean_text(cue, CUE_LIMIT + 2)
    if not text:
        return Refusal("error.no_text")
    if len(text) > CUE_LIMIT:
        return Refusal("error.cue_too_long", limit=CUE_LIMIT)
    if referee_language and (objection := _referees_objection(text, view, seat, referee_language)):
        return objection
    asks_computers = computers_understand if _a_computer_guesses(view, seat) else None
    if asks_computers and not asks_computers(text, view, seat):
        return Refusal("referee.unknown_to_computer", quote=text)
    return None


def _a_computer_guesses(view: View, giver: int) -> bool:
    guessers = view.guessers if giver == view.giver else view.in_play
    return any(view.seats[seat].computer for seat in guessers)


def _referees_objection(text: str, view: View, seat: int, language: str) -> Refusal | None:
    found = judge(
        text,
        language,
        second=view.tasks[seat] is Task.SECOND_CUE,
        earlier=view.used_cues,
        any_length=view.rules.long_cues,
        givers_language=view.seats[seat].language,
    )
    return Refusal(f"referee.{found.code}", quote=found.quote, limit=CUE_LIMIT) if found else None
