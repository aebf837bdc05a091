"""The keyboard, set up for a cue."""

from collections.abc import Hashable, Iterable
from functools import partial
from math import ceil

from pygame import Rect

from game.colour.board import board_of
from game.engine.cleaning import CUE_LIMIT
from game.engine.moves import Cue, Spell
from game.engine.squares import Square
from game.engine.state import Phase
from game.session.holds import Hold
from game.session.refusal import Refusal
from game.session.session import Session
from game.tv.context import Ui
from game.tv.input.intents import Composing, Intent, Signal, Typed
from game.tv.parts.side import square_name
from game.tv.scenes.overlays.keyboard import FIELD, KeyboardScene
from game.tv.scenes.round.in_game import has_onlookers
from game.tv.ui.form import Action, ButtonCanvas
from game.words.referee.judging import judge, load_lists
from game.words.typing.draft import Draft
from game.words.typing.suggestions import Suggestion, WordList, completions
from game.words.typing.vocabulary import cue_words

HIDE_AFTER_SECONDS, _WARNING_SECONDS = 20, 5
SWATCH = Rect(FIELD.right + 24, 24, 244, FIELD.bottom - 24)


def starts_a_cue(intent: Intent) -> bool:
    """Whether it should open the keyboard, and be passed on to it."""
    if isinstance(intent, Typed | Composing):
        return bool(intent.text.strip())
    return intent is Signal.PASTE


class _LexiconKeyboard(KeyboardScene):
    """Suggests the lexicon's words that the referee would pass. Only the public view decides."""

    tied_to_turn = True
    hold = Hold.DIALOG

    def __init__(
        self,
        ui: Ui,
        session: Session,
        title: str,
        draft: Draft,
        *,
        second: bool,
        hint: str,
        on_next: Action | None = None,
    ) -> None:

        super().__init__(ui, title, draft, self.send, hint=hint, on_next=on_next)
        assert session.game is not None
        self.session, self.game, self.turn = session, session.game, session.game.turn
        view, language = session.game.view, ui.settings.language
        self._judge = partial(
            judge,
            language=language,
            second=second,
            earlier=view.used_cues,
            any_length=view.rules.long_cues,
        )
        self._several_words = second or view.rules.long_cues
        self._words: list[WordList] = []
        ui.worker.run(partial(load_lists, language))
        ui.worker.run(partial(cue_words, language), self._words.extend)

    def send(self, text: str) -> None:
        self.game.submit(Spell(self.game.view.giver, text), self.turn, self.ui.report)

    def candidates(self, typed: str) -> Iterable[Suggestion]:
        finders = [words.starting for words in self._words]
        return completions(typed, finders, every_word=self._several_words)

    def may_suggest(self, text: str) -> bool:
        return self._judge(text) is None


class CueKeyboard(_LexiconKeyboard):
    """Shows the giver's `secret` until it is covered or left alone.

    With only computers to see it, it stays until a person sits down.
    """

    def __init__(
        self,
        ui: Ui,
        session: Session,
        draft: Draft,
        secret: Square | None = None,
    ) -> None:
        assert session.game is not None
        second = session.game.view.phase is Phase.SECOND_CUE
        length = "long" if session.game.view.rules.long_cues else "type"
        title = ui.t(f"keyboard.{length}_{'second' if second else 'first'}")
        super().__init__(ui, session, title, draft, second=second, hint=ui.t("limits.summary"))
        self._secret, self._hides = secret, has_onlookers(session.game.view)

    @property
    def shows_secret(self) -> bool:
        return self._secret is not None

    def page_shown(self) -> Hashable:
        return self.shows_secret

    def picture_depends_on(self) -> Hashable:
        return self._hides_in

    def update(self) -> None:
        if self._hides_in == 0 or (not self._hides and has_onlookers(self.game.view)):
            self._secret = None

    def covered(self) -> None:
        super().covered()
        if self._hides:
            self._secret = None

    def draw_surround(self, form: ButtonCanvas) -> None:
        if self._secret is None:
            super().draw_surround(form)
            return
        seconds = self._hides_in
        title = self.title if seconds is None else self.t("keyboard.hides_in", count=seconds)
        form.text(title, Rect(FIELD.left, 24, FIELD.width, 100), 52, bold=True)
        form.panel(SWATCH, board_of(self.game.view).colours[self._secret])
        name = Rect(32, FIELD.top, FIELD.left - 56, FIELD.height)
        form.text(square_name(self._secret), name, 64, bold=True)

    def objection(self, text: str) -> Refusal | None:
        return self.game.objection_to(text)

    def send(self, text: str) -> None:
        cue = Cue(self.game.view.giver, text)
        self.game.submit(cue, self.turn, self.ui.report, overrule=True)

    @property
    def _hides_in(self) -> int | None:
        """Seconds, once they are few enough to warn of."""
        left = max(0, ceil(HIDE_AFTER_SECONDS - (self.ui.now - self.ui.last_input)))
        return left if self.shows_secret and self._hides and left <= _WARNING_SECONDS else None


class WriteDownKeyboard(_LexiconKeyboard):
    """For a cue that was only said aloud: the first such, unless told `second`."""

    next_label = "keyboard.next_cue"
    hint_key = "keyboard.write_down_hint"
    offers_next = True

    def __init__(self, ui: Ui, session: Session, *, second: bool = False) -> None:
        assert session.game is not None
        cues = session.game.view.cues
        second = second or cues.index(None) > 0
        another = self.offers_next and not second and cues.count(None) > 1
        title = ui.t("keyboard.spell_second" if second else "keyboard.spell_first")
        super().__init__(
            ui,
            session,
            title,
            Draft("", CUE_LIMIT),
            second=second,
            hint=ui.t(self.hint_key),
            on_next=self._ask_for_the_second if another else None,
        )

    def _ask_for_the_second(self) -> None:
        self.ui.stack.push(WriteDownKeyboard(self.ui, self.session, second=True))


class SpellingKeyboard(WriteDownKeyboard):
    """A computer has come to the table after a cue was only said aloud."""

    hint_key = "keyboard.spell_hint"
    offers_next = False  # the hold lasts, and so asks again

    def update(self) -> None:
        if Hold.SPELLING not in self.game.holds:
            self.close()

    def back(self) -> None:
        self.close()
        self.game.release(Hold.SPELLING)
