"""This round's typed cues as the table needs them: in two languages, and with a picture."""

from typing import NamedTuple

from game.engine.views import View
from game.words.lexicon.counterparts import counterpart, counterparts_language, picture_of
from game.words.lexicon.entries import lexicon_languages


class ShownCue(NamedTuple):
    text: str
    beneath: str = ""  # the same in the other language at the table
    picture: str = ""  # a character of the emoji font


def load_counterparts(view: View, table_language: str) -> None:
    """Call it on a worker: reading the word lists would hold up the first cue for 0.5 s."""
    own = {one.language for one in view.people} - {"", table_language}
    if own or view.has_helping_hand:
        for language in lexicon_languages():
            picture_of("?", language)


def shown_cues(view: View, table_language: str, reader: str = "") -> list[ShownCue]:
    """The `reader`'s language comes first. With none, each cue leads as it was given."""
    spoken = [reader, table_language, *(one.language for one in view.people)]
    cues = []
    for cue, giver in zip(view.cues, view.cues_by, strict=True):
        if not cue:
            continue
        language = giver.language or table_language
        other = next((one for one in spoken if one and one != language), None)
        translated = (other and counterpart(cue, language, other)) or ""
        for_reader = other and translated and counterparts_language(cue, language, other) == reader
        lines = (translated, cue) if for_reader else (cue, translated)
        cues.append(ShownCue(*lines, (view.has_helping_hand and picture_of(cue, language)) or ""))
    return cues
