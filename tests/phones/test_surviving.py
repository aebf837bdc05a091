"""Sleeping phones, repeated and stale moves, the host's powers, and restarts."""

import json
import os
import re
import socket
import subprocess
import sys
from datetime import date

import pytest

from game.engine.moves import (
    Join,
)
from game.engine.squares import square_named
from game.engine.table import Table
from game.formats.records import read_record
from game.phones.lobby import room_file
from game.phones.net import limits
from game.session.commands import StartPuzzle
from game.session.holds import Hold
from game.system.paths import user_data_folder
from tests.drivers.seats import seat_for
from tests.phones.harness import running_tv, until
from tests.samples.spoiling import RELEASE_1, RELEASE_1_1


def was_in_use(seed):
    return room_file.was_in_use(user_data_folder() / "phones", seed)


def reloaded(table):
    again = Table(table.setup)
    for move in table.moves:
        again.play(move)
    return again


async def interrupted_game():
    async with running_tv() as tv:
        phones = await tv.begin_guessing()
        return tv.table, tv.hub.join_url, phones


async def test_a_phone_comes_back_to_its_seat_and_the_tv_can_move_meanwhile(tv):
    _, bo, _ = await tv.begin_guessing()
    await bo.close()
    await until(lambda: tv.guests == {"star": True, "heart": False, "moon": True})
    tv.play("guess", square=square_named("A1"))
    again = await tv.visit(bo.token, room="")
    assert again.state["seat"] == 1
    assert again.game["pawns"] == [{"seat": 1, "square": "A1", "number": 1}]
    assert tv.guests["heart"]


async def test_a_phone_that_falls_silent_is_noticed(tv, monkeypatch):
    phone = await tv.join("An")
    await phone.close()
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.2)
    # Nobody reads this socket, so the server's pings go unanswered.
    asleep = await tv.client.ws_connect(f"{tv.origin}/ws", origin=tv.origin)
    await asleep.send_json({"type": "hello", "room": "", "token": phone.token})
    await asleep.receive_json(), await asleep.receive_json()
    await until(lambda: tv.guests == {"star": False})


async def test_a_phone_that_drops_while_joining_keeps_its_place(tv):
    phone = await tv.visit()
    tv.pumping = False
    await phone.send(
        "join", id=1, name="An", pawn="star", pawn_chosen=True, namesake=False, same_person=None
    )
    await phone.close()
    again = await tv.knock(token=phone.token)
    await until(lambda: again.all("welcome"))
    tv.pumping = True
    tv.woken.set()
    await again.sees(screen="lobby", seat=0)


async def test_a_second_tab_takes_over_from_the_first(tv):
    first = await tv.join("An")
    second = await tv.visit(first.token)
    assert await first.refusal() == "elsewhere"
    assert second.state["seat"] == 0
    assert tv.guests == {"star": True}


async def test_a_repeated_move_is_applied_once(tv):
    an, bo, _ = await tv.begin_guessing()
    move = {"id": 77, "turn_id": bo.state["turn_id"], "square": "A1"}
    assert await bo.ask("guess", **move) is None
    tv.play("timeout")
    tv.play("cue", text="ripe plum")
    tv.play("timeout")  # it is Bo's turn again
    again = await tv.visit(bo.token)
    assert await again.ask("guess", **move) is None
    assert await again.ask("guess", **move | {"id": 78, "square": "A2"}) == "error.stale"
    assert len(tv.table.view().pawns) == 1
    tv.play("timeout")
    tv.session.game.release(Hold.REVEAL)
    await an.sees(phase="scored")
    await again.sees(phase="scored")
    both = [await phone.post("next", turn_id=phone.state["turn_id"]) for phone in (an, again)]
    assert {await answer for answer in both} == {None, "error.stale"}
    assert tv.table.view().round_number == 2


async def test_a_move_from_before_an_undo_is_refused(tv):
    _, bo, _ = await tv.begin_guessing()
    turn_id = bo.state["turn_id"]
    tv.play("guess", square=square_named("A1"))
    tv.table.undo()
    assert await bo.move("guess", square="B2", turn_id=turn_id) == "error.stale"
    assert tv.table.view().pawns == ()
    assert await bo.move("guess", square="B2") is None


