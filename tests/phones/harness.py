"""A hub on loopback with the TV's part played by the test, and phones that speak the protocol."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count
from types import SimpleNamespace

import aiohttp

from game.engine.moves import (
    MOVES,
)
from game.engine.seats import PAWNS
from game.history.live import History
from game.phones.presence import Presence
from game.phones.switch import PhoneSwitch
from game.session.commands import StartGame
from game.session.session import Session
from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles

PATIENCE = 10


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):
            await asyncio.sleep(0.002)
    return found


class Phone:
    """A client that records all that it is sent."""

    def __init__(self, socket):
        self.socket = socket
        self.traffic = []
        self.messages = []
        self._ids = count(1)
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                self.traffic.append(frame.data)
                self.messages.append(json.loads(frame.data))

    def all(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    @property
    def token(self):
        return self.all("welcome")[0]["token"]

    @property
    def state(self):
        return (self.all("state") or [{}])[-1]

    @property
    def game(self):
        return self.state["game"]

    @property
    def gains(self):
        return [row["gain"] for row in self.game["players"]]

    @property
    def news(self):
        return [message["key"].rpartition(".")[2] for message in self.all("news")]

    @property
    def mates(self):
        choices = (self.all("mates") or [{"choices": []}])[-1]["choices"]
        return {choice["name"]: choice["square"] for choice in choices}

    async def consider(self, square):
        """For the seat's next pawn, or else for its pick."""
        guessing, secret = self.state["guessing"], self.state["secret"]
        move_id = (guessing and guessing["id"]) or (secret and secret["pick_id"]) or "no move"
        await self.send("consider", move_id=move_id, square=square)

    async def sees(self, **fields):
        """Wait for a state with these fields, at its top or in its game."""

        def shown():
            return (self.state | self.state.get("game", {})).items() >= fields.items()

        await until(shown)

    async def refusal(self):
        """Wait for the end of the connection, and give the reason if one was sent."""
        await until(self._reader.done)
        return next((message["reason"] for message in self.all("refused")), None)

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def post(self, kind, **fields):
        """Send without waiting. Awaiting the result gives the problem's key, or None."""
        fields.setdefault("id", next(self._ids))
        if kind == "join":
            fields.setdefault("pawn_chosen", True)
        if kind in ("join", "team", "claim"):
            fields.setdefault("same_person", None)
            fields.setdefault("namesake", False)
        if kind == "claim":
            fields.setdefault("name", "")
        start = len(self.messages)
        await self.send(kind, **fields)

        def answered():
            answers = (one for one in self.messages[start:] if one["type"] == "answer")
            return next((one for one in answers if one["id"] == fields["id"]), None)

        async def problem():
            answer = await until(answered)
            return answer["problem"] and answer["problem"]["key"]

        return asyncio.create_task(problem())

    async def ask(self, kind, **fields):
        return await (await self.post(kind, **fields))

    async def move(self, kind, **fields):
        if kind == "cue":
            fields.setdefault("overrule", False)
        return await self.ask(kind, **{"turn_id": self.state["turn_id"], **fields})

    async def prepare(self, choice=0, cue=None):
        """Picks from the waiting card, and gives the cue. Returns the cue's problem."""
        secret = self.state["secret"]
        hand, target = secret["ahead"], secret["card"][choice]
        assert await self.ask("pick_ahead", hand=hand, square=target) is None
        return cue and await self.ask(
            "cue_ahead", hand=hand, target=target, text=cue, overrule=False
        )

    async def drain(self):
        """Wait until all that was sent to this phone so far has arrived."""
        pongs = len(self.all("pong"))
        await self.send("ping")
        await until(lambda: len(self.all("pong")) > pongs)

    async def close(self):
        await self.socket.close()


