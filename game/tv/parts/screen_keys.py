"""The letters, tones, shift and caret keys of the keyboard on the screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.tv.render.layout import row
from game.tv.render.palette import Mood
from game.tv.ui.form import ButtonCanvas
from game.words.i18n.locale import Translator
from game.words.typing.draft import Draft
from game.words.typing.tones import tone_of

GAP = 12
_TOP, _ROWS, _KEY = 368, 5, (132, 102)
_LEFT_MARGIN, _RIGHT_MARGIN = 102, 1686
_PITCH = _KEY[1] + GAP
BOTTOM_KEYS = _TOP + _ROWS * _PITCH


def style_in_mood(form: ButtonCanvas, on_stage: str, neutral: str = "light") -> str:
    return on_stage if form.mood is Mood.STAGE else neutral


class ScreenKeys:
    def __init__(self, draft: Draft, on_key: Callable[[str], None], *, capitals: bool) -> None:
        self._draft, self._on_key, self._capitals = draft, on_key, capitals
        self._shift = False

    def press(self, letter: str) -> None:
        self._on_key(letter)
        self._shift = False

    def draw(self, form: ButtonCanvas, t: Translator) -> None:
        upper = self._upper
        for index in range(_ROWS):
            letters = t(f"keyboard.row{index + 1}").split()
            tones = t("keyboard.tones").split() if index == _ROWS - 1 else []
            places = row(len(letters) + len(tones), _TOP + index * _PITCH, _KEY, GAP)
            for letter, rect in zip(letters, places, strict=False):
                shown = letter.upper() if upper else letter
                form.button(f"key:{letter}", rect, partial(self.press, shown), shown, size=52)
            for sample, rect in zip(tones, places[len(letters) :], strict=True):
                self._draw_tone(form, sample, rect)
        for side, step, left in (("left", -1, _LEFT_MARGIN), ("right", 1, _RIGHT_MARGIN)):
            move = partial(self._draft.move_caret, step)
            form.button(f"caret:{side}", Rect((left, _TOP), _KEY), move, icon=side, style="card")
        rect = Rect((_LEFT_MARGIN, _TOP + 3 * _PITCH), _KEY)
        form.button("shift", rect, self._toggle_shift, icon="shift", style="card", chosen=upper)

    @property
    def _upper(self) -> bool:
        starts_word = self._draft.selected or self._draft.before_caret[-1:] in ("", " ")
        return self._shift != (self._capitals and starts_word)

    def _draw_tone(self, form: ButtonCanvas, sample: str, rect: Rect) -> None:
        vowel = self._draft.toned_vowel(tone_of(sample))
        form.button(
            f"tone:{sample}",
            rect,
            partial(self._draft.set_tone, tone_of(sample)),
            vowel or sample,
            style=style_in_mood(form, "sky", "plain"),
            size=52,
            enabled=vowel is not None,
        )

    def _toggle_shift(self) -> None:
        self._shift = not self._shift
