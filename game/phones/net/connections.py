"""Limits on raw connections, which apply before any HTTP is parsed."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

from game.phones.net import limits
from game.phones.net.limits import Allowance, Allowances

# The server's thread shares the interpreter with the TV, so a flood must leave it mostly asleep.
_SECONDS_BETWEEN_CONNECTIONS = 0.002
_SECONDS_AFTER_FAILURE = 0.05


class Connection(asyncio.Protocol):
    """One TCP connection. Passes everything on to `inner` while it keeps to its allowance."""

    def __init__(self, inner: asyncio.Protocol, connections: "dict[Connection, None]") -> None:
        self.admitted = False
        self._inner = inner
        self._connections = connections
        self._bytes = Allowance(limits.BYTES)

    def admit(self) -> None:
        self.admitted = True
        self._deadline.cancel()

    def treat_as_stranger(self) -> None:
        """It may be cut to make room, and is cut anyway after a while."""
        self.admitted = False
        self._deadline = asyncio.get_running_loop().call_later(limits.STRANGER_SECONDS, self.cut)

    def forgive_bytes(self) -> None:
        self._bytes = Allowance(limits.BYTES)

    def cut(self) -> None:
        self._connections.pop(self, None)
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.treat_as_stranger()
        self._connections[self] = None
        self._inner.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._connections.pop(self, None)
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


async def accept_connections(
    listener: socket.socket, make_inner: Callable[[], asyncio.Protocol]
) -> None:
    """Accept connections until cancelled, and then cut them all."""
    loop = asyncio.get_running_loop()
    connections: dict[Connection, None] = {}  # the oldest first
    newcomers = Allowances(limits.NEW_CONNECTIONS)
    listener.setblocking(False)
    try:
        while True:
            try:
                client, (address, _) = await loop.sock_accept(listener)
            except OSError:
                await asyncio.sleep(_SECONDS_AFTER_FAILURE)
                continue
            if newcomers.of(address).spend() and _make_room(connections):
                with suppress(OSError):
                    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    connection = partial(Connection, make_inner(), connections)
                    await loop.connect_accepted_socket(connection, client)
            else:
                client.close()
            await asyncio.sleep(_SECONDS_BETWEEN_CONNECTIONS)
    finally:
        for still_open in list(connections):
            still_open.cut()


def _make_room(connections: dict[Connection, None]) -> bool:
    """The oldest stranger gives way, so that idle connections cannot keep a guest out."""
    if len(connections) >= limits.CONNECTIONS:
        stranger = next((connection for connection in connections if not connection.admitted), None)
        if stranger is None:
            return False
        stranger.cut()
    return True
