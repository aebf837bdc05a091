"""Phones that play five rounds of the benchmark's game. The arguments: its address, and how many.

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

from game.engine.seats import PAWNS
from game.engine.squares import SQUARES

_ROUNDS = 5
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
        self.heard_at: dict[tuple[str, int], float] = {}  # when a seat moved, by turn and seat
        self._reader = asyncio.create_task(self._read())

    @property
    def acting(self) -> set[tuple[str, int]]:
        game = self.state.get("game")
        seats = [] if game is None else [0] if game["revealed"] else game["acting"]
        return {(self.state["turn_id"], seat) for seat in seats}

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send_json({"type": kind, **fields})

    async def _read(self) -> None:
        async for frame in self.socket:
            message = json.loads(frame.data)
            if message["type"] == "state":
                before, self.state = self.acting, message
                self.heard_at |= dict.fromkeys(before - self.acting, time.monotonic())


def _round(game: dict[str, Any]) -> int:
    return int(game["round"]["values"]["round"])


async def _until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.01)


async def _move(
    phones: list[_Phone], turn_id: str, seat: int, dice: random.Random
) -> tuple[float, float]:
    team = [one for one in phones if one.state["seat"] == seat]
    game, fields = team[0].state["game"], dict[str, object]()
    kind = "next" if game["revealed"] else game["phase"].rpartition("_")[2]
    if kind == "pick":
        fields = {"square": dice.choice(team[0].state["secret"]["card"])}
    elif kind == "cue":
        fields = {"text": _CUES[2 * (_round(game) - 1) + len(game["cues"])], "overrule": False}
    elif kind == "guess":
        taken = {pawn["square"] for pawn in game["pawns"]}
        await asyncio.sleep(0.1)
        for phone in team:
            fields = {"square": dice.choice([one.name for one in SQUARES if one.name not in taken])}
            await phone.send("consider", move_id=phone.state["guessing"]["id"], **fields)
    await asyncio.sleep(dice.uniform(0.05, 0.2))  # so that moves fall anywhere in a frame
    sent = time.monotonic()
    await dice.choice(team).send(kind, id=0, turn_id=turn_id, **fields)
    await _until(lambda: all((turn_id, seat) in one.heard_at for one in phones))
    return sent, max(one.heard_at[turn_id, seat] for one in phones)


async def _join(phone: _Phone, room: str, number: int) -> None:
    await phone.send("hello", room=room, token=None)
    await _until(lambda: phone.state)
    guest = {"id": 0, "name": f"Nguyễn Hương {number}", "namesake": False, "same_person": None}
    if number < len(PAWNS):
        await phone.send("join", pawn=PAWNS[number], pawn_chosen=True, **guest)
    else:
        await phone.send("team", person=phone.state["offer"]["teams"][0]["id"], **guest)
    await _until(lambda: "seat" in phone.state)


async def _play(origin: str, room: str, count: int) -> list[tuple[float, float]]:
    async with aiohttp.ClientSession() as client:
        phones = []
        for number in range(count):
            phones.append(_Phone(await client.ws_connect(f"{origin}/ws", origin=origin)))
            await _join(phones[-1], room, number)
        await _until(lambda: all("game" in phone.state for phone in phones))
        await asyncio.sleep(1)  # for the TV's loop to begin
        dice = random.Random(0)
        moves: list[tuple[float, float]] = []
        while _round(phones[0].state["game"]) <= _ROUNDS:
            await _until(lambda: all(one.acting for one in phones))
            turns = sorted(phones[0].acting)
            moves += sorted(await asyncio.gather(*(_move(phones, *turn, dice) for turn in turns)))
        return moves


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_play(*own_game(sys.argv[1]), int(sys.argv[2])))))
