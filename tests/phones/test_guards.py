"""The room code, the checks on requests, and the limits."""

import asyncio
import json
from contextlib import suppress

import aiohttp
import pytest

from game.phones import hub
from game.phones.net import limits
from game.phones.net.limits import Rate
from game.storage.saves import Saves
from tests.phones.harness import running_tv, until


async def connect(tv):
    host, port = tv.hub.short_address.split(":")
    return await asyncio.open_connection(host, int(port))


async def reply_to(tv, data):
    """All that the server sends before it closes the connection."""
    reader, writer = await connect(tv)
    writer.write(data)
    reply = b""
    with suppress(ConnectionError):
        reply = await asyncio.wait_for(reader.read(), 10)
    writer.close()
    return reply


async def test_joining_needs_the_room_code(tv):
    for wrong in ("", "AAAAA", "\ud800", tv.hub.room.code[:-1]):
        phone = await tv.knock(wrong, token="made up")
        assert await phone.refusal() == "wrong_code"
        assert len(phone.messages) == 1
    unannounced = await tv.dial()
    await unannounced.send("join", id=1, name="An", pawn="star", namesake=False)
    assert await unannounced.refusal() == "malformed"
    welcome = await tv.visit(room=tv.hub.room.code.lower(), token="made up")
    assert welcome.token != "made up"


async def test_wrong_codes_are_limited_but_guests_still_return(tv, monkeypatch):
    now = [limits.monotonic()]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    guest = await tv.join("An")
    for _ in range(limits.WRONG_CODES.burst):
        assert await (await tv.knock("AAAAA")).refusal() == "wrong_code"
    assert await (await tv.knock()).refusal() == "too_many_tries"
    assert (await tv.visit(guest.token)).state["screen"] == "lobby"
    now[0] += 6
    assert (await tv.visit()).state["screen"] == "join"


async def test_a_seat_belongs_to_the_token_and_not_to_a_claim(tv):
    _, bo, cy = await tv.begin_guessing()
    turn_id, visitor = bo.state["turn_id"], await tv.visit()
    assert await cy.move("guess", square="A1") == "error.not_your_turn"
    assert await visitor.ask("guess", turn_id=turn_id, square="A1") == "phone.problem.no_seat"
    assert await visitor.ask("claim", person=tv.person("heart")) is None
    assert visitor.state["screen"] == "asked"
    assert await cy.ask("claim", name="", person=tv.person("star")) == "error.stale"
    await cy.send("guess", id=1, turn_id=turn_id, square="A1", seat=1)
    assert await cy.refusal() == "malformed"
    assert tv.table.view().pawns == ()


