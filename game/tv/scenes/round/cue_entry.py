"""The keyboard, set up for a cue."""

from collections.abc import Iterable
from functools import partial

from pygame import Rect

from game.colour.board import board_of
from game.engine.cleaning import CUE_LIMIT
from game.engine.errors import Refusal
from game.engine.moves import Cue, Spell
from game.engine.squares import Square
from game.engine.state import Phase
from game.session.holds import Hold
from game.session.running_game import RunningGame
from game.tv.context import Ui
from game.tv.input.intents import Composing, Intent, Signal, Typed
from game.tv.parts.own_language import own_translator
from game.tv.parts.side import square_name
from game.tv.scenes.overlays.keyboard import FIELD, KeyboardScene
from game.tv.ui.canvas import Action, ButtonCanvas
from game.words.referee.judging import judge, load_lists
from game.words.typing.draft import Draft
from game.words.typing.suggestions import Suggestion, WordList, completions
from game.words.typing.vocabulary import cue_words

SWATCH = Rect(FIELD.right + 24, 24, 244, FIELD.bottom - 24)


def starts_a_cue(intent: Intent) -> bool:
    """Whether it should open the keyboard, and be passed on to it."""
    if isinstance(intent, Typed | Composing):
        return bool(intent.text.strip())
    return intent is Signal.PASTE


class _LexiconKeyboard(KeyboardScene):
    """A keyboard in the giver's language. Its suggestions pass the referee, and know no secret."""

    tied_to_turn = True
    hold = Hold.DIALOG

    def __init__(
        self,
        ui: Ui,
        game: RunningGame,
        title_key: str,
        draft: Draft,
        *,
        second: bool,
        hint_key: str,
        on_next: Action | None = None,
    ) -> None:
        view, tables = game.view, ui.settings.language
        giver = view.seats[view.giver]
        t = own_translator(ui.t, giver.language)
        super().__init__(
            ui,
            t(title_key),
            draft,
            self.send,
            hint=t(hint_key),
            on_next=on_next,
            language=t.language,
            pawn=giver.pawn,
        )
        self.game, self.turn = game, game.turn
        self._judge = partial(
            judge,
            language=tables,
            givers_language=t.language,
            second=second,
            earlier=view.used_cues,
            any_length=view.rules.long_cues,
        )
        self._several_words = second or view.rules.long_cues
        self._words: list[WordList] = []
        for language in {t.language, tables}:
            ui.worker.run(partial(load_lists, language))
        ui.worker.run(partial(cue_words, t.language, tables), self._words.extend)

    def send(self, text: str) -> None:
        self.game.submit(Spell(self.game.view.giver, text), self.turn, self.ui.report)

    def candidates(self, typed: str) -> Iterable[Suggestion]:
        finders = [words.starting for words in self._words]
        return completions(typed, finders, every_word=self._several_words)

    def may_suggest(self, text: str) -> bool:
        return self._judge(text) is None


class CueKeyboard(_LexiconKeyboard):
    """Somebody alone with computers sees their `colour` here, until a person sits down."""

    def __init__(
        self, ui: Ui, game: RunningGame, draft: Draft, colour: Square | None = None
    ) -> None:
        second = game.view.phase is Phase.SECOND_CUE
        length = "long" if game.view.rules.long_cues else "type"
        title_key = f"keyboard.{length}_{'second' if second else 'first'}"
        super().__init__(ui, game, title_key, draft, second=second, hint_key="limits.summary")
        self._colour = colour

    def draw_surround(self, canvas: ButtonCanvas) -> None:
        if self._colour is None or self.game.has_onlookers:
            super().draw_surround(canvas)
            return
        canvas.text(self.title, Rect(FIELD.left, 24, FIELD.width, 100), 52, bold=True)
        canvas.panel(SWATCH, board_of(self.game.view).colours[self._colour])
        name = Rect(32, FIELD.top, FIELD.left - 56, FIELD.height)
        canvas.text(square_name(self._colour), name, 64, bold=True)

    def objection(self, text: str) -> Refusal | None:
        return self.game.objection_to(text)

    def send(self, text: str) -> None:
        cue = Cue(self.game.view.giver, text)
        self.game.submit(cue, self.turn, self.ui.report, overrule=True)


class WriteDownKeyboard(_LexiconKeyboard):
    """Writes down a cue that was only said aloud: the first such, unless told `second`."""

    next_label = "keyboard.next_cue"

    def __init__(self, ui: Ui, game: RunningGame, *, second: bool = False) -> None:
        cues = game.view.cues
        second = second or cues.index(None) > 0
        another = not second and cues.count(None) > 1
        title_key = "keyboard.spell_second" if second else "keyboard.spell_first"
        super().__init__(
            ui,
            game,
            title_key,
            Draft("", CUE_LIMIT),
            second=second,
            hint_key="keyboard.write_down_hint",
            on_next=self._ask_for_the_second if another else None,
        )

    def _ask_for_the_second(self) -> None:
        self.ui.stack.push(WriteDownKeyboard(self.ui, self.game, second=True))


class SpellingKeyboard(_LexiconKeyboard):
    """A computer has come to the table after a cue was only said aloud."""

    def __init__(self, ui: Ui, game: RunningGame) -> None:
        second = game.view.cues.index(None) > 0
        title_key, draft = f"keyboard.spell_{'second' if second else 'first'}", Draft("", CUE_LIMIT)
        super().__init__(ui, game, title_key, draft, second=second, hint_key="keyboard.spell_hint")

    def update(self) -> None:
        if Hold.SPELLING not in self.game.holds:
            self.close()

    def back(self) -> None:
        self.close()
        self.game.release(Hold.SPELLING)
