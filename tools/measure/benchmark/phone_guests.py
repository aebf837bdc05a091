"""Ten phones that play five rounds of the benchmark's game, whose address is the argument.

Prints, for each move, when it was sent and when the last phone heard of it.
"""

import asyncio
import json
import random
import sys
import time
from collections.abc import Callable
from typing import Any

import aiohttp

from game.engine.setup import PAWNS
from game.engine.squares import SQUARES

_PHONES, _ROUNDS = 10, 5
_PATIENCE_SECONDS = 20
_CUES = ("lemon", "ripe banana", "ocean", "deep sea", "grape", "plum jam", "moss", "wet grass",
         "brick", "old rust")  # fmt: skip


def own_game(url: str) -> tuple[str, str]:
    """The origin and the room code."""
    origin, _, room = url.rpartition("/")
    host, _, port = origin.rpartition(":")
    if host != "http://127.0.0.1" or not port.isdigit():
        raise SystemExit("The benchmark's clients only talk to 127.0.0.1.")
    return origin, room


class _Phone:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = socket
        self.state: dict[str, Any] = {}
        self.turn_heard_at = 0.0
        self._reader = asyncio.create_task(self._read())

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send_json({"type": kind, **fields})

    async def _read(self) -> None:
        async for frame in self.socket:
            message = json.loads(frame.data)
            if message["type"] == "state":
                if message.get("stamp") != self.state.get("stamp"):
                    self.turn_heard_at = time.monotonic()
                self.state = message


async def _until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.01)


async def _move(phones: list[_Phone], number: int, dice: random.Random) -> tuple[float, float]:
    await _until(lambda: phones[0].state["game"]["phase"] != "revealing")
    game, stamp = phones[0].state["game"], phones[0].state["stamp"]
    phone = next(one for one in phones if one.state["seat"] == (game["turn"] or 0))
    fields: dict[str, object] = {}
    kind = "next" if game["result"] else game["phase"].rpartition("_")[2]
    if kind == "pick":
        fields = {"square": dice.choice(phone.state["secret"]["card"])}
    elif kind == "cue":
        fields = {"text": _CUES[2 * (game["round"] - 1) + len(game["cues"])], "overrule": False}
    elif kind == "guess":
        taken = {pawn["square"] for pawn in game["pawns"]}
        fields = {"square": dice.choice([one.name for one in SQUARES if one.name not in taken])}
        await asyncio.sleep(0.1)
        await phone.send("consider", stamp=stamp, **fields)
    await asyncio.sleep(dice.uniform(0.05, 0.2))  # so that moves fall anywhere in a frame
    sent = time.monotonic()
    await phone.send(kind, id=number, stamp=stamp, **fields)
    await _until(lambda: all(one.state["stamp"] != stamp for one in phones))
    return sent, max(one.turn_heard_at for one in phones)


async def _play(origin: str, room: str) -> list[tuple[float, float]]:
    async with aiohttp.ClientSession() as client:
        phones = []
        for number, pawn in enumerate(PAWNS[:_PHONES]):
            phones.append(_Phone(await client.ws_connect(f"{origin}/ws", origin=origin)))
            await phones[-1].send("hello", room=room, token=None)
            await phones[-1].send(
                "join", id=0, name=f"Nguyễn Hương {number}", pawn=pawn, namesake=False
            )
        await _until(lambda: all("game" in phone.state for phone in phones))
        await asyncio.sleep(1)  # for the TV's loop to begin
        dice = random.Random(0)
        moves: list[tuple[float, float]] = []
        while phones[0].state["game"]["round"] <= _ROUNDS:
            moves.append(await _move(phones, len(moves) + 1, dice))
        return moves


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_play(*own_game(sys.argv[1])))))