async def test_changes_at_other_seats_spoil_no_move(tv):
    an, bo, _ = await tv.begin_guessing()
    turn_id = bo.state["turn_id"]
    await an.ask("colour_help", on=True)
    tv.table.play(Join(3, seat_for("Di")))
    assert await bo.move("guess", square="B2", turn_id=turn_id) is None


async def test_the_host_removes_a_guest_and_locks_the_room(tv):
    an, bo, _ = await tv.begin_guessing()
    tv.hub.lock(True)
    tv.hub.remove(tv.person("heart"))
    assert await bo.refusal() == "removed"
    assert tv.guests.keys() == {"star", "moon"}
    assert await (await tv.knock(room="", token=bo.token)).refusal() == "wrong_code"
    outside = await tv.visit(bo.token)
    assert outside.state == {"type": "state", "language": "en", "screen": "locked"}
    assert (
        await outside.ask("claim", name="Bo", person=tv.person("heart")) == "phone.problem.locked"
    )
    assert (await tv.visit(an.token)).state["seat"] == 0
    tv.play("guess", square=square_named("A1"))
    tv.hub.lock(False)
    await outside.sees(screen="ask")


async def test_phones_return_to_a_continued_game():
    table, url, (_, bo, _) = await interrupted_game()
    assert was_in_use(table.setup.seed)
    assert not was_in_use(table.setup.seed + 1)
    async with running_tv(table=reloaded(table)) as tv:
        assert tv.hub.join_url == url
        assert tv.guests == {"star": False, "heart": False, "moon": False}
        again = await tv.visit(bo.token)
        assert await again.move("guess", square="A1", turn_id=bo.state["turn_id"]) == "error.stale"
        assert await again.move("guess", square="A1") is None


async def test_phones_return_when_they_are_switched_on_before_continuing():
    table, url, (an, bo, _) = await interrupted_game()
    async with running_tv(players=[table.setup.seats[0], seat_for("Other", "heart")]) as tv:
        assert tv.hub.join_url == url
        an, bo = await tv.visit(an.token), await tv.visit(bo.token)
        assert an.state["screen"] == "lobby"
        assert (bo.state["screen"], bo.state["awaited"]) == ("join", True)
        impostor = await tv.visit()
        assert await impostor.ask("join", name="Cy", pawn="moon", namesake=True) is None
        assert was_in_use(table.setup.seed)
        tv.session.sit_down(reloaded(table))
        await an.sees(screen="play", seat=0)
        await bo.sees(screen="play", seat=1)
        await impostor.sees(screen="ask")


async def test_seats_are_found_again_after_pawns_were_swapped_in_the_menu(tv):
    an, bo, _ = await tv.begin()
    table = tv.table
    tv.session.leave()
    tv.session.lobby.choose_pawn("star", "heart")
    await tv.settle()
    tv.session.sit_down(reloaded(table))
    await an.sees(screen="play", seat=0)
    await bo.sees(screen="play", seat=1)


async def test_old_tokens_get_no_seat_in_other_peoples_game():
    _, _, (an, _, _) = await interrupted_game()
    async with running_tv(players=map(seat_for, ["Di", "Ed", "Flo"]), seed=8) as tv:
        tv.start()
        assert (await tv.visit(an.token)).state["screen"] == "ask"


async def test_removal_and_the_lock_outlast_a_restart():
    async with running_tv() as tv:
        _, bo, _ = await tv.begin()
        tv.hub.remove(tv.person("heart"))
        tv.hub.lock(True)
    async with running_tv(table=reloaded(tv.table)) as tv:
        assert (await tv.visit(bo.token)).state["screen"] == "locked"


