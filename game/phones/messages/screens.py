"""What a phone is to show when it is not in a running game."""

from typing import Literal

from game.phones.messages.base import Schema


class Screen(Schema):
    type: Literal["state"] = "state"
    language: str  # the table's


class SeatLabel(Schema):
    """A seat or a person, as a list shows them."""

    name: str
    pawn: str
    computer: bool
    members: list[str]  # the names of a team's people


class OfferedSeat(SeatLabel):
    id: str  # of the person to name in a Claim or a JoinTeam


class LineupSeat(SeatLabel):
    phone: bool


class Offer(Schema):
    """The ways in. It is all that a phone without a seat learns of a running game."""

    pawns: list[str]
    closed: str | None  # the error code for why there is no new seat
    playing: list[OfferedSeat]  # everybody whom the guest may claim to be
    free_seats: list[OfferedSeat]  # those that somebody else may take over
    teams: list[OfferedSeat]


class LockedScreen(Screen):
    screen: Literal["locked"] = "locked"


class AskedScreen(Screen):
    """The guest waits for the host's answer."""

    screen: Literal["asked"] = "asked"
    name: str
    pawn: str


class CardScreen(Screen):
    """The table's card, while no giver needs it."""

    screen: Literal["card"] = "card"


class JoinScreen(Screen):
    screen: Literal["join", "ask"]  # "ask" during a game, when the host must agree
    offer: Offer
    known: SeatLabel | None  # who had this phone before
    awaited: bool  # whether they have a seat in the unfinished game


class LobbyScreen(Screen):
    screen: Literal["lobby"] = "lobby"
    seat: int  # the guest's place in `lineup`
    name: str
    colour_help: bool
    speaks: str  # the guest's own language, if they have one
    lineup: list[LineupSeat]
    pawns: list[str]  # those that the guest may change to
