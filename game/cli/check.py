"""`hues check`: the referee's verdict on each cue."""

from collections.abc import Sequence

from game.cli.console import say, say_json
from game.words.i18n.locale import translate
from game.words.i18n.notices import one_line
from game.words.referee.judging import judge


def check(cues: Sequence[str], language: str, *, second: bool, as_json: bool) -> int:
    status = 0
    for cue in cues:
        objection = judge(cue, language, second=second)
        reason = objection.sentence(language) if objection else None
        if objection:
            status = 1
        if as_json:
            say_json({"cue": cue, "ok": objection is None, "reason": reason})
        else:
            say(one_line(f"{cue}: {reason or translate(language, 'cli.check.allowed')}"))
    return status
