"""A scrolling list of options, worked by a pointer or by the arrows."""

from collections.abc import Callable, Sequence
from math import dist

from pygame import Rect
from pygame_gui.core import UIElement
from pygame_gui.elements import UIHorizontalSlider, UISelectionList, UIVerticalScrollBar

from game.tv.render.layout import Point
from game.tv.render.motion import clamp
from game.tv.render.palette import GOLD, INK, MUTED, PARTY, RAIL
from game.tv.ui.canvas import ButtonCanvas, DragArea
from game.tv.ui.gui import Gui
from game.tv.ui.options import CheckBox, DropDown, Option, Slider

ROWS_IN_VIEW, ROW_STEP = 7, 112
_FIRST_ROW = Rect(60, 146, 1704, 106)
_WIDGETS = Rect(1240, _FIRST_ROW.top, 620, ROWS_IN_VIEW * ROW_STEP - 6)
SCROLL_BAR = Rect(1784, _WIDGETS.top, 76, _WIDGETS.height)
_WIDGET_HEIGHT, _VALUE_WIDTH, _THUMB_WIDTH = 72, 170, 104
# A pointer that moves further than this scrolls the list, and taps nothing.
_TAP_REACH = 40


class OptionList(DragArea):
    """The DragArea of a screen of settings. It scrolls by whole rows, so no row is ever cut."""

    key, leads_to = "options", "done"
    rect = _FIRST_ROW.union(SCROLL_BAR)

    def __init__(self, choose: Callable[[str, object], None], redraw: Callable[[], None]) -> None:
        self._choose, self._redraw = choose, redraw
        self.options: Sequence[Option] = ()
        self.top = 0  # the first row in view
        self._cursor = 0  # the row that the arrows are on
        self._has_focus = False
        self._gui: Gui | None = None
        self._scroll_bar: UIVerticalScrollBar | None = None
        self._widgets: dict[int, UIElement] = {}  # by row
        self._made_for: dict[int, Option] = {}  # a row that is not here gets a new widget
        self._held: UIElement | None = None  # the slider or scroll bar under a pressed pointer
        self._pressed_at: Point | None = None
        self._top_at_press = 0
        self._swiped = False

    @property
    def gui(self) -> Gui:
        assert self._gui, "input reaches a list only after it was drawn"
        return self._gui

    @property
    def rows_in_view(self) -> range:
        return range(self.top, min(len(self.options), self.top + ROWS_IN_VIEW))

    @property
    def open_drop_down(self) -> UISelectionList | None:
        elements = self._gui.get_sprite_group().sprites() if self._gui else []
        return next((one for one in elements if isinstance(one, UISelectionList)), None)

    def row_rect(self, row: int) -> Rect:
        return _FIRST_ROW.move(0, (row - self.top) * ROW_STEP)

    def widget_rect(self, row: int) -> Rect:
        rect, width = self.row_rect(row), self.options[row].width
        return Rect(rect.right - 20 - width, rect.top + 15, width, _WIDGET_HEIGHT)

    def draw(self, canvas: ButtonCanvas, options: Sequence[Option]) -> None:
        self.options, self._has_focus, canvas.drag_area = options, canvas.focus == self.key, self
        self.top = min(self.top, self._last_top)
        self._cursor = min(max(self._cursor, self.top), self.rows_in_view[-1])
        self._make_widgets(canvas)
        for row in self.rows_in_view:
            self._draw_row(canvas, row)
        if self._last_top:
            _draw_track(canvas, SCROLL_BAR)
        if self._has_focus:
            canvas.focus_ring(self.row_rect(self._cursor).inflate(-12, -12))
        self.gui.draw(canvas)
        for row in self.rows_in_view:
            if self._widgets[row].visible:
                self._draw_value(canvas, row)

    def scroll(self, rows: int) -> None:
        self._scroll_to(self.top + rows)

    def close_drop_down(self) -> None:
        if self.open_drop_down:
            self._made_for = {}
        self._redraw()

    def hover(self, point: Point) -> None:
        if self.gui.hover(point):
            self._redraw()

    def press(self, point: Point, *, touch: bool) -> None:
        self._pressed_at, self._top_at_press, self._swiped = point, self.top, False
        self._held = None if self.open_drop_down else self._bring_thumb_to(point)
        if self._held:
            self.gui.press(point)
            self.drag(point)

    def drag(self, point: Point) -> None:
        if self._held:
            self.gui.move_pointer(point)
            if self._scroll_bar and self._held is self._scroll_bar:
                self._scroll_to(round(self._scroll_bar.start_percentage * len(self.options)))
            self._redraw()
        elif self._pressed_at and (self._swiped or dist(point, self._pressed_at) > _TAP_REACH):
            self._swiped = True
            self._scroll_to(self._top_at_press + round((self._pressed_at[1] - point[1]) / ROW_STEP))

    def release(self, *, tap: bool) -> None:
        """A slider's value counts only now, since the TV's margin would move it under the hand."""
        if self._held:
            self.gui.release()
            if isinstance(self._held, UIHorizontalSlider):
                self._held.set_current_value(Slider.place_shown(self._held))
        elif tap and self._pressed_at and not self._swiped:
            self._tap(self._pressed_at)
        self._held = self._pressed_at = None
        for row, widget in self._widgets.items():
            self._set(row, self.options[row].place_shown(widget))
        self._redraw()

    def take_back(self) -> None:
        self._held = self._pressed_at = self._gui = None
        self._redraw()

    def accept(self) -> bool:
        option = self.options[self._cursor]
        if not isinstance(option, Slider):
            self._set(self._cursor, (option.place + 1) % len(option.choices))
        return False

    def step(self, right: int, down: int) -> bool:
        self.close_drop_down()
        if not self._has_focus:  # the first press only shows where the arrows are
            return True
        if right:
            option = self.options[self._cursor]
            self._set(self._cursor, min(max(option.place + right, 0), len(option.choices) - 1))
        elif 0 <= self._cursor + down < len(self.options):
            self._cursor += down
            self._scroll_to(min(max(self.top, self._cursor + 1 - ROWS_IN_VIEW), self._cursor))
        else:
            return False
        return True

    @property
    def _last_top(self) -> int:
        return max(0, len(self.options) - ROWS_IN_VIEW)

    def _scroll_to(self, top: int) -> None:
        before, self.top = self.top, min(max(top, 0), self._last_top)
        if self.top != before:
            self.close_drop_down()
            # A drop-down is made for its place, which decides whether it opens upwards.
            rows = self._made_for.items()
            self._made_for = {row: one for row, one in rows if not isinstance(one, DropDown)}
        self._redraw()

    def _set(self, row: int, place: int) -> None:
        option = self.options[row]
        if place != option.place:
            self._choose(option.key, list(option.choices)[place])

    def _row_at(self, point: Point) -> int | None:
        return next((row for row in self._widgets if self.row_rect(row).collidepoint(point)), None)

    def _tap(self, point: Point) -> None:
        """A tap anywhere on a row works its widget."""
        row, drop_down = self._row_at(point), self.open_drop_down
        if drop_down:
            if drop_down.rect.collidepoint(self.gui.pixel(point)):
                self.gui.click(point)
            self._made_for = {}
        elif row is not None and not isinstance(self.options[row], Slider):
            self.gui.click(self.widget_rect(row).center)
            self._hide_widgets_under_drop_down(row)

    def _hide_widgets_under_drop_down(self, opened: int) -> None:
        """pygame_gui would otherwise give one of them the tap that is meant for a choice."""
        menu = self.open_drop_down
        for row, widget in self._widgets.items():
            if menu and row != opened and menu.rect.colliderect(widget.rect):
                widget.hide()  # type: ignore[no-untyped-call]

    def _bring_thumb_to(self, point: Point) -> UIElement | None:
        """Returns the slider or scroll bar that is there. pygame_gui ignores a press on a track."""
        if self._scroll_bar and SCROLL_BAR.collidepoint(point):
            along = (point[1] - SCROLL_BAR.top) / SCROLL_BAR.height
            half = self._scroll_bar.visible_percentage / 2
            self._scroll_bar.set_scroll_from_start_percentage(along - half)
            return self._scroll_bar
        for row, slider in self._widgets.items():
            rect = self.widget_rect(row)
            if isinstance(slider, UIHorizontalSlider) and rect.collidepoint(point):
                track = rect.inflate(-_THUMB_WIDTH, 0)
                along = clamp((point[0] - track.left) / track.width)
                slider.set_current_value(along * slider.value_range[1])
                return slider
        return None

    def _make_widgets(self, canvas: ButtonCanvas) -> None:
        """They last from frame to frame, since an open drop-down or a held thumb is their state."""
        if self._gui is None or self._gui.layout != canvas.layout:
            self._gui, self._widgets, self._made_for = Gui(canvas.layout, _WIDGETS), {}, {}
            self._held = self._scroll_bar = None
        wanted = {row: self.options[row] for row in self.rows_in_view}
        for row in list(self._widgets):
            if row not in wanted or self._made_for.get(row) != wanted[row]:
                self._widgets.pop(row).kill()  # type: ignore[no-untyped-call]
        self._made_for = wanted
        for row, option in wanted.items():
            rect = self.widget_rect(row)
            if row not in self._widgets:
                self._widgets[row] = option.make_widget(self.gui, rect)
            elif self._widgets[row].rect.topleft != self.gui.pixels(rect).topleft:
                self._widgets[row].set_position(self.gui.pixels(rect).topleft)
        if self._last_top and self._held is None:
            share = ROWS_IN_VIEW / len(self.options)
            bar = self._scroll_bar or UIVerticalScrollBar(
                self.gui.pixels(SCROLL_BAR), share, self.gui
            )
            if bar.visible_percentage != share:
                bar.set_visible_percentage(share)
            bar.set_scroll_from_start_percentage(self.top / len(self.options))
            self._scroll_bar = bar

    def _draw_row(self, canvas: ButtonCanvas, row: int) -> None:
        option, widget = self.options[row], self.widget_rect(row)
        face = canvas.card(self.row_rect(row), radius=28, depth=4)
        canvas.icon(option.icon, (face.left + 56, face.centery), 56, PARTY[row % len(PARTY)])
        if isinstance(option, CheckBox) and self._widgets[row].visible:
            canvas.panel(widget.inflate(12, 12), INK, 12)
        elif self._widgets[row].visible:
            _draw_track(canvas, widget)
        words = Rect(face.left + 104, face.top + 6, 0, 50)
        beside = 0 if isinstance(option, DropDown) else _VALUE_WIDTH + 20
        words.width = widget.left - beside - words.left - 16
        canvas.text(option.title, words, 44, align="left", bold=True)
        canvas.text(option.note, words.move(0, 44), 32, MUTED, "left")

    def _draw_value(self, canvas: ButtonCanvas, row: int) -> None:
        """It draws the tick and the arrow too, for which pygame_gui uses letters that we lack."""
        option, rect = self.options[row], self.widget_rect(row)
        if isinstance(option, DropDown):
            canvas.icon("down", (rect.right - 44, rect.centery), 36, INK)
            return
        label = list(option.choices.values())[option.place_shown(self._widgets[row])]
        beside = Rect(rect.left - 20 - _VALUE_WIDTH, rect.top, _VALUE_WIDTH, rect.height)
        canvas.text(label, beside, 44, GOLD, "right", bold=True)
        if isinstance(option, CheckBox) and option.place:
            canvas.icon("check", rect.center, 52, INK)


def _draw_track(canvas: ButtonCanvas, rect: Rect) -> None:
    """pygame_gui draws rounded shapes slowly, so the theme leaves the tracks to this."""
    canvas.panel(rect, RAIL, 36)
    canvas.panel(rect.inflate(-8, -8), INK, 32)
