"""The host's phone: the buttons that it is offered, and the press of one."""

from typing import Literal

from game.phones.messages.base import Schema, Text


class HostButton(Schema):
    id: str  # changes with whatever the button would do, so that a late press does nothing
    label: Text
    note: Text | None = None
    chosen: bool | None = None  # None unless it is one of several choices
    main: bool = False
    question: Text | None = None  # to ask before the press is sent


class HostSection(Schema):
    title: Text | None
    buttons: list[HostButton]


class HostPanel(Schema):
    """Other phones have no sections."""

    type: Literal["host"] = "host"
    sections: list[HostSection]
    waiting: list[str]  # what waits for the host; the page draws attention to it


NO_PANEL = HostPanel(sections=[], waiting=[])
