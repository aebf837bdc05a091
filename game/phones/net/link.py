"""One phone's line to the game, and the usual kind: a WebSocket."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress

from aiohttp import WSMsgType, web

from game.phones.messages.from_phone import FromPhone, Malformed, parse
from game.phones.messages.to_phone import Refused
from game.phones.net import limits
from game.phones.net.admission import TurnedAway
from game.phones.net.connections import Connection
from game.phones.net.limits import Allowance

_GOODBYE_SECONDS = 1.0


class Link(ABC):
    """Its methods are for the server's thread; the main thread reads `phone_id` and counts."""

    def __init__(self) -> None:
        self.phone_id = ""
        self.received = 0  # counted by the server's thread
        self.handled = 0  # counted by the main thread
        self._messages = Allowance(limits.MESSAGES)
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()  # None comes last
        self._ending = False

    async def read(self) -> FromPhone | None:
        """The next message, or None at the end. Raises TurnedAway."""
        text = await self._next_text()
        try:
            return None if text is None else parse(text)
        except Malformed:
            raise TurnedAway("malformed") from None

    def send(self, text: str) -> None:
        if self._outbox.qsize() >= limits.UNSENT_MESSAGES:
            self.cut()
        elif not self._ending:
            self._outbox.put_nowait(text)

    def end(self, reason: str | None = None) -> None:
        if self._ending:
            return
        if reason:
            self.send(Refused(reason=reason).model_dump_json())
        self._ending = True
        self._outbox.put_nowait(None)
        asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self.cut)

    @abstractmethod
    def admit(self) -> None:
        """The phone has shown its token or the room code."""

    @abstractmethod
    def cut(self) -> None:
        """Ends the link with no goodbye."""

    @abstractmethod
    async def ended(self) -> None:
        """Ends the link, and waits until the phone has been told or has had its chance."""

    @abstractmethod
    async def _next_text(self) -> str | None: ...


class SocketLink(Link):
    def __init__(self, socket: web.WebSocketResponse, connection: Connection) -> None:
        super().__init__()
        self._socket = socket
        self._connection = connection
        self._writer = asyncio.create_task(self._write())

    def admit(self) -> None:
        self._connection.admit()

    def cut(self) -> None:
        self._connection.cut()

    async def ended(self) -> None:
        self.end()
        await self._writer

    async def _next_text(self) -> str | None:
        async for frame in self._socket:
            if self._ending or frame.type is WSMsgType.ERROR:
                break
            if not self._messages.spend():
                raise TurnedAway("too_fast")
            if frame.type is WSMsgType.PING:
                await self._socket.pong(frame.data)
            elif frame.type is WSMsgType.TEXT:
                return str(frame.data)
            elif frame.type is not WSMsgType.PONG:
                raise TurnedAway("malformed")
        return None

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_str(text)
            await self._socket.close()