async def test_origin_and_host_are_checked(tv):
    for origin in (None, "null", "http://elsewhere.example", f"{tv.origin}0"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await tv.client.ws_connect(f"{tv.origin}/ws", origin=origin)
    rebound = {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await tv.client.ws_connect(f"{tv.origin}/ws", headers=rebound)
    for name, value in rebound.items():
        assert (await tv.client.get(tv.origin, headers={name: value})).status == 403


async def test_only_the_pages_own_files_are_served(tv):
    page = await tv.client.get(tv.hub.join_url)
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy and "*" not in policy
    assert await page.text() == await (await tv.client.get(f"{tv.origin}/AAAAA")).text()
    cached = await tv.client.get(tv.origin, headers={"If-None-Match": page.headers["ETag"]})
    assert cached.status == 304
    assert (await tv.client.post(tv.origin)).status == 405
    paths = ["/../pyproject.toml", "/fonts/../board.csv", "/%2e%2e/board.csv", "/icons/dice.svg",
             "/pawns/pawns.toml", "/languages/xx.json", "/fonts/x/", "/main.js%00"]  # fmt: skip
    for path in paths:
        request = f"GET {path} HTTP/1.1\r\nHost: {tv.hub.short_address}\r\n\r\n"
        assert (await reply_to(tv, request.encode())).startswith(b"HTTP/1.1 404")


async def test_malformed_messages_end_only_that_connection(tv, capfd):
    _, bo, _ = await tv.begin_guessing()
    guess = {"type": "guess", "id": 1, "turn_id": "", "square": "A1"}
    changes = [{"type": "undo"}, {"type": []}, {"id": True}, {"id": 1.5}, {"square": "Z99"},
               {"square": None}, {"turn_id": {}}]  # fmt: skip
    texts = ["", "{", "[]", "null", "[" * 2000, '{"type": "guess"}']
    texts += [json.dumps(guess | change) for change in changes]
    texts += [json.dumps({"type": "claim", "id": 1, "pawn": "../x"})]
    texts += [json.dumps({"type": "hello", "room": "", "token": None})]
    for text in texts:
        phone = await tv.visit()
        await phone.socket.send_str(text)
        assert await phone.refusal() == "malformed", text
    binary, large = await tv.visit(), await tv.visit()
    await binary.socket.send_bytes(b"\0")
    assert await binary.refusal() == "malformed"
    await large.send("join", id=1, name="x" * limits.MESSAGE_BYTES, pawn="star")
    await large.refusal()
    assert large.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert await bo.move("guess", square="A1") is None
    assert capfd.readouterr().err == ""


async def test_rubbish_that_is_not_http_is_cut_off(tv, caplog):
    host = f"Host: {tv.hub.short_address}\r\n"
    for data in (
        "\x16\x03\x01\0\r\n\r\n",
        "GET /" + "x" * 100_000,
        "GET http://[ HTTP/1.1\r\n\r\n",
        "GET / HTTP/1.0\r\n\r\n",
        f"GET / HTTP/1.1\r\n{host}Content-Length: 999999\r\n\r\n",
        f"GET /ws HTTP/1.1\r\n{host}Origin: {tv.origin}\r\nConnection: close\r\n\r\n",
    ):
        assert b" 200 " not in (await reply_to(tv, data.encode()))[:16]
    await tv.join("An")
    assert {record.name for record in caplog.records} <= {"game.phones.net.server"}


@pytest.mark.parametrize("frames", ["messages", "pings"])
async def test_a_flood_is_refused(tv, frames):
    phone = await tv.visit()
    with suppress(ConnectionError):
        for _ in range(3 * limits.MESSAGES.burst):
            await (phone.send("ping") if frames == "messages" else phone.socket.ping())
    assert await phone.refusal() == "too_fast"


async def test_a_pump_is_bounded_and_takes_guests_first(tv):
    _, bo, _ = await tv.begin_guessing()
    phone = await tv.visit()
    tv.pumping = False
    for number in range(40):
        await phone.send("leave", id=number)
    await tv.settle()
    await bo.consider("A1")  # a move would hold the answers back until it was on disk
    await tv.settle()
    tv.update()
    assert tv.hub.ghost.name == "A1"
    await phone.drain()
    assert len(phone.all("answer")) == hub.MESSAGES_A_PUMP - 1


async def test_queues_are_bounded_while_the_tv_is_busy(tv, monkeypatch):
    an, bo, _ = await tv.begin_guessing()
    monkeypatch.setattr(Saves, "busy", True)
    guess = await bo.post("guess", turn_id=bo.state["turn_id"], square="A1")
    await tv.settle()
    tv.pumping = False
    monkeypatch.setattr(limits, "UNHANDLED_MESSAGES", 3)
    for number in range(4):
        await an.send("colour_help", id=number, on=True)
    assert await an.refusal() == "too_fast"
    monkeypatch.setattr(Saves, "busy", False)
    tv.pumping = True
    tv.woken.set()
    assert await guess is None


async def test_silent_connections_are_dropped(tv, monkeypatch):
    guest = await tv.join("An")
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    await (await tv.dial()).refusal()
    monkeypatch.setattr(limits, "STRANGER_SECONDS", 0.05)
    assert await reply_to(tv, b"GET / HT") == b""
    await guest.drain()


async def test_idle_connections_cannot_keep_a_guest_out(tv):
    an, bo, _ = await tv.begin_guessing()
    idle = [await connect(tv) for _ in range(limits.CONNECTIONS)]
    again = await tv.visit(bo.token)
    assert await again.move("guess", square="A1") is None
    await an.sees(acting=[2])
    await until(idle[0][0].at_eof)
    assert not idle[-1][0].at_eof()
    for _, writer in idle:
        writer.close()


async def test_visitors_are_limited_but_guests_are_not(tv):
    guest = await tv.join("An")
    await guest.close()
    for _ in range(limits.VISITORS):
        await tv.visit()
    assert await (await tv.knock()).refusal() == "crowded"
    assert (await tv.visit(guest.token)).state["screen"] == "lobby"


async def test_requests_and_new_connections_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "PAGE_REQUESTS", Rate(2, 0))
    monkeypatch.setattr(limits, "NEW_CONNECTIONS", Rate(3, 0))
    async with running_tv() as tv:
        request = f"HEAD / HTTP/1.1\r\nHost: {tv.hub.short_address}\r\nConnection: close\r\n\r\n"
        replies = [(await reply_to(tv, request.encode()))[9:12] for _ in range(4)]
    assert replies == [b"200", b"200", b"429", b""]
