"""The archives in dist/, as a player gets them. `.ci/platforms download` builds and runs this."""

import asyncio
import json
import shutil
import struct
import subprocess
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from game import __version__
from game.engine.squares import SQUARES
from tests.phones.harness import Guests
from tests.platforms.desktops import LAPTOP, desktop_for, until
from tests.samples.spoiling import RECORD

DIST = Path(__file__).resolve().parents[2] / "dist"
WINDOWED, CONSOLE = 2, 3  # a Windows program's subsystem
ROUNDS_SECONDS = 240

pytestmark = pytest.mark.parametrize("system", ["linux", "wine"])


@pytest.fixture
def folder(system, tmp_path):
    (archive,) = DIST.glob(f"*-{__version__}-{'windows' if system == 'wine' else system}-*")
    shutil.unpack_archive(archive, tmp_path / "Nguyễn Văn")
    (folder,) = (tmp_path / "Nguyễn Văn").iterdir()
    return folder


@pytest.fixture
def desktop(system):
    with desktop_for(system) as desktop:
        yield desktop


@pytest.fixture
def start(system, desktop, folder):
    """Starts the program with no Python on the path."""
    wanted = ("DISPLAY", "SDL_", "WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES")
    variables = {name: one for name, one in desktop.variables.items() if name.startswith(wanted)}
    variables |= {"PATH": "", "HUES_HOME": str(folder.parent / "home")}
    if system == "wine":  # a script that needs the shell's tools; Windows' path is WINEPATH
        variables |= {"PATH": "/usr/bin:/bin", "LC_ALL": "C.UTF-8"}

    def start(suffix, *words):
        program = ["wine", folder / f"hues{suffix}"] if system == "wine" else [folder / "hues"]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        options = {"env": variables, "cwd": folder.parent, "encoding": "utf-8"}
        return desktop.start(*program, *words, **options, **pipes)

    return start


def subsystem(program):
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return struct.unpack_from("<H", data, header + 92)[0]


def test_the_commands_print_and_the_licences_are_there(system, folder, start):
    def printed(*words):
        out, errors = (command := start(".com", *words)).communicate(timeout=60)
        assert (command.returncode, errors) == (0, "")
        return out

    shutil.copy(RECORD, folder.parent / "ván.json")
    assert "Bà Ngoại" in printed("replay", "ván.json")
    assert json.loads(printed("guess", "--json", "--lang", "vi", "gấc"))["square"]
    assert json.loads(printed("history", "--json"))["games"] == 0
    assert "Nguyễn Văn" in printed("config")
    assert "OPEN FONT LICENSE" in (folder / "licences" / "hues-and-cues.txt").read_text("utf-8")
    for name in ("sdl", "sdl_mixer", "ogg-vorbis", "harfbuzz"):
        assert "Copyright" in (folder / "licences" / f"{name}.txt").read_text("utf-8")
    assert "pygame-ce" in (folder / "licences" / "SOURCES.txt").read_text("utf-8")
    if system == "wine":
        assert subsystem(folder / "hues.exe") == WINDOWED
        assert subsystem(folder / "hues.com") == CONSOLE


async def take_the_seat(guests, desktop):
    phone = await guests.visit()
    (person,) = (one for one in phone.state["offer"]["playing"] if not one["computer"])
    assert await phone.ask("claim", person=person["id"]) is None
    await asyncio.sleep(3)  # for the TV to ask
    desktop.key("Right", "Right", "Return")
    await phone.sees(screen="play")
    return phone


async def act(phone):
    """Whatever the game asks of this phone now."""
    state, game = phone.state, phone.game
    if state["hold"]:
        return await phone.move("release", hold=state["hold"])
    if state["seat"] not in game["acting"]:
        return None
    if game["phase"] == "pick":
        return await phone.move("pick", square=state["secret"]["card"][0])
    if game["phase"].endswith("cue"):
        return await phone.move("cue", text="ocean" if game["cues"] else "lemon", overrule=True)
    taken = {pawn["square"] for pawn in game["pawns"]}
    return await phone.move("guess", square=next(s.name for s in SQUARES if s.name not in taken))


async def play_two_rounds(url, desktop):
    """The phone gives the first cues, and a computer the next. Returns each round's result."""
    address, code = url.removeprefix("http://").split("/")
    async with aiohttp.ClientSession() as client, asyncio.timeout(ROUNDS_SECONDS):
        async with client.get(url) as page:
            assert page.status == 200
        guests = Guests(client)
        guests.hub = SimpleNamespace(short_address=address, room=SimpleNamespace(code=code))
        phone, rounds = await take_the_seat(guests, desktop), {}
        while len(rounds) < 2:
            if phone.game["revealed"]:
                rounds[phone.game["round_id"]] = phone.game
                await phone.move("next")
            else:
                await act(phone)
            await asyncio.sleep(0.2)
        return list(rounds.values())


def test_a_phone_plays_with_the_computers(desktop, folder, start):
    lineup = ["--players", "Hương", "--bots", "2", "--seed", "7"]
    game = start(".exe", *lineup, "--phones", "--host", "127.0.0.1", "--port", "0")
    url = game.stdout.readline().strip()
    assert url, game.stderr.read()
    until(desktop.window, LAPTOP)
    first, second = asyncio.run(play_two_rounds(url, desktop))
    assert {pawn["seat"] for pawn in first["pawns"]} == {1, 2}
    assert {pawn["seat"] for pawn in second["pawns"]} == {0, 2}
    assert all(second["cues"])
    desktop.key("alt+F4")
    assert game.communicate(timeout=30) == ("", "")
    assert game.returncode == 0
    assert list((folder.parent / "home" / "saves").glob("*.json"))
