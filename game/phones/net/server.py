"""The web server. It runs on its own thread and knows nothing of the game."""

import asyncio
import logging
import socket
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from aiohttp import web

from game.phones.messages.from_phone import FromPhone
from game.phones.messages.to_phone import Pong, Welcome
from game.phones.net import limits, polling, site, tokens
from game.phones.net.addresses import is_loopback
from game.phones.net.admission import Admission, TurnedAway
from game.phones.net.connections import Connection, accept_connections
from game.phones.net.limits import Allowance, Allowances
from game.phones.net.link import Link, SocketLink

Argument = TypeVar("Argument")

_PATIENCE_SECONDS = 2.0
_GOODBYE_SECONDS = 0.01  # for the last message to reach the sockets

# aiohttp reports each malformed request with a traceback, which anybody could fill a screen with.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


class Server:
    """The public methods are for the main thread, which also reads `links`."""

    def __init__(
        self, listener: socket.socket, admission: Admission, wake: Callable[[], None]
    ) -> None:
        self.admission = admission
        self.links: dict[str, Link] = {}  # by phone id; replaced whole, never changed in place
        self.reached = False  # by any request, so no firewall is in the way
        # Two queues, so that no move waits behind the chatter of those without a seat.
        self._from_guests: deque[tuple[Link, FromPhone]] = deque()
        self._from_visitors: deque[tuple[Link, FromPhone]] = deque()
        self._listener = listener
        self._wake = wake
        self._hosts = _own_hosts(*listener.getsockname())
        self._page_requests = Allowances(limits.PAGE_REQUESTS)
        self._polling = polling.Polling(self._converse)
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._goodbye: str | None = None
        self._thread = threading.Thread(target=self._run, name="phone server", daemon=True)
        self._thread.start()

    @property
    def has_messages(self) -> bool:
        return bool(self._from_guests or self._from_visitors)

    def take_message(self) -> tuple[Link, FromPhone]:
        link, message = (self._from_guests or self._from_visitors).popleft()
        link.handled += 1
        return link, message

    def send(self, letters: list[tuple[Link, str]]) -> None:
        self._call(_deliver, letters)

    def dismiss(self, phone_id: str) -> None:
        self._call(self._dismiss, phone_id)

    def wake_in(self, seconds: float) -> None:
        self._loop.call_soon_threadsafe(self._loop.call_later, seconds, self._wake)

    def stop(self, reason: str | None = None) -> None:
        """Phones are told the `reason`, if there is one."""
        self._goodbye = reason
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(_PATIENCE_SECONDS)

    def _call(self, action: Callable[[Argument], None], argument: Argument) -> None:
        if self._thread.is_alive():  # it may have been stopped later in the same frame
            self._loop.call_soon_threadsafe(action, argument)

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        http = web.Server(
            self._respond, logger=_LOG, access_log=None, lingering_time=0, auto_decompress=False
        )
        acceptor = asyncio.create_task(accept_connections(self._listener, http))
        await self._stopping.wait()
        if self._goodbye and self.links:
            for link in self.links.values():
                link.end(self._goodbye)
            await asyncio.sleep(_GOODBYE_SECONDS)
        acceptor.cancel()
        with suppress(asyncio.CancelledError):
            await acceptor
        await http.shutdown(0.1)

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.transport is None:
            return web.Response(status=400)
        connection = cast(Connection, request.transport.get_protocol())
        self.reached = True
        response = self._objection(request)
        if response is None and request.path == "/ws":
            return await self._talk(request, connection)
        if response is None and request.path in polling.PATHS:
            response = await self._polling.respond(request, connection)
        if response is None:
            response = site.respond(request)
        if response.status < 400:
            connection.forgive_bytes()  # a browser fetches many files over one connection
        else:
            response.force_close()
        host = request.headers.get("Host", "")
        response.headers.update(
            site.safety_headers(host if host in self._hosts else self._hosts[0])
        )
        return response

    def _objection(self, request: web.BaseRequest) -> web.Response | None:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        # Host stops DNS rebinding. Origin stops a page from elsewhere that is open on a phone.
        posts = request.path in polling.PATHS
        needs_origin = posts or request.path == "/ws"
        foreign = origin != f"http://{host}" and (origin is not None or needs_origin)
        if host not in self._hosts or foreign:
            return web.Response(status=403, text="Forbidden")
        methods = ("POST",) if posts else ("GET", "HEAD")
        if request.method not in methods:
            return web.Response(
                status=405, text="Not allowed", headers={"Allow": ", ".join(methods)}
            )
        is_message = posts and 0 < (request.content_length or 0) <= limits.MESSAGE_BYTES
        if (request.body_exists and not is_message) or "Sec-WebSocket-Protocol" in request.headers:
            return web.Response(status=400, text="Bad request")
        if request.path != "/ws" and not self._page_requests.of(request.remote or "").spend():
            return web.Response(status=429, text="Too many requests")
        return None

    async def _talk(self, request: web.BaseRequest, connection: Connection) -> web.StreamResponse:
        websocket = web.WebSocketResponse(
            autoping=False,  # so that pings count towards the rate
            compress=False,
            heartbeat=limits.HEARTBEAT_SECONDS,
            max_msg_size=limits.MESSAGE_BYTES,
        )
        await websocket.prepare(request)
        await self._converse(SocketLink(websocket, connection), request.remote or "")
        return websocket

    async def _converse(self, link: Link, address: str) -> None:
        try:
            if await self._greet(link, address):
                link.admit()
                await self._listen(link)
        except TurnedAway as refusal:
            link.end(refusal.reason)
        finally:
            self._unlink(link)
            await link.ended()

    async def _greet(self, link: Link, address: str) -> bool:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = await link.read()
        except TimeoutError:
            return False
        if hello is None:
            return False
        if hello.type != "hello":
            raise TurnedAway("malformed")
        token = self.admission.admit(address, hello.room, hello.token)
        link.phone_id = tokens.phone_id_of(token)
        guests = self.admission.guest_phones
        if earlier := self.links.get(link.phone_id):
            earlier.end("elsewhere")
        elif link.phone_id not in guests and len(self.links.keys() - guests) >= limits.VISITORS:
            raise TurnedAway("crowded")
        link.send(Welcome(token=token).model_dump_json())
        self.links = {**self.links, link.phone_id: link}
        self._wake()
        return True

    async def _listen(self, link: Link) -> None:
        as_visitor = Allowance(limits.MESSAGES_OF_A_VISITOR)
        while message := await link.read():
            is_guest = link.phone_id in self.admission.guest_phones
            if not (is_guest or as_visitor.spend()):
                raise TurnedAway("too_fast")
            if message.type == "hello":
                raise TurnedAway("malformed")
            if message.type == "ping":
                link.send(Pong().model_dump_json())
                continue
            if is_guest:
                queue, room = self._from_guests, limits.UNHANDLED_OF_GUESTS
            else:
                queue, room = self._from_visitors, limits.UNHANDLED_OF_VISITORS
            if len(queue) >= room or link.received - link.handled >= limits.UNHANDLED_MESSAGES:
                raise TurnedAway("too_fast")
            link.received += 1
            queue.append((link, message))
            self._wake()

    def _unlink(self, link: Link) -> None:
        if self.links.get(link.phone_id) is link:
            self.links = {one.phone_id: one for one in self.links.values() if one is not link}
            if not self._stopping.is_set():
                self._wake()

    def _dismiss(self, phone_id: str) -> None:
        self.admission.forget(phone_id)
        if link := self.links.get(phone_id):
            link.end("removed")
            self._unlink(link)


def _deliver(letters: list[tuple[Link, str]]) -> None:
    for link, text in letters:
        link.send(text)


def _own_hosts(address: str, port: int) -> list[str]:
    names = [address, "localhost"] if is_loopback(address) else [address]
    return [f"{name}:{port}" for name in names] + (names if port == 80 else [])
