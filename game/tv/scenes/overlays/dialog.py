"""A question or a message, with a few buttons."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.session.session import Session
from game.tv.context import Ui
from game.tv.parts.people import HUGE
from game.tv.render.layout import around, row
from game.tv.render.palette import GOLD, INK
from game.tv.render.sprites import Face
from game.tv.scene import Scene
from game.tv.scenes.overlays.overlay import BUTTON_HEIGHT, draw_floating_box
from game.tv.ui.canvas import Action, ButtonCanvas

_HEIGHT, _PICTURE_WIDTH, _GAP = 600, 280, 32


class Choice(NamedTuple):
    key: str
    label: str
    icon: str
    action: Action | None = None
    style: str = "plain"


class Dialog(Scene):
    """The first choice is the harmless one, which Enter takes. `pawn` is whom it is about."""

    floats = True

    def __init__(
        self,
        ui: Ui,
        icon: str,
        title: str,
        text: str,
        *choices: Choice,
        pawn: str = "",
        face: Face = "thinking",
    ) -> None:
        super().__init__(ui)
        self.icon, self.title, self.text, self.choices = icon, title, text, choices
        self._pawn, self._face = pawn, face

    def build(self, canvas: ButtonCanvas) -> None:
        count = len(self.choices)
        room = draw_floating_box(
            self, canvas, around((960, 560), 1400 if count < 3 else 1680, _HEIGHT), self.title
        )
        words = Rect(room.topleft, (room.width, room.height - BUTTON_HEIGHT - _GAP))
        picture = (words.left + _PICTURE_WIDTH // 2, words.centery)
        if self._pawn:
            canvas.pawn(self._pawn, picture, HUGE, face=self._face)
        else:
            canvas.disc(picture, HUGE, GOLD, edge=INK)
            canvas.icon(self.icon, picture, 120, INK)
        words = words.inflate(-_PICTURE_WIDTH - _GAP, 0).move(_PICTURE_WIDTH // 2, 0)
        canvas.paragraph(self.text, words, 52, align="left")
        width = min(620, (room.width + _GAP) // count - _GAP)
        places = row(count, room.bottom - BUTTON_HEIGHT, (width, BUTTON_HEIGHT), _GAP)
        for choice, rect in zip(self.choices, places, strict=True):
            key, label, icon, _, style = choice
            choose, first = partial(self._choose, choice), choice is self.choices[0]
            canvas.button(key, rect, choose, label, icon, style=style, default=first)

    def _choose(self, choice: Choice) -> None:
        self.close()
        if choice.action:
            choice.action()


def go_back(ui: Ui) -> Choice:
    return Choice("no", ui.t("go_back"), "left")


def tell(ui: Ui, title: str, text: str, icon: str = "warning") -> Dialog:
    dialog = Dialog(ui, icon, title, text, Choice("ok", ui.t("ok"), "check", style="main"))
    ui.stack.push(dialog)
    return dialog


def tell_notices(ui: Ui, *sentences: str) -> Dialog:
    return tell(ui, ui.t("notice.title"), " ".join(sentences))


def confirm(
    ui: Ui, topic: str, icon: str, action: Action, *, pawn: str = "", **values: object
) -> Dialog:
    """Asks before `action`, with the texts under `confirm.<topic>`, and opens at once."""
    dialog = Dialog(
        ui,
        icon,
        ui.t(f"confirm.{topic}.title", **values),
        ui.t(f"confirm.{topic}.text", **values),
        go_back(ui),
        Choice("yes", ui.t(f"confirm.{topic}.yes"), icon, action, "danger"),
        pawn=pawn,
        face="dismayed",
    )
    ui.stack.push(dialog)
    return dialog


def confirm_quit(ui: Ui, session: Session) -> None:
    """Promises only what is on disk."""

    def leave() -> None:
        ui.quitting = True

    dialog = confirm(ui, "quit_game" if session.game else "quit", "power", leave)
    if session.files.unsaved:
        dialog.text = ui.t("unsaved.quit_game" if session.files.game_unsaved else "unsaved.quit")
