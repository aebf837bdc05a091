"""The keyboard on the screen: its letters, tones, shift and caret keys, and its field."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.tv.render.display_list import DisplayList
from game.tv.render.layout import row
from game.tv.render.palette import INK, PAPER, RAIL, SKY, Mood
from game.tv.ui.canvas import Action, ButtonCanvas
from game.words.i18n.locale import Translator
from game.words.typing.draft import Draft
from game.words.typing.tones import tone_of

GAP = 12
_TOP, BOTTOM_KEYS, _KEY_WIDTH = 368, 938, 132
_LEFT_MARGIN, _RIGHT_MARGIN = 102, 1686
_PLAIN_ROWS = 4  # a fifth has the Vietnamese letters and tones
_SIZE, _STROKE = 64, 5


def style_in_mood(canvas: ButtonCanvas, on_stage: str, neutral: str = "light") -> str:
    return on_stage if canvas.mood is Mood.STAGE else neutral


class ScreenKeys:
    def __init__(self, draft: Draft, on_key: Callable[[str], None], *, capitals: bool) -> None:
        self._draft, self._on_key, self._capitals = draft, on_key, capitals
        self._shift = False

    def press(self, letter: str) -> None:
        self._on_key(letter)
        self._shift = False

    def draw(self, canvas: ButtonCanvas, t: Translator, show_marks: Action | None) -> None:
        """If `show_marks` is given, a key that calls it stands in for the Vietnamese row."""
        upper, rows = self._upper, _PLAIN_ROWS + (show_marks is None)
        pitch = (BOTTOM_KEYS - _TOP) // rows
        size = (_KEY_WIDTH, pitch - GAP)
        for index in range(rows):
            letters = t(f"keyboard.row{index + 1}").split()
            tones = t("keyboard.tones").split() if index == _PLAIN_ROWS else []
            places = row(len(letters) + len(tones), _TOP + index * pitch, size, GAP)
            for letter, rect in zip(letters, places, strict=False):
                shown = letter.upper() if upper else letter
                canvas.button(f"key:{letter}", rect, partial(self.press, shown), shown, size=52)
            for sample, rect in zip(tones, places[len(letters) :], strict=True):
                self._draw_tone(canvas, sample, rect)
        for side, step, left in (("left", -1, _LEFT_MARGIN), ("right", 1, _RIGHT_MARGIN)):
            move = partial(self._draft.move_caret, step)
            canvas.button(f"caret:{side}", Rect((left, _TOP), size), move, icon=side, style="card")
        rect = Rect((_LEFT_MARGIN, _TOP + 3 * pitch), size)
        canvas.button("shift", rect, self._toggle_shift, icon="shift", style="card", chosen=upper)
        if show_marks:
            rect = Rect((_RIGHT_MARGIN, rect.top), size)
            canvas.button("marks", rect, show_marks, t("keyboard.marks"), style="card")

    @property
    def _upper(self) -> bool:
        starts_word = self._draft.selected or self._draft.before_caret[-1:] in ("", " ")
        return self._shift != (self._capitals and starts_word)

    def _draw_tone(self, canvas: ButtonCanvas, sample: str, rect: Rect) -> None:
        vowel = self._draft.toned_vowel(tone_of(sample))
        canvas.button(
            f"tone:{sample}",
            rect,
            partial(self._draft.set_tone, tone_of(sample)),
            vowel or sample,
            style=style_in_mood(canvas, "sky", "plain"),
            size=52,
            enabled=vowel is not None,
        )

    def _toggle_shift(self) -> None:
        self._shift = not self._shift


def draw_field(canvas: DisplayList, rect: Rect, draft: Draft) -> list[float]:
    """Leaves room for a button at the right. Returns how far across each place for the caret is."""
    face = canvas.card(rect, PAPER, 28, depth=6)
    room = Rect(face.left + 40, face.top, face.width - 160, face.height)
    text = draft.shown
    size = canvas.fitting_size(text, room.width, _SIZE, True)
    squeeze = min(1, room.width / canvas.measure(text, size, True))
    places = [
        room.left + squeeze * canvas.measure(text[:end], size, True) for end in range(len(text) + 1)
    ]
    start = len(draft.before_caret)
    left, caret = places[start], places[start + len(draft.composing)]
    if draft.selected:
        selection = Rect(room.left - 6, room.top + 14, caret - room.left + 22, 84)
        canvas.panel(selection, SKY if canvas.mood is Mood.STAGE else RAIL, 8)
    canvas.text(text, room, size, INK, "left", bold=True)
    nudge = -4 if draft.after_caret else 4  # between two letters, or clear of the last
    canvas.fill(Rect(caret + nudge, room.top + 20, _STROKE, room.height - 40), INK)
    if draft.composing:
        canvas.fill(Rect(left, room.bottom - 14, caret - left, _STROKE), INK)
    return places
