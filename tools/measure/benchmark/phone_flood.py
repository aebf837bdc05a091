"""A hundred connections that send rubbish to the benchmark's game, whose address is the argument.

Each comes back when it is thrown out. They stop when standard input ends, or after two minutes.
Prints a line on starting, and the number of messages at the end.
"""

import asyncio
import json
import random
import sys
import threading
from contextlib import suppress
from functools import partial

import aiohttp

from tools.measure.benchmark.phone_guests import own_game

_OF_EACH_KIND = 10
_MOST_SECONDS = 120
_BETWEEN_MESSAGES, _BETWEEN_VISITS = 0.05, 0.5


class _Flood:
    def __init__(self, client: aiohttp.ClientSession, origin: str, room: str) -> None:
        self.sent = 0
        self._client, self._origin = client, origin
        self._dice = random.Random(0)
        hello = json.dumps({"type": "hello", "room": room, "token": None})
        stale = json.dumps({"type": "guess", "id": 1, "turn_id": "old", "square": "A1"})
        self.kinds = [
            # These know the room code and keep to the rate, so the main thread has to answer.
            partial(self._talk, hello, stale),
            partial(self._talk, hello, '{"type": "consider", "move_id": "old", "square": "A1"}'),
            partial(self._talk, hello, '{"type": "ping"}'),
            partial(self._talk, '{"type": "hello", "room": "AAAAA", "token": "x"}', stale),
            partial(self._talk, "{not json", "{"),
            partial(self._talk, "[" * 2000, "["),
            partial(self._talk, "x" * 50_000, "x"),
            partial(self._write, self._dice.randbytes(4096), b"\0"),
            partial(self._write, b"GET / HTTP/1.1\r\nNever-Ending: ", b"more"),
            partial(self._write, b"GET /nothing HTTP/1.1\r\nHost: x\r\n\r\n", b"\r\n"),
        ]

    async def keep_sending(self, kind: int) -> None:
        while True:
            with suppress(aiohttp.ClientError, OSError):
                await self.kinds[kind]()
            await asyncio.sleep(self._dice.uniform(0, 2 * _BETWEEN_VISITS))

    async def _talk(self, first: str, then: str) -> None:
        async with self._client.ws_connect(f"{self._origin}/ws", origin=self._origin) as socket:
            reader = asyncio.create_task(_read_all(socket))
            while not reader.done():
                await socket.send_str(first)
                first = then
                await self._count()

    async def _write(self, first: bytes, then: bytes) -> None:
        _, writer = await asyncio.open_connection("127.0.0.1", self._origin.rpartition(":")[2])
        try:
            while not writer.is_closing():
                writer.write(first)
                first = then
                await self._count()
        finally:
            writer.close()

    async def _count(self) -> None:
        self.sent += 1
        await asyncio.sleep(_BETWEEN_MESSAGES)


async def _read_all(socket: aiohttp.ClientWebSocketResponse) -> None:
    async for _ in socket:
        pass


async def _run(origin: str, room: str) -> int:
    told_to_stop = threading.Thread(target=sys.stdin.read, daemon=True)
    told_to_stop.start()
    async with aiohttp.ClientSession() as client:
        flood = _Flood(client, origin, room)
        kinds = [kind for kind in range(len(flood.kinds)) for _ in range(_OF_EACH_KIND)]
        senders = [asyncio.create_task(flood.keep_sending(kind)) for kind in kinds]
        print("started", flush=True)
        await asyncio.to_thread(told_to_stop.join, _MOST_SECONDS)
        for sender in senders:
            if not sender.cancel():
                sender.result()
        await asyncio.wait(senders)
        return flood.sent


if __name__ == "__main__":
    print(asyncio.run(_run(*own_game(sys.argv[1]))))
