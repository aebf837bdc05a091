"""What a phone is told over its connection, and the data that its page fetches."""

from typing import Literal

from game.phones.messages.base import NamedSquare, Schema, Text
from game.phones.messages.play import PlayScreen
from game.phones.messages.screens import (
    AskedScreen,
    CardScreen,
    JoinScreen,
    LobbyScreen,
    LockedScreen,
)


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
    """The buttons that the host's phone is offered. Other phones get no sections."""

    type: Literal["host"] = "host"
    sections: list[HostSection]
    waiting: list[str]  # what waits for the host; the page draws attention to it


NO_PANEL = HostPanel(sections=[], waiting=[])


class Welcome(Schema):
    type: Literal["welcome"] = "welcome"
    token: str  # to use from now on


class Refused(Schema):
    """The last message of a connection."""

    type: Literal["refused"] = "refused"
    reason: str


class Pong(Schema):
    type: Literal["pong"] = "pong"


class Answer(Schema):
    type: Literal["answer"] = "answer"
    id: int
    problem: Text | None


class News(Text):
    """A change that the guest did not make."""

    type: Literal["news"] = "news"
    id: str  # the page shows each piece once, however often it is sent


class Clock(Schema):
    type: Literal["clock"] = "clock"
    seconds: int | None


class Count(Schema):
    """The seconds until the next round begins by itself."""

    type: Literal["count"] = "count"
    seconds: int | None


class MateChoice(Schema):
    name: str
    move_id: str
    square: NamedSquare


class MateDraft(Schema):
    form_id: str
    text: str


class Mates(Schema):
    """What the guest's team-mates have chosen or typed so far."""

    type: Literal["mates"] = "mates"
    choices: list[MateChoice]
    draft: MateDraft | None


State = LockedScreen | AskedScreen | JoinScreen | LobbyScreen | CardScreen | PlayScreen
ToPhone = Welcome | Refused | Pong | Answer | News | Clock | Count | Mates | HostPanel | State


class Limits(Schema):
    """The most characters of a name and a cue, and the length of a room code."""

    name: int
    cue: int
    code: int


class Facts(Schema):
    """The file /facts.json."""

    pawns: list[str]
    languages: dict[str, str]  # each one's own name, by its code
    limits: Limits


class BoardWords(Schema):
    descriptions: list[str]  # row by row
    regions: dict[str, str]  # names, by the square on which to write them


class BoardFile(Schema):
    """The file /boards/NAME.json."""

    colours: list[str]  # row by row
    words: dict[str, BoardWords]  # by language
