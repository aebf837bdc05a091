"""Switching phone play on and off. The server is not imported until somebody asks for it."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING

from game.engine.setup import Player
from game.phones.presence import Presence
from game.session.game_session import TrustedSession
from game.session.refusal import Refusal
from game.system.worker import Worker
from game.words.i18n.locale import languages, translate

if TYPE_CHECKING:
    from game.phones.hub import PhoneHub
    from game.phones.lobby.room_file import PhoneRoom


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

    def __init__(self, session: TrustedSession) -> None:
        self.worker, self.wake = Worker(), threading.Event()
        self.hub: PhoneHub | None = None  # None while phones are off
        self.problem: Refusal | None = None  # why they could not start
        self.addresses: tuple[str, ...] = ()
        self._session = session
        self._earlier_rooms: list[PhoneRoom] = []  # of this run, in case the disk has failed

    def start_soon(self) -> None:
        """Loading the server takes many frames, so that is done off the main thread."""
        self.worker.run(_load_server, lambda _: None if self.hub else self.start())

    def start_if_left_on(self) -> None:
        from game.phones.lobby.room_file import was_in_use

        if not self.hub and was_in_use(self._session.table.setup.seed):
            self.start_soon()

    def start(self, host: str | None = None) -> None:
        """Listen on `host`, or where the settings say, or else on the likeliest home network."""
        self.stop()
        chosen = self._session.settings.phones
        try:
            self._open(host or chosen.host, chosen.port)
        except Refusal as problem:
            self.problem = problem

    def stop(self, *, switched_off: bool = False) -> None:
        """Unless `switched_off` by the host, phones start again when the game is continued."""
        hub, self.hub, self.problem = self.hub, None, None
        if hub:
            hub.close(switched_off=switched_off)
            self._earlier_rooms.insert(0, hub.room)

    def update(self) -> bool:
        """True if anything that the TV shows of the phones has changed."""
        return self.worker.deliver() | (self.hub is not None and self.hub.pump())

    def presence(self, player: Player) -> Presence:
        """Of a person or a team."""
        return self.hub.presence(player) if self.hub else Presence.NO_PHONE

    def connected(self, player: Player) -> bool | None:
        """None for somebody who has no phone in the game. A nap is no cause for alarm."""
        presence = self.presence(player)
        return None if presence is Presence.NO_PHONE else presence is not Presence.AWAY

    def advice(self, room: PhoneRoom, language: str) -> str:
        """What the host may need to know if phones cannot get in."""
        from game.phones.net.addresses import is_loopback

        notes = ["moved_port"] if room.asked_port not in (0, room.port) else []
        if is_loopback(room.address):
            notes.append("loopback")
        elif len(self.addresses) > 1:
            notes.append("several_networks")
        ports = {"busy": room.asked_port, "port": room.port}
        return " ".join(translate(language, f"phone_host.{note}", **ports) for note in notes)

    def _open(self, host: str, port: int) -> None:
        from game.phones.hub import PhoneHub
        from game.phones.lobby.room_file import PhoneRoom
        from game.phones.net import addresses, tokens

        self.addresses, named = addresses.home_addresses(), addresses.named_address(host)
        candidates = (named,) if named else self.addresses
        if not candidates:
            raise Refusal("phone_host.no_network")
        rooms = [room for room in self._known_rooms() if room.address in candidates]
        last = next((room for room in rooms if room.asked_port == port), None)
        address = last.address if last else candidates[0]
        # Phones look for the game where they last saw it.
        in_use = last and (last.guests or last.seed is not None)
        listener = addresses.listen(address, port, last.port if last and in_use else None)
        got = listener.getsockname()[1]
        room = next((room for room in rooms if (room.address, room.port) == (address, got)), None)
        room = room or PhoneRoom(tokens.new_room_code(), address, got, port, {})
        room = room._replace(asked_port=port, switched_off=False)
        self.hub = PhoneHub(self._session, room, listener, self.wake.set)

    def _known_rooms(self) -> list[PhoneRoom]:
        """That of the game on the table first, and then the latest first."""
        from game.phones.lobby.room_file import remembered_rooms

        rooms = self._earlier_rooms + remembered_rooms()
        latest = {(room.address, room.port): room for room in reversed(rooms)}
        rooms = [room for room in rooms if latest[room.address, room.port] is room]
        seeds = [self._session.table.setup.seed] if self._session.playing else []
        return sorted(rooms, key=lambda room: room.seed not in seeds)