class Guests:
    """Brings phones to the `hub` of a subclass."""

    def __init__(self, client):
        self.client = client
        self.phones = []

    @property
    def origin(self):
        return f"http://{self.hub.short_address}"

    async def dial(self):
        phone = Phone(await self.client.ws_connect(f"{self.origin}/ws", origin=self.origin))
        self.phones.append(phone)
        return phone

    async def knock(self, room=None, token=None):
        phone = await self.dial()
        await phone.send("hello", room=self.hub.room.code if room is None else room, token=token)
        return phone

    async def visit(self, token=None, room=None):
        phone = await self.knock(room, token)
        await until(lambda: phone.state)
        return phone

    async def join(self, name, pawn="star"):
        phone = await self.visit()
        assert await phone.ask("join", name=name, pawn=pawn) is None
        return phone

    async def become_the_card(self):
        phone = await self.visit()
        problem = await phone.ask("be_the_card")
        assert problem is None, problem
        assert self.allow(self.hub.requests[-1].id) is None
        await until(lambda: phone.state["screen"] in ("card", "play"))
        return phone

    async def join_three(self):
        people = [("An", "star"), ("Bo", "heart"), ("Cy", "moon")]
        return [await self.join(name, pawn) for name, pawn in people]

    async def join_thirty(self):
        """Ten take the seats, and the others the first team that is offered."""
        phones = [await self.visit() for _ in range(30)]
        for number, phone in enumerate(phones):
            if number < len(PAWNS):
                assert await phone.ask("join", name=f"Guest {number}", pawn=PAWNS[number]) is None
            else:
                await phone.drain()
                team = phone.state["offer"]["teams"][0]["id"]
                assert await phone.ask("team", name=f"Guest {number}", person=team) is None
        return phones

    async def drain(self):
        for phone in self.phones:
            if not phone.socket.closed:
                await phone.drain()


class WithoutATv:
    """A session and its phones, with the test in the TV's part."""

    def __init__(self, players=(), seed=7, table=None, **settings):
        settings = {"language": "en", "phones.host": "127.0.0.1", "phones.port": 0, **settings}
        self.files = UserFiles(load_settings(None, settings))
        self.session = Session(self.files, History(self.files.folder), players, seed)
        self.switch = PhoneSwitch(self.session)
        if table:
            self.session.sit_down(table)

    @property
    def hub(self):
        return self.switch.hub

    @property
    def table(self):
        return self.session.game.table

    @property
    def guests(self):
        """For each pawn that has a phone, whether it is connected."""
        phones = {player.pawn: self.switch.presence(player) for player in self.session.seats}
        return {pawn: presence is Presence.HERE for pawn, presence in phones.items() if presence}

    def person(self, pawn):
        return next(seat.people[0].id for seat in self.session.seats if seat.pawn == pawn)

    def start(self, free_pick=False, **rules):
        self.files.preferences.change("rules.free_pick", free_pick)
        rules = self.session.settings.rules.of_a_new_game._replace(**rules)
        self.session.run(StartGame(0, rules=rules))

    def play(self, do, **fields):
        """Move at the TV for whoever's turn it is."""
        self.table.play(MOVES[do](min(self.table.view().acting, default=0), **fields))

    def update(self, seconds=0):
        self.files.saves.flush()
        self.session.update(seconds)
        return self.switch.update()

    def allow(self, request_id):
        """The key of the refusal, if there is one."""
        replies = []
        self.files.saves.flush()
        self.hub.allow(request_id, replies.append)
        return replies[0] and replies[0].key

    def close(self):
        self.switch.stop()
        self.files.close()


class Tv(Guests, WithoutATv):
    """Pumps only when woken, as an idle TV does, so a missing wake-up fails a test."""

    def __init__(self, client, **options):
        Guests.__init__(self, client)
        WithoutATv.__init__(self, **options)
        self.pumping = True
        self.changes = 0
        self.woken = asyncio.Event()
        loop = asyncio.get_running_loop()
        self.switch.wake = SimpleNamespace(set=lambda: loop.call_soon_threadsafe(self.woken.set))

    async def pump_when_woken(self):
        while await self.woken.wait():
            self.woken.clear()
            if self.pumping:
                self.changes += self.update()

    async def begin(self, free_pick=False, **rules):
        """A game of An, Bo and Cy, each with a phone. An gives."""
        phones = await self.join_three()
        self.start(free_pick, **rules)
        await self.settle()
        return phones

    async def begin_guessing(self, **rules):
        phones = await self.begin(**rules)
        self.play("pick", square=self.table.view(0).card[0])
        self.play("cue", text="sunset")
        await self.settle()
        return phones

    async def settle(self):
        await asyncio.sleep(0)
        await until(lambda: not self.woken.is_set())
        await self.drain()


@asynccontextmanager
async def running_tv(port=0, **options):
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector) as client:
        tv = Tv(client, **{"phones.port": port}, **options)
        tv.switch.start()
        pump = asyncio.create_task(tv.pump_when_woken())
        try:
            yield tv
        finally:
            tv.close()
            if not pump.cancel():
                pump.result()
