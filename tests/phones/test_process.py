"""The game as a process of its own: its command line, and life after being killed."""

import asyncio
import socket
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from game.engine.state import Phase
from game.formats.records import read_record
from tests.phones.harness import Guests, until
from tests.phones.real_tv import real_tv

TOP = Path(__file__).resolve().parents[2]
ON_LOOPBACK = ("--phones", "--host", "127.0.0.1", "--port", "0", "--windowed")

# Runs `hues`, and taps Play once three guests are in.
HOST = """
import sys, time
from game import cli
from game.tv import loop

def instead(app, real=loop._loop):
    from tests.drivers.tv import Driver
    driver = Driver(app)
    while len(app.phones.hub.guests) < 3:
        driver.frame(0)
        time.sleep(0.002)
    driver.wait()
    driver.tap("done")
    driver.start_game("star")
    real(app)

loop._loop = instead
sys.exit(cli.main())
"""


@asynccontextmanager
async def running(*arguments):
    """Reads the address from the game's first line, and at the end kills the game."""
    game = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, *ON_LOOPBACK, cwd=TOP, stdout=asyncio.subprocess.PIPE
    )
    try:
        url = (await asyncio.wait_for(game.stdout.readline(), 30)).decode().strip()
        address, code = url.removeprefix("http://").split("/")
        assert address.startswith("127.0.0.1:")
        async with aiohttp.ClientSession() as client:
            guests = Guests(client)
            guests.hub = SimpleNamespace(
                join_url=url, short_address=address, room=SimpleNamespace(code=code)
            )
            try:
                yield guests
            finally:
                game.kill()
    finally:
        if game.returncode is None:
            game.kill()
        await game.wait()


def saved_phases(home):
    files = (home / "saves").glob("[!.]*.json")
    return [read_record(file.read_text("utf-8")).view().phase for file in files]


@pytest.mark.parametrize(("players", "screen"), [((), "join"), (("--players", "A,B,C"), "ask")])
async def test_the_command_prints_its_address_at_once(monkeypatch, players, screen):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    async with running("-m", "game", *players) as guests:
        async with guests.client.get(guests.hub.join_url) as page:
            assert page.status == 200
        assert (await guests.visit()).state["screen"] == screen


async def test_phones_return_to_a_game_that_was_killed_and_continued(home):
    async with running("-c", HOST) as guests:
        an, bo, _ = await guests.join_three()
        await an.sees(phase="pick")
        await an.move("pick", square=an.state["secret"]["card"][0])
        await an.move("cue", text="sunset")
        await until(lambda: saved_phases(home) == [Phase.FIRST_GUESS])
    async with real_tv(home, taps=()) as tv:
        assert tv.hub is None
        await tv.tap("continue")
        assert tv.hub.join_url == guests.hub.join_url
        back = await tv.visit(bo.token)
        assert (back.state["seat"], back.game["cues"]) == (1, ["sunset"])
        assert await back.move("guess", square="A1") is None


async def test_phones_that_were_switched_off_stay_off_until_they_are_asked_for(home):
    async with real_tv(home) as tv:
        _, bo, _ = await tv.begin_guessing()
        port = int(tv.hub.short_address.split(":")[1])
        tv.driver.tap("pause", "players", "phones", "off", "done", "end", "menu", "continue")
        assert tv.hub is None
    async with real_tv(home, taps=("continue",)) as tv:
        assert tv.hub is None
        socket.create_server(("127.0.0.1", port)).close()
        await tv.tap("pause", "players", "phones")
        assert (await tv.visit(bo.token)).state["seat"] == 1
    async with real_tv(home, taps=("continue",)) as tv:
        assert (await tv.visit(bo.token)).state["seat"] == 1
