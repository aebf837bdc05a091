"""A link made of plain HTTP requests, for a phone whose WebSocket does not open.

The phone posts each message to /talk, and keeps one request to /listen waiting for the answers.
The first post, which is the hello, is answered with the id that later requests carry.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web

from game.phones.net import limits, tokens
from game.phones.net.connections import Connection
from game.phones.net.link import Link

PATHS = ("/talk", "/listen")
_ID_HEADER = "X-Link"
_UNCACHED = {"Cache-Control": "no-store"}


class PolledLink(Link):
    def __init__(self) -> None:
        super().__init__()
        self.listening = False
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._done = asyncio.Event()
        self._silence = self._start_silence()

    def admit(self) -> None:
        """It has no connection of its own to keep."""

    def hear(self, text: str) -> None:
        if self._messages.spend():
            self._inbox.put_nowait(text)
        else:
            self.end("too_fast")

    async def collect(self) -> list[str]:
        """What there is to tell the phone, after waiting a while for there to be something."""
        self._silence.cancel()
        self._silence, self.listening, texts = self._start_silence(), True, []
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.LISTEN_SECONDS):
                    texts.append(await self._outbox.get())
        finally:
            self.listening = False
        texts += [self._outbox.get_nowait() for _ in range(self._outbox.qsize())]
        if None in texts:
            self.cut()
        return [text for text in texts if text is not None]

    def end(self, reason: str | None = None) -> None:
        super().end(reason)
        self._inbox.put_nowait(None)

    def cut(self) -> None:
        self._silence.cancel()
        self._inbox.put_nowait(None)
        self._done.set()

    async def ended(self) -> None:
        self.end()
        await self._done.wait()

    async def _next_text(self) -> str | None:
        text = await self._inbox.get()
        return None if self._ending else text

    def _start_silence(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(limits.HEARTBEAT_SECONDS, self.cut)


class Polling:
    """`converse` takes a new link and the phone's address, and returns when the link has ended."""

    def __init__(self, converse: Callable[[Link, str], Awaitable[None]]) -> None:
        self._converse = converse
        self._links: dict[str, PolledLink] = {}
        self._tasks: set[asyncio.Task[None]] = set()  # asyncio holds them only weakly

    async def respond(self, request: web.BaseRequest, connection: Connection) -> web.Response:
        try:
            text = (await request.read()).decode()
        except UnicodeDecodeError:
            return web.Response(status=400, text="Bad request")
        link_id = request.headers.get(_ID_HEADER)
        if request.path == "/talk" and not link_id:
            link_id = self._open(request.remote or "")
        if link_id not in self._links:
            return web.Response(status=410, text="Gone")
        link = self._links[link_id]
        if request.path == "/talk":
            link.hear(text)
            return web.Response(text=link_id, headers=_UNCACHED)
        if link.listening:  # or one phone could hold every connection
            return web.Response(status=409, text="Already listening")
        connection.admit()
        try:
            texts = await link.collect()
        finally:
            connection.treat_as_stranger()
        return web.json_response(texts, headers=_UNCACHED)

    def _open(self, address: str) -> str:
        link_id = tokens.new_token()
        self._links[link_id] = PolledLink()
        task = asyncio.create_task(self._keep(link_id, address))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return link_id

    async def _keep(self, link_id: str, address: str) -> None:
        try:
            await self._converse(self._links[link_id], address)
        finally:
            del self._links[link_id]
