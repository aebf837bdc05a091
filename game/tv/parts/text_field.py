"""The field that shows a draft, with its caret."""

from pygame import Rect

from game.tv.render.display_list import DisplayList
from game.tv.render.palette import INK, PAPER, RAIL, SKY, Mood
from game.words.typing.draft import Draft

_SIZE, _STROKE = 64, 5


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
