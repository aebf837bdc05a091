"""Whether a person's cue may be played."""

from game.engine.cleaning import CUE_LIMIT, clean_text
from game.engine.state import Phase
from game.engine.views import View
from game.session.refusal import Refusal


def objection_to(cue: str | None, view: View, referee_language: str | None) -> Refusal | None:
    """Without a `referee_language`, only what the table cannot overrule is checked."""
    if cue is None:
        return Refusal("error.must_type") if view.has_computer else None
    text = clean_text(cue, CUE_LIMIT + 2)
    if not text:
        return Refusal("error.no_text")
    if len(text) > CUE_LIMIT:
        return Refusal("error.cue_too_long", limit=CUE_LIMIT)
    if referee_language is None:
        return None
    from game.words.referee.judging import judge  # not needed for the first frame

    second = view.phase is Phase.SECOND_CUE
    found = judge(
        text,
        referee_language,
        second=second,
        earlier=view.used_cues,
        any_length=view.rules.long_cues,
    )
    return Refusal(f"referee.{found.code}", quote=found.quote, limit=CUE_LIMIT) if found else None