async def test_the_file_is_private_and_holds_no_token(home):
    _, _, phones = await interrupted_game()
    (file,) = (home / "phones").iterdir()
    assert not any(phone.token in file.read_text() for phone in phones)
    assert os.name != "posix" or file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "damage",
    [b"", b"\xff\xfe{", b"[]", b"[" * 60_000, {"format": 3}, {"port": "x"}, {"port": 10**9},
     {"code": "<b>"}, {"guests": {"a": 3}}, {"guests": [["a"]]}, {"awaited": 3}, {"address": 5}],
    ids=lambda damage: str(damage)[:20],
)  # fmt: skip
async def test_a_damaged_file_is_ignored(home, damage):
    table, _, _ = await interrupted_game()
    (file,) = (home / "phones").iterdir()
    if isinstance(damage, dict):
        damage = json.dumps(json.loads(file.read_text()) | damage).encode()
    file.write_bytes(damage)
    assert not was_in_use(table.setup.seed)
    async with running_tv() as tv:
        await tv.join("Di")


@pytest.mark.parametrize("sample", [RELEASE_1, RELEASE_1_1 / "home"])
@pytest.mark.parametrize(
    ("plain", "edited"),
    [
        ("}$", ",} // mine"),
        ('"', "'"),
        ('"code"', "“Code”"),
        ("true", "yes"),
        ("false", "False"),
        ('"locked": true', '"locked": "true", "note": null'),
        (r'"port": (\d+)', r'"port": "\1"'),
    ],
)
def test_a_room_file_that_was_edited_by_hand_reads_as_a_clean_one(tmp_path, sample, plain, edited):
    (released,) = (*sample.glob("phone-room.json"), *sample.glob("phones/*.json"))
    text, file = released.read_text("utf-8").strip(), tmp_path / "room.json"
    file.write_text(text, "utf-8")
    (clean,) = room_file.remembered_rooms(tmp_path)
    text, changes = re.subn(plain, edited, text)
    file.write_text(text, "utf-16")
    assert changes
    assert room_file.remembered_rooms(tmp_path) == [clean]


async def test_a_failing_disk_spoils_nothing(home):
    (home / "phones").write_text("a file where the folder should be")
    async with running_tv() as tv:
        _, bo, _ = await tv.begin_guessing()
        tv.switch.start()
        assert await (await tv.visit(bo.token)).move("guess", square="A1") is None


async def test_two_running_copies_keep_their_own_rooms():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with running_tv(port, seed=1) as one, running_tv(port, seed=2) as two:
        guests = [(await tv.begin())[0] for tv in (one, two)]
        urls = [one.hub.join_url, two.hub.join_url]
        assert one.hub.room.code != two.hub.room.code
    for old, url, guest in zip((one, two), urls, guests, strict=True):
        async with running_tv(port, table=reloaded(old.table)) as tv:
            assert tv.hub.join_url == url
            assert (await tv.visit(guest.token)).state["seat"] == 0


def test_the_memory_is_read_without_loading_the_server():
    check = "import sys, game.phones.lobby.room_file; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


async def test_the_released_room_file_seats_its_guests_in_the_released_save(home):
    room = json.loads((RELEASE_1 / "phone-room.json").read_text("utf-8"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        room["port"] = free.getsockname()[1]  # the sample's own may be busy
    (home / "phones").mkdir()
    (home / "phones" / f"127.0.0.1-{room['port']}.json").write_text(json.dumps(room))
    table = read_record((RELEASE_1 / "unfinished.json").read_text("utf-8"))
    assert was_in_use(table.setup.seed)
    async with running_tv(table=table) as tv:
        assert tv.hub.join_url == f"http://127.0.0.1:{room['port']}/TKFCM"
        assert (await tv.visit("JwIuKIOgSyzvsLPxovh_IZahY-E98JwM")).state["seat"] == 1
        assert (await tv.visit()).state["screen"] == "locked"


async def test_a_puzzle_leaves_the_unfinished_game_its_phones(tv):
    await tv.begin_guessing()
    seed = tv.table.setup.seed
    tv.session.leave()
    tv.session.run(StartPuzzle(date(2026, 3, 4), tv.session.lobby.seats))
    await tv.settle()
    assert tv.table.setup.daily
    tv.session.leave()
    assert tv.session.saved.to_continue().setup.seed == seed
    assert (tv.hub.room.seed, len(tv.hub.room.awaited)) == (seed, 3)
