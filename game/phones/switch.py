"""Switching phone play on and off. The server is not imported until somebody asks for it."""

from __future__ import annotations

import sys
import threading
from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING

from game.engine.errors import Refusal
from game.engine.seats import Seat
from game.phones.lobby.room_file import PhoneRoom, remembered_rooms, was_in_use
from game.phones.net import addresses, tokens
from game.phones.net.addresses import HomeAddress, is_loopback
from game.phones.presence import Presence
from game.session.session import Session
from game.system.worker import Worker
from game.words.i18n.locale import languages, translate

if TYPE_CHECKING:
    from game.phones.hub import PhoneHub

NETWORK_CHECK_SECONDS = 5.0
SECONDS_BEFORE_FIREWALL_STEPS = 60.0


def firewall_steps(language: str, port: int) -> str:
    """How to let phones through on this system, with the name that its firewall has for us."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    download = "Hues and Cues" if system == "macos" else "hues"
    program = download if getattr(sys, "frozen", False) else "Python"
    return translate(language, f"network.firewall.{system}", program=program, port=port)


def _load_server() -> None:
    import segno  # noqa: F401

    from game.phones import hub  # noqa: F401
    from game.phones.net import site
    from game.words.referee.judging import load_lists

    site.files()
    for language in languages():
        load_lists(language)


class PhoneSwitch:
    """Use from the main thread. `wake` is set, from any thread, when there is work for `update`."""

    def __init__(self, session: Session) -> None:
        self.worker, self.wake = Worker(), threading.Event()
        self.hub: PhoneHub | None = None  # None while phones are off
        self.problem: Refusal | None = None  # why they could not start
        # A heading and what to do, while there is reason to think that no phone can get in.
        self.trouble: tuple[str, str] | None = None
        self.addresses: tuple[str, ...] = ()
        self.network_lost = False  # the address has gone, with none to take its place
        self.moved = False  # to another address, which the host has yet to see
        self._network_checked_at = self._opened_at = 0.0
        self._doubts: dict[str, str | None] = {}  # by address
        self._session = session
        session.has_phone = lambda seat: self.presence(seat) >= Presence.NAPPING
        self._earlier_rooms: list[PhoneRoom] = []  # of this run, in case the disk has failed

    def start_soon(self) -> None:
        """Loading the server takes many frames, so that is done off the main thread."""
        self.worker.run(_load_server, lambda _: None if self.hub else self.start())

    def start_if_left_on(self) -> None:

        game, folder = self._session.game, self._session.files.rooms_folder
        if game and not self.hub and was_in_use(folder, game.table.setup.seed):
            self.start_soon()

    def start(self, host: str | None = None, *, chosen: bool = True) -> None:
        """Listen on `host`, or where the settings say, or else on the likeliest home network."""
        self.stop()
        settings = self._session.settings.phones
        try:
            self._open(host or settings.host, settings.port, chosen=chosen)
        except Refusal as problem:
            self.problem = problem

    def stop(self, *, switched_off: bool = False) -> None:
        """Unless `switched_off` by the host, phones start again when the game is continued."""
        hub, self.hub, self.problem = self.hub, None, None
        self.network_lost = self.moved = False
        if hub:
            hub.close(switched_off=switched_off)
            self._earlier_rooms.insert(0, hub.room)

    def update(self) -> bool:
        """True if anything that the TV shows of the phones has changed."""
        if self.hub and monotonic() - self._network_checked_at >= NETWORK_CHECK_SECONDS:
            self._check_network(self.hub.room)
        changed = self.worker.deliver() | (self.hub is not None and self.hub.pump())
        before, self.trouble = self.trouble, self._find_trouble()
        return changed or self.trouble != before

    @property
    def has_card(self) -> bool:
        """Whether the table's card phone is connected now."""
        return self.hub is not None and self.hub.card_presence is Presence.HERE

    def presence(self, seat: Seat) -> Presence:
        """The state of a person's phone, or of the most present phone of a team."""
        return self.hub.presence(seat) if self.hub else Presence.NO_PHONE

    def naps(self, seat: Seat) -> bool:
        """Whether its phone has locked itself, and is expected back."""
        return self.presence(seat) is Presence.NAPPING

    def connected(self, seat: Seat) -> bool | None:
        """None for a seat with no phone. One that dropped less than three minutes ago counts."""
        presence = self.presence(seat)
        return None if presence is Presence.NO_PHONE else presence is not Presence.AWAY

    def advice(self, room: PhoneRoom, language: str) -> str:
        """What the host may need to know if phones cannot get in."""
        notes = ["moved_address"] * self.moved
        notes += ["moved_port"] * (room.asked_port not in (0, room.port))
        if is_loopback(room.address):
            notes.append("loopback")
        elif len(self.addresses) > 1 and not self.moved:
            notes.append("several_networks")
        ports = {"busy": room.asked_port, "port": room.port}
        return " ".join(translate(language, f"phone_host.{note}", **ports) for note in notes)

    def _find_trouble(self) -> tuple[str, str] | None:
        hub, language = self.hub, self._session.settings.language
        if hub is None or hub.reached or self.network_lost or is_loopback(hub.room.address):
            return None
        if doubt := self._doubts.get(hub.room.address):
            heading = translate(language, "network.doubtful")
            return heading, translate(language, f"network.address.{doubt}")
        if monotonic() - self._opened_at < SECONDS_BEFORE_FIREWALL_STEPS:
            return None
        steps = firewall_steps(language, hub.room.port)
        return translate(language, "network.nobody_came"), steps

    def _check_network(self, room: PhoneRoom) -> None:
        self._network_checked_at = monotonic()
        if not addresses.is_loopback(room.address):
            self.worker.run(addresses.live_addresses, self._follow_network, topic="network")

    def _follow_network(self, found: tuple[HomeAddress, ...]) -> None:
        """Move to a likelier address if ours has gone, or was a poor guess that no phone uses."""
        if self.hub is None:
            return
        room, self.addresses = self.hub.room, tuple(one.address for one in found)
        own = next((one for one in found if one.address == room.address), None)
        in_use = room.address_chosen or Presence.HERE in self.hub.guests.values()
        fixed = self._session.settings.phones.host.strip() == room.address
        self.network_lost = own is None and not addresses.can_bind(room.address)
        poor = self.network_lost or (own and own.doubt and not in_use)
        if poor and not fixed and found and not found[0].doubt:
            self.start(found[0].address, chosen=False)
            self.moved = self.hub is not None

    def _open(self, host: str, port: int, *, chosen: bool) -> None:
        from game.phones.hub import PhoneHub

        named = addresses.named_address(host)
        found = addresses.home_addresses() if named else addresses.live_addresses()
        self.addresses, self._network_checked_at = tuple(one.address for one in found), monotonic()
        self._doubts, self._opened_at = dict(found), monotonic()
        candidates = (named,) if named else self.addresses
        if not candidates:
            raise Refusal("phone_host.no_network")
        rooms = [room for room in self._known_rooms() if room.address in candidates]
        # An address that the game guessed is worth keeping only once a phone has reached it.
        proven = (room for room in rooms if room.address_chosen or room.guests)
        address = next((room.address for room in proven if room.asked_port == port), candidates[0])
        rooms = [room for room in rooms if room.address == address]
        last = next((room for room in rooms if room.asked_port == port), None)
        # Phones look for the game where they last saw it.
        in_use = last and (last.guests or last.locked or last.seed is not None)
        listener = addresses.listen(address, port, last.port if last and in_use else None)
        got = listener.getsockname()[1]
        room = next((room for room in rooms if room.port == got), None)
        room = room or PhoneRoom(tokens.new_room_code(), address, got, port, {})
        chosen = chosen if named else bool(last and last.address_chosen)
        room = replace(room, asked_port=port, switched_off=False, address_chosen=chosen)
        self.hub = PhoneHub(self._session, room, listener, self.wake.set)

    def _known_rooms(self) -> list[PhoneRoom]:
        """That of the game on the table first, and then the latest first."""

        rooms = self._earlier_rooms + remembered_rooms(self._session.files.rooms_folder)
        latest = {(room.address, room.port): room for room in reversed(rooms)}
        rooms = [room for room in rooms if latest[room.address, room.port] is room]
        seeds = [self._session.game.table.setup.seed] if self._session.game else []
        return sorted(rooms, key=lambda room: room.seed not in seeds)
