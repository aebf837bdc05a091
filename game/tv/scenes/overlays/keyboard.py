"""Typing a name or a cue, on the screen's keys or on real ones."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame
from pygame import Rect

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.tv.context import Ui
from game.tv.input.intents import Composing, Intent, Signal, Typed
from game.tv.render.layout import around, row
from game.tv.render.palette import CORAL, INK, MUTED, SKY, WHITE
from game.tv.scenes.overlays.overlay import Overlay
from game.tv.ui.form import Form
from game.words.typing.draft import Draft

FIELD = Rect(200, 126, 1520, 116)
_KEYS_TOP, _KEY_HEIGHT, _KEY_WIDTH, _GAP = 364, 104, 132, 12


class KeyboardScene(Overlay):
    """The table can allow a text that `objection` finds fault with."""

    text_field = FIELD

    def __init__(
        self,
        ui: Ui,
        title: str,
        draft: Draft,
        on_done: Callable[[str], object],
        *,
        hint: str = "",
        capitals: bool = False,
    ) -> None:
        super().__init__(ui)
        self.draft = draft
        self._title, self._hint, self._capitals = title, hint, capitals
        self._on_done = on_done
        self._shift = False
        self._objected: tuple[str, str] | None = None  # the text, and what is wrong with it

    def covered(self) -> None:
        self.draft.commit()

    def build(self, form: Form) -> None:
        self.heading(form, self._title)
        self._draw_field(form)
        self._draw_message(form)
        *rows, marks = [self.t(f"keyboard.row{number}").split() for number in range(1, 6)]
        tones = self.t("keyboard.tones").split()
        for index, letters in enumerate(rows):
            self._draw_keys(form, letters, [], index)
        self._draw_keys(form, marks, tones, len(rows))
        self._draw_commands(form, len(rows))

    def typed(self, intent: Intent) -> bool:
        match intent:
            case Typed(text):
                self.draft.add(text)
            case Composing(text):
                self.draft.compose(text)
                return bool(text)
            case Signal.ERASE:
                self.draft.erase()
            case Signal.PASTE:
                with suppress(pygame.error, UnicodeError):
                    pasted = pygame.scrap.get_text()
                    self.draft.add(clean_text(pasted, self.draft.limit + 1, typing=True))
        return True

    def objection(self, text: str) -> str | None:
        return None

    @property
    def _complaint(self) -> str | None:
        objected = self._objected
        return objected[1] if objected and objected[0] == self.draft.text else None

    @property
    def _upper(self) -> bool:
        starts_word = self.draft.selected or self.draft.shown[-1:] in ("", " ")
        return self._shift != (self._capitals and starts_word)

    def _draw_field(self, form: Form) -> None:
        form.panel(FIELD, WHITE, 28)
        text = self.draft.shown + self.draft.composing
        room = FIELD.inflate(-260, 0)
        size = form.fitting_size(text, room.width, 64, True)
        width = min(room.width, form.measure(text, size, True))
        right = room.centerx + width // 2
        if self.draft.selected:
            form.panel(around(room.center, width + 8, 96), SKY, 8)
        form.text(text, room, size, INK, bold=True)
        form.fill(Rect(right + 6, FIELD.top + 24, 5, FIELD.height - 48), INK)
        if self.draft.composing:
            width = min(room.width, form.measure(self.draft.composing, size, True))
            form.fill(Rect(right - width, FIELD.bottom - 16, width, 5), INK)
        if text:
            rect = Rect(FIELD.right - 112, FIELD.top + 14, 96, 88)
            form.button("clear", rect, self.draft.clear, icon="close")

    def _draw_message(self, form: Form) -> None:
        line = Rect(100, 256, 1720, 96)
        if self._complaint:
            form.icon("whistle", (line.left + 40, line.centery), 64, CORAL)
            form.paragraph(self._complaint, Rect(196, line.top, 1110, 96), 36, CORAL, "left")
            rect = Rect(1330, line.top + 2, 490, 92)
            form.button("allow", rect, self._finish, self.t("keyboard.allow"), "people", size=36)
        elif self.draft.overflowed:
            form.text(self.t("keyboard.limit", count=self.draft.limit), line, 36, CORAL)
        else:
            form.paragraph(self._hint, line, 36, MUTED)

    def _draw_keys(self, form: Form, letters: list[str], tones: list[str], index: int) -> None:
        places = row(len(letters) + len(tones), _top(index), (_KEY_WIDTH, _KEY_HEIGHT), _GAP)
        for letter, rect in zip(letters, places, strict=False):
            shown = letter.upper() if self._upper else letter
            form.button(f"key:{letter}", rect, partial(self._press, shown), shown, size=52)
        for sample, rect in zip(tones, places[len(letters) :], strict=True):
            tone = unicodedata.normalize("NFD", sample)[-1]
            vowel = self.draft.toned_vowel(tone)
            form.button(
                f"tone:{sample}",
                rect,
                partial(self.draft.set_tone, tone),
                vowel or sample,
                style="sky",
                size=52,
                enabled=vowel is not None,
            )

    def _draw_commands(self, form: Form, index: int) -> None:
        def place(left: int, width: int) -> Rect:
            return Rect(left, _top(index + 1), width, _KEY_HEIGHT + 16)

        style = "light" if self._upper else "plain"
        form.button("shift", place(102, 204), self._toggle_shift, icon="shift", style=style)
        form.button("key: ", place(318, 792), partial(self._press, " "), self.t("keyboard.space"))
        form.button("erase", place(1122, 240), self._erase, icon="backspace")
        form.button(
            "done",
            place(1374, 444),
            self._submit,
            self.t("done"),
            "check",
            style="main",
            enabled=bool(self.draft.text),
            default=True,
        )

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def _press(self, letter: str) -> None:
        self.draft.commit()
        self.draft.add(letter)
        self._shift = False

    def _erase(self) -> None:
        self.draft.commit()
        self.draft.erase()

    def _submit(self) -> None:
        if complaint := self.objection(self.draft.text):
            self._objected = (self.draft.text, complaint)
            self.ui.speaker.play("refuse")
        else:
            self._finish()

    def _finish(self) -> None:
        self.close()
        self._on_done(self.draft.text)


def _top(row_index: int) -> int:
    return _KEYS_TOP + row_index * (_KEY_HEIGHT + _GAP)


def ask_name(ui: Ui, current: str, on_done: Callable[[str], object]) -> None:
    title, draft = ui.t("keyboard.name"), Draft(current, NAME_LIMIT, selected=True)
    ui.stack.push(KeyboardScene(ui, title, draft, on_done, capitals=True))
