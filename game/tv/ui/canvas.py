"""A picture with things on it that can be tapped, and where the arrow keys lead among them."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.colour.oklab import Rgb
from game.tv.input.intents import Arrow, Intent
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout, Point
from game.tv.render.palette import FOCUS, INK, WHITE, Mood
from game.tv.ui.button_states import ButtonStates

Action = Callable[[], object]
Value = TypeVar("Value")

_LIP, _RADIUS, _PADDING, _ICON_GAP = 10, 28, 16, 12
_LABEL_SIZE = 44
# The theme has a second set of these for the stage. The other styles are coloured in both moods.
_STYLES_BY_MOOD = ("plain", "card", "light")


class Button(NamedTuple):
    rect: Rect
    action: Action
    leads_to: str | None  # where the arrow-key focus goes after a press
    on_focus: bool  # the action only chooses, so the arrows do it on arriving
    floats: bool  # over the board, where the arrows move the pawn and pass it by


class DragArea:
    """A part of the screen that follows the pointer and the arrows itself, such as the board."""

    key: str
    rect: Rect
    leads_to: str
    longest_stride = 1  # the steps that each repeat of a long-held arrow takes

    def hover(self, point: Point) -> None:
        """The mouse has moved, in the area or outside it."""

    def press(self, point: Point, *, touch: bool) -> None: ...

    def drag(self, point: Point) -> None: ...

    def release(self, *, tap: bool) -> None: ...

    def take_back(self) -> None:
        """The press under way was an accident."""

    def accept(self) -> bool:
        """Enter was pressed. True if something had been chosen, so the focus can move on."""
        return False

    def step(self, right: int, down: int) -> bool:
        """False when the step would leave the area."""
        return False


class ButtonCanvas(DisplayList):
    def __init__(self, layout: Layout, button_states: ButtonStates, focus: str | None) -> None:
        super().__init__(layout)
        self.buttons: dict[str, Button] = {}  # the enabled ones
        self.drag_area: DragArea | None = None
        # A pointer that lands in one of these drags that area, whatever other fingers do.
        self.grips: list[tuple[Rect, DragArea]] = []
        self.default: str | None = None  # what Enter presses
        self.on_tap: Action = lambda: None  # a tap or Enter that no button took
        self.on_key: Callable[[Intent], bool] = lambda _: False  # returns whether it took the key
        self.text_field: Rect | None = None
        self.focus = focus
        self._states = button_states
        self._watched: list[tuple[Callable[[], object], object]] = []

    @property
    def is_outdated(self) -> bool:
        return any(read() != value for read, value in self._watched)

    def watch(self, read: Callable[[], Value]) -> Value:
        """Reads what changes by itself, such as a timer. A change has the picture built again."""
        self._watched.append((read, value := read()))
        return value

    def floating_at(self, point: Point) -> bool:
        return any(one.floats and one.rect.collidepoint(point) for one in self.buttons.values())

    def button(
        self,
        key: str,
        rect: Rect,
        action: Action,
        label: str = "",
        icon: str = "",
        *,
        style: str = "plain",
        size: int = _LABEL_SIZE,
        enabled: bool = True,
        default: bool = False,
        chosen: bool = False,
        floats: bool = False,
    ) -> Rect:
        """Draw a button, and return its face for anything more that belongs on it.

        A `chosen` one is lit and carries a tick, so that it does not differ by colour alone.
        A `bare` one is a `card` that shows only its words until it is pointed at.
        """
        if enabled:
            self.hotspot(key, rect, action, default=default, floats=floats)
        bare = style == "bare" and enabled and not chosen
        style = "plain" if not enabled else "light" if chosen else "card" if bare else style
        if self.mood is Mood.STAGE and style in _STYLES_BY_MOOD:
            style = f"stage-{style}"
        look = self._states.look(key, style, enabled)
        sunk = _LIP - 2 if look.pressed else 0
        body = Rect(rect.left, rect.top + sunk, rect.width, rect.height - sunk)
        face = Rect(body.left, body.top, body.width, rect.height - _LIP)
        if look.pointed_at or not bare:
            self.card(body, look.face, _RADIUS, depth=body.height - face.height, lip=look.lip)
        _draw_label(self, face, label, icon, size, look.ink, chosen)
        return face

    def main_button(
        self, key: str, rect: Rect, action: Action, label: str = "", icon: str = "", size: int = 44
    ) -> Rect:
        """The one obvious thing to do, which Enter presses."""
        return self.button(key, rect, action, label, icon, style="main", size=size, default=True)

    def hotspot(
        self,
        key: str,
        rect: Rect,
        action: Action,
        *,
        default: bool = False,
        leads_to: str | None = None,
        on_focus: bool = False,
        floats: bool = False,
    ) -> None:
        """A button with no face of its own."""
        self.buttons[key] = Button(rect, action, leads_to, on_focus, floats)
        if default:
            self.default = key
        if key == self.focus:
            self.focus_ring(rect)

    def focus_ring(self, rect: Rect) -> None:
        """The ring is bright between two dark lines, so that it shows on any backdrop."""
        self.border(rect.inflate(28, 28), INK, 14, _RADIUS + 14)
        self.border(rect.inflate(22, 22), FOCUS, 9, _RADIUS + 11)


def _draw_label(
    canvas: DisplayList, face: Rect, label: str, icon: str, size: int, ink: Rgb, chosen: bool
) -> None:
    if chosen:
        corner = (face.right - 14, face.top + 12)
        canvas.disc(corner, 44, INK, edge=WHITE)
        canvas.icon("check", corner, 24)

    icon_size = 0 if not icon else 48 if size <= _LABEL_SIZE else 64
    lead = icon_size + _ICON_GAP if icon and label else icon_size
    room = face.width - 2 * min(_PADDING, face.width // 10) - lead
    size = canvas.fitting_size(label, room, size, True)
    width = min(room, canvas.measure(label, size, True)) if label else 0
    left = face.centerx - (lead + width) // 2
    if icon:
        canvas.icon(icon, (left + icon_size / 2, face.centery), icon_size, ink)
    canvas.text(label, Rect(left + lead, face.top, width, face.height), size, ink, bold=True)


def targets(canvas: ButtonCanvas) -> dict[str, Rect]:
    places = {key: button.rect for key, button in canvas.buttons.items() if not button.floats}
    return places | ({canvas.drag_area.key: canvas.drag_area.rect} if canvas.drag_area else {})


def first_focus(canvas: ButtonCanvas) -> str | None:
    return canvas.drag_area.key if canvas.drag_area else canvas.default


def neighbour(places: dict[str, Rect], key: str, arrow: Arrow) -> str | None:
    """The nearest target in the arrow's direction, preferring those in line with this one."""

    def turned(rect: Rect) -> Rect:
        # Turn the screen so that the arrow points right.
        rect = Rect(rect.top, rect.left, rect.height, rect.width) if arrow.down else rect.copy()
        if arrow.right + arrow.down < 0:
            rect.left = -rect.right
        return rect

    here = turned(places[key])
    costs = []
    for other, rect in places.items():
        there = turned(rect)
        if there.left >= here.right:
            aside = max(0, there.top - here.bottom, here.top - there.bottom)
            drift = abs(there.centery - here.centery)
            ahead = there.left - here.right
            costs.append((ahead + aside * (0.3 if arrow.down else 50) + drift / 20, other))
    return min(costs)[1] if costs else None
