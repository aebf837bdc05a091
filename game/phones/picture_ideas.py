"""Pictures for a child to give as a cue. They are as secret as the colour that they describe."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.squares import Square
from game.engine.views import View
from game.phones.hands import cue_form_id, hand_in
from game.phones.messages.play import Idea
from game.session.cue_ideas import ideas_for
from game.system.worker import Worker
from game.words.lexicon.counterparts import picture_of


class _Occasion(NamedTuple):
    """What a seat's ideas are for."""

    form_id: str
    board: str
    theme: str
    language: str


class PictureIdeas:
    """Thinks off the main thread, and calls `wake` from there when there is work for `deliver`."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._worker, self._wake = Worker(), wake
        self._by_seat: dict[int, tuple[_Occasion, list[Idea]]] = {}

    def deliver(self) -> bool:
        """True if some ideas have arrived."""
        return self._worker.deliver()

    def for_cue(self, view: View, language: str) -> list[Idea]:
        """Ideas for the cue that the view's own seat may give now, once they are thought of."""
        seat, hand, form_id = view.seat, hand_in(view), cue_form_id(view)
        if seat is None or hand is None or hand.target is None or form_id is None:
            return []
        occasion = _Occasion(form_id, view.rules.board, hand.theme, language)
        known_for, ideas = self._by_seat.get(seat, (None, []))
        if known_for == occasion and not any(idea.text in view.used_cues for idea in ideas):
            return ideas
        self._by_seat[seat] = occasion, []
        think = partial(_think, hand.target, view, language)
        self._worker.run(think, partial(self._keep, seat, occasion), topic=seat)
        self._worker.run(self._wake)
        return []

    def _keep(self, seat: int, occasion: _Occasion, ideas: list[Idea]) -> None:
        if self._by_seat[seat][0] == occasion:
            self._by_seat[seat] = occasion, ideas


def _think(target: Square, view: View, language: str) -> list[Idea]:
    return [
        Idea(text=text, picture=picture_of(text, language) or "")
        for text in ideas_for(target, view, language, pictures=True)
    ]
