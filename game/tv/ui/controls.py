"""Sends intents to the buttons and the board of the screen on show."""

from collections.abc import Callable
from math import dist, inf

from game.tv.input.intents import (
    Arrow,
    FieldTap,
    Finger,
    Intent,
    Pixel,
    Press,
    Release,
    Signal,
    Slide,
)
from game.tv.input.pointers import NewestFinger, Pointing
from game.tv.render.layout import Layout
from game.tv.ui.button_states import ButtonStates
from game.tv.ui.canvas import Button, ButtonCanvas, DragArea, first_focus, neighbour, targets

# The second half of a double tap must not act on the screen that the first half opened.
_DOUBLE_TAP_SECONDS, _DOUBLE_TAP_REACH = 0.5, 90
_DOUBLE_ACCEPT_SECONDS = 0.35
# Nor may a slower second tap, which meets no button, skip the show that the first one began.
_REPEAT_SECONDS = 1.2
# A tap this soon after the screen changed by itself was meant for the old screen.
_REACTION_SECONDS = 0.3
# A mouse that trembles between two clicks has not aimed anew.
_TREMBLE = 20
_REPEATS_AT_EACH_SPEED = 6


class Controls:
    def __init__(self, layout: Layout, on_button: Callable[[], None]) -> None:
        self.button_states = ButtonStates()
        self.canvas = ButtonCanvas(layout, self.button_states, None)
        self.using_arrows = False
        self._on_button = on_button
        self._focus: str | None = None
        self._mouse: Pixel | None = None
        self._pressing = self._beside_buttons = False
        self._newest = NewestFinger()
        self._dragged: DragArea | None = None  # by the newest finger
        self._gripped: dict[Finger, DragArea] = {}
        self._held: dict[Finger, Button] = {}
        self._clicked_at: Pixel | None = None  # until the mouse moves away
        self._last_tap: tuple[Pixel, float] = ((0, 0), -inf)
        self._last_accept = self._changed_at = self._surprised_at = -inf

    def build(self, draw: Callable[[ButtonCanvas], None], layout: Layout) -> None:
        canvas = self._built(draw, layout)
        if self.using_arrows and self._focus not in (*targets(canvas), *canvas.buttons):
            self._focus = first_focus(canvas)
            canvas = self._built(draw, layout)
        self.canvas = canvas
        self.button_states.show(
            {key: layout.box(button.rect) for key, button in canvas.buttons.items()}
        )

    def screen_changed(self, now: float, *, by_itself: bool) -> None:
        self._let_go()
        self._gripped.clear()
        self._held.clear()
        self._focus, self._changed_at = None, now
        if by_itself:
            self._surprised_at = now

    def settled(self, now: float) -> bool:
        return now - self._surprised_at >= _REACTION_SECONDS

    def handle(self, intent: Intent, now: float) -> bool:
        """Returns whether the picture may have changed."""
        match intent:
            case Press() | Slide() | Release():
                return self._point(intent, now)
            case Arrow():
                if self.using_arrows or not self.canvas.on_key(intent):  # a caret may take it
                    return self._follow_arrow(intent)
            case Signal.ACCEPT:
                self._accept(now)
            case _:
                if self.canvas.on_key(intent):
                    self.using_arrows = False
        return True

    def _built(self, draw: Callable[[ButtonCanvas], None], layout: Layout) -> ButtonCanvas:
        canvas = ButtonCanvas(
            layout, self.button_states, self._focus if self.using_arrows else None
        )
        draw(canvas)
        return canvas

    def _let_go(self) -> None:
        self._pressing, self._dragged = False, None
        self.button_states.let_go()

    def _point(self, intent: Pointing, now: float) -> bool:
        self._mouse = None if intent.finger else intent.at
        if isinstance(intent, Release):
            self._clicked_at = self._mouse
        if self._hold(intent, now) or self._grip(intent, now):
            return not isinstance(intent, Slide)
        match followed := self._newest.follow(intent, now):
            case Press():
                self._press(followed, now)
            case Slide():
                return self._slide(followed)
            case Release():
                self._release(followed, now)
            case Signal.HAND:
                if self._dragged:
                    self._dragged.take_back()
                self._let_go()
        return followed is not None

    def _hold(self, intent: Pointing, now: float) -> bool:
        """Returns whether this finger confirms a pawn, which several may do at the same time."""
        point, finger = self.canvas.layout.point(intent.at), intent.finger
        if isinstance(intent, Press):
            self._held.pop(finger, None)
            for one in self.canvas.buttons.values() if intent.touch and self.canvas.grips else ():
                if one.floats and one.rect.collidepoint(point):
                    self._held[finger] = one
        elif isinstance(intent, Release) and (button := self._held.pop(finger, None)):
            if intent.tap and button.rect.collidepoint(point):
                self._last_tap = (intent.at, now)
                self._activate(button)
            return True
        return finger in self._held

    def _grip(self, intent: Pointing, now: float) -> bool:
        """Returns whether this pointer has a pawn of its own to drag."""
        point, finger = self.canvas.layout.point(intent.at), intent.finger
        if isinstance(intent, Press):
            self._gripped.pop(finger, None)
            areas = [area for rect, area in self.canvas.grips if rect.collidepoint(point)]
            if not areas or self.canvas.floating_at(point) or not self.settled(now):
                return False
            self._gripped[finger], self.using_arrows = areas[0], False
            areas[0].press(point, touch=intent.touch)
        elif finger not in self._gripped:
            return False
        elif isinstance(intent, Slide):
            self._gripped[finger].drag(point)
        else:
            self._gripped.pop(finger).release(tap=intent.tap)
        return True

    def _press(self, press: Press, now: float) -> None:
        if self._dragged:
            self._dragged.release(tap=False)
        self._let_go()
        self.using_arrows = False
        layout, area = self.canvas.layout, self.canvas.drag_area
        if self._repeats_tap(press.at, now, _DOUBLE_TAP_SECONDS):
            return
        point = layout.point(press.at)
        if area and area.rect.collidepoint(point) and not self.canvas.floating_at(point):
            if press.touch or self.settled(now):  # a finger only shows a pawn; a click places it
                self._dragged, self._last_tap = area, (press.at, now)
                area.press(point, touch=press.touch)
        elif self.settled(now):
            self._pressing = True
            buttons = self.canvas.buttons.values()
            self._beside_buttons = not any(button.rect.collidepoint(point) for button in buttons)
            self.button_states.press(press.at)

    def _repeats_tap(self, at: Pixel, now: float, within: float) -> bool:
        """Whether this is where and when the tap that opened the screen was."""
        tapped, tapped_at = self._last_tap
        near = dist(tapped, at) < self.canvas.layout.length(_DOUBLE_TAP_REACH)
        return near and tapped_at <= self._changed_at and now - tapped_at < within

    def _slide(self, slide: Slide) -> bool:
        layout, area = self.canvas.layout, self.canvas.drag_area
        point = layout.point(slide.at)
        if self._dragged:
            self._dragged.drag(point)
            return False
        if self._clicked_at and dist(self._clicked_at, slide.at) > layout.length(_TREMBLE):
            self._clicked_at = None
        if area and self._mouse and not (self._clicked_at or self.canvas.floating_at(point)):
            area.hover(point)
        return self.button_states.hover(self._mouse)

    def _release(self, release: Release, now: float) -> None:
        at, dragged, tapped = release.at, self._dragged, self._pressing and release.tap
        key = self.button_states.release(at) if tapped else None
        self._let_go()
        self.button_states.hover(self._mouse)
        if dragged:
            dragged.release(tap=release.tap)
        elif key:
            self._last_tap = (at, now)
            self._activate(self.canvas.buttons[key])
        elif tapped and self._beside_buttons and not self._repeats_tap(at, now, _REPEAT_SECONDS):
            self._last_tap = (at, now)
            point, field = self.canvas.layout.point(at), self.canvas.text_field
            if not (field and field.collidepoint(point) and self.canvas.on_key(FieldTap(point[0]))):
                self.canvas.on_tap()

    def _activate(self, button: Button) -> None:
        self._on_button()
        button.action()

    def _accept(self, now: float) -> None:
        since_opening = now - self._last_accept if self._last_accept <= self._changed_at else inf
        if since_opening < _DOUBLE_ACCEPT_SECONDS or not self.settled(now):
            return
        self._last_accept = now
        canvas = self.canvas
        key = self._focus if self.using_arrows else canvas.default or first_focus(canvas)
        if key in canvas.buttons:
            if leads_to := canvas.buttons[key].leads_to:
                self.using_arrows, self._focus, self._changed_at = True, leads_to, now
            self._activate(canvas.buttons[key])
        elif canvas.drag_area and key == canvas.drag_area.key:
            self.using_arrows, self._focus, self._changed_at = True, key, now
            if canvas.drag_area.accept():
                self._focus = canvas.drag_area.leads_to
        elif since_opening >= _REPEAT_SECONDS:
            self.canvas.on_tap()

    def _follow_arrow(self, arrow: Arrow) -> bool:
        area, places = self.canvas.drag_area, targets(self.canvas)
        appearing = not self.using_arrows or self._focus not in places
        if appearing:
            self.using_arrows = True
            self._focus = first_focus(self.canvas) or next(iter(places), None)
        if area and self._focus == area.key:
            stride = min(area.longest_stride, 1 + arrow.repeats // _REPEATS_AT_EACH_SPEED)
            moved = [area.step(arrow.right, arrow.down) for _ in range(stride)]
            if any(moved) or arrow.repeats:  # only a fresh press leaves the area
                return appearing
        if self._focus is not None and not appearing:
            self._focus = neighbour(places, self._focus, arrow) or self._focus
        if (button := self.canvas.buttons.get(self._focus or "")) and button.on_focus:
            button.action()
        return True
