"""Typing a name or a cue, on the screen's keys or on real ones."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from pygame import Rect

from game.engine.cleaning import NAME_LIMIT
from game.engine.errors import Refusal
from game.tv.context import Ui
from game.tv.parts.people import LARGE
from game.tv.parts.screen_keys import BOTTOM_KEYS, GAP, ScreenKeys, draw_field, style_in_mood
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_ribbon
from game.tv.render.palette import CORAL, MUTED, Mood
from game.tv.render.sprites import Face
from game.tv.scene import Scene
from game.tv.scenes.overlays.overlay import draw_back_button
from game.tv.scenes.overlays.text_editor import TextEditor
from game.tv.ui.canvas import Action, ButtonCanvas
from game.words.i18n.locale import Translator
from game.words.spelling import unmarked
from game.words.typing.draft import Draft
from game.words.typing.suggestions import Suggestion, WordList, best, completions
from game.words.typing.vocabulary import name_words

FIELD = Rect(300, 134, 1320, 116)
LINE = Rect(102, 262, 1716, 94)  # for suggestions, or else a message
_CLEAR_BUTTON = Rect(FIELD.right - 108, FIELD.top + 12, 92, 86)
_SUGGESTION_SIZE, _NARROWEST_SUGGESTION = 44, 180
# Other suggestions take the place of a tapped one, and a double tap is not meant for them.
_DOUBLE_TAP_SECONDS = 0.4


class KeyboardScene(Scene):
    """With `on_next`, a key leads on to the next text to be typed.

    `language` is the typist's own, if they have one. `pawn` is the mascot beside the field.
    """

    family = "keyboard"
    capitals = False  # whether each word starts with one
    next_label = ""

    def __init__(
        self,
        ui: Ui,
        title: str,
        draft: Draft,
        on_done: Callable[[str], object],
        *,
        hint: str = "",
        on_next: Action | None = None,
        language: str = "",
        pawn: str = "",
    ) -> None:
        super().__init__(ui)
        self.language, self._pawn = language or ui.settings.language, pawn
        self.draft, self.title, self._hint = draft, title, hint
        self.editor = TextEditor(ui, draft, self.language)
        self._on_done, self._on_next = on_done, on_next
        self._keys = ScreenKeys(draft, self.editor.press, capitals=self.capitals)
        self._suggestion_taken_at = float("-inf")
        self._objected: tuple[str, Refusal] | None = None  # the text, and what is wrong with it

    @property
    def t(self) -> Translator:
        return Translator(self.language)

    def objection(self, text: str) -> Refusal | None:
        """The players can overrule it."""
        return None

    def candidates(self, typed: str) -> Iterable[Suggestion]:
        return ()

    def may_suggest(self, text: str) -> bool:
        return True

    @property
    def suggestions(self) -> list[Suggestion]:
        draft = self.draft
        if draft.after_caret:
            return []
        typed = "" if draft.selected else draft.shown
        found = (*self.editor.as_english(), *self.candidates(typed))
        return best(found, typed, lambda text: len(text) <= draft.limit and self.may_suggest(text))

    def covered(self) -> None:
        self.draft.commit()

    def build(self, canvas: ButtonCanvas) -> None:
        canvas.text_field, canvas.on_key = FIELD, self.editor.take
        self.draw_surround(canvas)
        draw_back_button(self, canvas)
        self.editor.caret_places = draw_field(canvas, FIELD, self.draft)
        if self.draft.shown:
            canvas.button("clear", _CLEAR_BUTTON, self.draft.clear, icon="close")
        self._draw_line(canvas)
        has_marks = self.editor.offers_telex or self.ui.vietnamese_keys_wanted
        self._keys.draw(canvas, self.t, None if has_marks else self._show_marks)
        self._draw_commands(canvas)

    def draw_surround(self, canvas: ButtonCanvas) -> None:
        draw_wallpaper(canvas)
        draw_ribbon(canvas, self.title, (FIELD.centerx, 70), 52, widest=FIELD.width)
        if self._pawn:
            face: Face = "delighted" if self.draft.text else "thinking"
            canvas.pawn(self._pawn, (FIELD.left - 84, FIELD.centery - 4), LARGE, face=face)

    @property
    def page(self) -> Hashable:
        return self.ui.vietnamese_keys_wanted  # the other keys move to make room

    def _show_marks(self) -> None:
        self.ui.vietnamese_keys_wanted = True

    def _draw_line(self, canvas: ButtonCanvas) -> None:
        if self._objected and self._objected[0] == self.draft.text:
            self._draw_objection(canvas, self._objected[1])
        elif self.draft.overflowed:
            canvas.text(self.t("keyboard.limit", count=self.draft.limit), LINE, 36, CORAL)
        elif suggestions := self.suggestions:
            self._draw_suggestions(canvas, suggestions)
        else:
            canvas.paragraph(self._hint, LINE, 36, MUTED)

    def _draw_objection(self, canvas: ButtonCanvas, objection: Refusal) -> None:
        unknown = objection.key == "referee.unknown_to_computer"
        icon, label = ("robot", "keyboard.use_anyway") if unknown else ("whistle", "keyboard.allow")
        colour = CORAL if canvas.mood is Mood.STAGE else MUTED
        canvas.icon(icon, (LINE.left + 40, LINE.centery), 64, colour)
        sentence = self.t(objection.key, **objection.values)
        canvas.paragraph(sentence, Rect(196, LINE.top, 1110, LINE.height), 36, colour, "left")
        rect = Rect(LINE.right - 490, LINE.top, 490, LINE.height)
        canvas.button("allow", rect, self._finish, self.t(label), "check", size=36)

    def _draw_suggestions(self, canvas: ButtonCanvas, suggestions: list[Suggestion]) -> None:
        left = LINE.left
        for index, (word, text) in enumerate(suggestions):
            width = max(_NARROWEST_SUGGESTION, canvas.measure(word, _SUGGESTION_SIZE, True) + 48)
            if left + width > LINE.right:
                break
            rect, take = Rect(left, LINE.top, width, LINE.height), partial(self._take, text)
            canvas.button(
                f"suggestion:{index}", rect, take, word, style=style_in_mood(canvas, "pink")
            )
            left += width + GAP

    def _draw_commands(self, canvas: ButtonCanvas) -> None:
        def below(left: int, right: int) -> Rect:
            return Rect(left, BOTTOM_KEYS, right - left - GAP, 112)

        left, right = LINE.left, 1038 if self._on_next else 1398
        if self.editor.offers_telex:
            switch, on = self.editor.switch_telex, self.editor.telex_on
            canvas.button("telex", below(left, 330), switch, "Telex", style="card", chosen=on)
            left = 330
        space = self.t("keyboard.space")
        canvas.button("key: ", below(left, right - 216), partial(self._keys.press, " "), space)
        canvas.button(
            "erase", below(right - 216, right), self._erase, icon="backspace", style="card"
        )
        has_text, may_go_on = bool(self.draft.text), self._on_next is not None
        if self._on_next:
            label, rect = self.t(self.next_label), below(right, 1506)
            canvas.button("next", rect, self._next, label, "right", style="sky", enabled=has_text)
            right = 1506
        rect, style = below(right, LINE.right + GAP), style_in_mood(canvas, "main")
        done = partial(canvas.button, style=style, default=True)
        done("done", rect, self._submit, self.t("done"), "check", enabled=has_text or may_go_on)
        if "next" in canvas.buttons and not self.draft.selected:
            canvas.default = "next"

    def _erase(self) -> None:
        self.draft.commit()
        self.draft.erase()

    def _take(self, text: str) -> None:
        if self.ui.now - self._suggestion_taken_at >= _DOUBLE_TAP_SECONDS:
            self._suggestion_taken_at = self.ui.now
            self.draft.replace(f"{text} ")

    def _submit(self) -> None:
        if objection := self.objection(self.draft.text):
            self._objected = (self.draft.text, objection)
            self.ui.speaker.play("refuse")
        else:
            self._finish()

    def _finish(self) -> None:
        self.close()
        if self.draft.text:
            self._on_done(self.draft.text)

    def _next(self) -> None:
        self._finish()
        if self._on_next:
            self._on_next()


class NameKeyboard(KeyboardScene):
    """`on_next` is called after `on_done` if "Next name" was pressed, to ask for that one."""

    capitals = True
    next_label = "keyboard.next_name"

    def __init__(
        self,
        ui: Ui,
        current: str,
        on_done: Callable[[str], object],
        *,
        pawn: str = "",
        title: str = "",
        regulars: Sequence[str] = (),
        on_next: Action | None = None,
    ) -> None:
        draft, title = Draft(current, NAME_LIMIT, selected=True), title or ui.t("keyboard.name")
        super().__init__(ui, title, draft, on_done, on_next=on_next, pawn=pawn)
        self._regulars = regulars
        ui.vietnamese_keys_wanted |= unmarked(current) != current
        self._names: dict[str, WordList] = {}
        ui.worker.run(name_words, self._names.update)

    def candidates(self, typed: str) -> Iterable[Suggestion]:
        regulars = WordList(self._regulars).starting(typed) if typed else self._regulars
        # Another language's names only get their marks, so that they stay out of the way.
        finders = [
            names.starting if language == self.t.language else names.spelt_like
            for language, names in self._names.items()
        ]
        return *(Suggestion(name, name) for name in regulars), *completions(typed, finders)
