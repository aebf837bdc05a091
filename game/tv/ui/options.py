"""The kinds of row in a list of options, each with the pygame_gui widget that sets it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from pygame import Rect
from pygame_gui.core import ObjectID, UIElement
from pygame_gui.elements import UICheckBox, UIDropDownMenu, UIHorizontalSlider

from game.tv.ui.gui import Gui


@dataclass(frozen=True)
class Option(ABC):
    """A setting as a row shows it. A widget knows a value by its place among the `choices`."""

    key: str
    icon: str
    title: str
    note: str
    choices: Mapping[object, str]  # each value, with its label
    value: object

    width: ClassVar[int] = 480

    @property
    def place(self) -> int:
        return list(self.choices).index(self.value)

    @abstractmethod
    def make_widget(self, gui: Gui, rect: Rect) -> UIElement: ...

    @staticmethod
    @abstractmethod
    def place_shown(widget: UIElement) -> int: ...


class CheckBox(Option):
    """Its two choices are the value without a tick, and the value with one."""

    width = 72

    def make_widget(self, gui: Gui, rect: Rect) -> UIElement:
        return UICheckBox(gui.pixels(rect), "", gui, initial_state=self.place == 1)

    @staticmethod
    def place_shown(widget: UIElement) -> int:
        assert isinstance(widget, UICheckBox)
        return int(widget.is_checked)


class Slider(Option):
    def make_widget(self, gui: Gui, rect: Rect) -> UIElement:
        # With whole numbers the slider would round down, and reach the last choice only at its end.
        return UIHorizontalSlider(gui.pixels(rect), self.place, (0.0, len(self.choices) - 1), gui)

    @staticmethod
    def place_shown(widget: UIElement) -> int:
        assert isinstance(widget, UIHorizontalSlider)
        return round(widget.get_current_value())


class DropDown(Option):
    def make_widget(self, gui: Gui, rect: Rect) -> UIElement:
        labels, box = list(self.choices.values()), gui.pixels(rect)
        upwards = box.top > gui.window_resolution[1] / 2
        style = ObjectID(None, "@opens_upwards" if upwards else None)
        return UIDropDownMenu([*labels], labels[self.place], box, gui, object_id=style)

    @staticmethod
    def place_shown(widget: UIElement) -> int:
        assert isinstance(widget, UIDropDownMenu)
        return widget.options_list.index(widget.selected_option)
