"""Where the arrow keys lead."""

from pygame import Rect

from game.tv.input.intents import Arrow
from game.tv.ui.canvas import ButtonCanvas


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
