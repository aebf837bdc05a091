"""Limits on raw connections, which apply before any HTTP is parsed."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

from game.phones import limits
from game.phones.limits import Allowance, Allowances

# The server's thread shares the interpreter with the TV, so a flood must leave it mostly asleep.
_SECONDS_BETWEEN_CONNECTIONS = 0.002
_SECONDS_AFTER_FAILURE = 0.05


class Wire(asyncio.Protocol):
    """One TCP connection. Passes everything on to `inner` while it keeps to its allowance."""

    def __init__(self, inner: asyncio.Protocol, wires: "dict[Wire, None]") -> None:
        self.admitted = False
        self._inner = inner
        self._wires = wires
        self._bytes = Allowance(limits.BYTES)

    def admit(self) -> None:
        self.admitted = True
        self._deadline.cancel()

    def forgive_bytes(self) -> None:
        self._bytes = Allowance(limits.BYTES)

    def cut(self) -> None:
        self._wires.pop(self, None)
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._deadline = asyncio.get_running_loop().call_later(limits.STRANGER_SECONDS, self.cut)
        self._wires[self] = None
        self._inner.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._wires.pop(self, None)
        self._inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._bytes.spend(len(data)):
            self.cut()
            return
        try:
            self._inner.data_received(data)
        except ValueError:  # an address that the HTTP parser chokes on
            self.cut()

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()


async def keep_gate(listener: socket.socket, make_inner: Callable[[], asyncio.Protocol]) -> None:
    """Accept connections until cancelled, and then cut them all."""
    loop = asyncio.get_running_loop()
    wires: dict[Wire, None] = {}  # the oldest first
    newcomers = Allowances(limits.NEW_CONNECTIONS)
    listener.setblocking(False)
    try:
        while True:
            try:
                connection, (address, _) = await loop.sock_accept(listener)
            except OSError:
                await asyncio.sleep(_SECONDS_AFTER_FAILURE)
                continue
            if newcomers.of(address).spend() and _make_room(wires):
                with suppress(OSError):
                    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    wire = partial(Wire, make_inner(), wires)
                    await loop.connect_accepted_socket(wire, connection)
            else:
                connection.close()
            await asyncio.sleep(_SECONDS_BETWEEN_CONNECTIONS)
    finally:
        for open_wire in list(wires):
            open_wire.cut()


def _make_room(wires: dict[Wire, None]) -> bool:
    """The oldest stranger gives way, so that idle connections cannot keep a guest out."""
    if len(wires) >= limits.CONNECTIONS:
        stranger = next((wire for wire in wires if not wire.admitted), None)
        if stranger is None:
            return False
        stranger.cut()
    return True
