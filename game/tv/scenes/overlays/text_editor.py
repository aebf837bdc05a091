"""Applies keys, pasting and input methods to a draft."""

from collections.abc import Iterator
from contextlib import suppress

import pygame

from game.engine.cleaning import clean_text
from game.tv.context import Ui
from game.tv.input.intents import Arrow, Composing, FieldTap, Intent, Signal, Typed
from game.words.typing.draft import Draft
from game.words.typing.suggestions import Suggestion
from game.words.typing.telex import TELEX_LANGUAGE, Telex
from game.words.typing.vocabulary import informed_telex


class TextEditor:
    def __init__(self, ui: Ui, draft: Draft, language: str) -> None:
        self.offers_telex = language == TELEX_LANGUAGE
        self.caret_places: list[float] = [0]  # across the stage, as last drawn
        self._ui, self._draft = ui, draft
        self._telex = Telex()
        self._real_keyboard = False  # a remote has only arrows, and needs them to reach the keys
        self._input_method = False  # one is at work, and makes the marks itself
        if self.offers_telex:
            ui.worker.run(informed_telex, self._use_telex)

    @property
    def telex_on(self) -> bool:
        return self.offers_telex and self._ui.settings.typing.telex

    def switch_telex(self) -> None:
        self._ui.change("typing.telex", not self.telex_on)

    def as_english(self) -> Iterator[Suggestion]:
        """The English word that Telex took for a Vietnamese one, if it did."""
        text = self._draft.without_telex
        if self._telex.is_english(word := text.rpartition(" ")[2]):
            yield Suggestion(word, text)

    def press(self, key: str) -> None:
        self._draft.commit()
        if self.telex_on:
            self._draft.press(key, self._telex)
        else:
            self._draft.add(key)

    def take(self, intent: Intent) -> bool:
        """Returns whether it was for the text."""
        draft = self._draft
        match intent:
            case Typed(text):
                self._type(text)
            case Composing(text):
                draft.compose(text)
                self._input_method |= bool(text)
                return bool(text)
            case Arrow(right=right, down=0) if self._real_keyboard:
                if not draft.composing:
                    draft.move_caret(right)
            case Signal.HOME | Signal.END:
                draft.place_caret(0 if intent is Signal.HOME else len(draft.shown))
                self._real_keyboard = True
            case FieldTap(x):
                gaps = [abs(place - x) for place in self.caret_places]
                draft.place_caret(gaps.index(min(gaps)))
            case Signal.ERASE:
                draft.erase()
            case Signal.DELETE:
                draft.delete()
            case Signal.PASTE:
                self._real_keyboard = True
                with suppress(pygame.error, UnicodeError):
                    draft.add(clean_text(pygame.scrap.get_text(), draft.limit + 1, typing=True))
            case _:
                return False
        return True

    def _type(self, text: str) -> None:
        self._real_keyboard = True
        self._input_method |= not text.isascii()
        if self.telex_on and len(text) == 1 and not self._input_method:
            self._draft.press(text, self._telex)
        else:
            self._draft.add(text)

    def _use_telex(self, telex: Telex) -> None:
        self._telex = telex
