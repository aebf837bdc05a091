"""The top of the reveal: the colour, and beside it the cues in the giver's speech bubble."""

from pygame import Rect

from game.colour.board import board_of
from game.engine.views import View
from game.session.shown_cues import shown_cues
from game.tv.parts.own_language import own_translator
from game.tv.parts.people import LARGE
from game.tv.parts.side import square_name
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import INK, MUTED, PANEL, WHITE
from game.tv.render.sprites import Face
from game.words.descriptions import describe
from game.words.i18n.locale import Translator

SWATCH = Rect(20, 26, 340, 144)
BUBBLE = Rect(380, 26, 870, 144)
_GIVER = (1346, 98)
_WORDS_HEIGHT = 44


def draw_colour(canvas: DisplayList, view: View, *, found: bool) -> None:
    target, inner = view.history[-1].target, SWATCH.inflate(-20, -20)
    canvas.panel(SWATCH, INK, 36)
    canvas.panel(SWATCH.inflate(-8, -8), WHITE, 32)
    canvas.panel(inner, board_of(view).colours[target] if found else PANEL, 26)
    if not found:
        canvas.text("?", inner, 120, MUTED, bold=True)
        return
    name = square_name(target)
    left = inner.left + 24 + canvas.measure(name, 44, True) / 2
    canvas.badge(name, (left, inner.bottom - 38), 44, INK, WHITE)


def _descriptions(t: Translator, view: View) -> list[str]:
    """Words for the colour, in each language of those who have colour help."""
    helped = (one for one in view.people if one.colour_help)
    languages = dict.fromkeys(own_translator(t, one.language).language for one in helped)
    return [describe(board_of(view), view.history[-1].target, language) for language in languages]


def draw_cues(
    canvas: DisplayList, t: Translator, view: View, face: Face, *, found: bool, spare: int = 0
) -> None:
    """`spare` units at the bubble's right end stay free, for a button."""
    scored, room = view.history[-1], BUBBLE.inflate(-48, -12)
    canvas.pawn(view.seats[scored.giver].pawn, _GIVER, LARGE, face=face)
    draw_bubble(canvas, BUBBLE, tail="right")
    room.width -= spare
    shown = shown_cues(view, t.language)
    notes = [cue.beneath for cue in shown if cue.beneath] + (
        _descriptions(t, view) if found else []
    )
    if notes:
        room.height -= _WORDS_HEIGHT
        words = Rect(room.left, room.bottom - 2, room.width, _WORDS_HEIGHT)
        canvas.text(" · ".join(notes), words, 32, PANEL)
    cues = [f"{cue.picture} {t('cue.quoted', cue=cue.text)}".strip() for cue in shown]
    if not cues:
        name = scored.cues_by[0].name
        canvas.paragraph(t("score.spoken", name=name), room, 64, INK, bold=True)
    elif canvas.measure(line := "  ".join(cues), 52, True) <= room.width or len(cues) == 1:
        canvas.text(line, room, 88 if room.height > 100 else 64, INK, bold=True)
    else:
        height = room.height // 2
        size = min(
            canvas.fitting_size(cue, room.width, 52 if height > 50 else 36, True) for cue in cues
        )
        for index, cue in enumerate(cues):
            slot = Rect(room.left, room.top + index * height, room.width, height)
            canvas.text(cue, slot, size, INK, bold=True)
