"""The link of plain HTTP requests keeps to the guards of the socket."""

import asyncio
import json

import pytest

from game.phones.net import limits
from game.phones.net.limits import Rate
from game.phones.presence import Presence
from tests.phones.harness import until


class PollingPhone:
    def __init__(self, tv):
        self.tv, self.link, self.messages = tv, "", []

    async def post(self, path, body=None, **headers):
        headers = {"Origin": self.tv.origin, "X-Link": self.link, **headers}
        async with self.tv.client.post(self.tv.origin + path, data=body, headers=headers) as reply:
            return reply.status, await reply.text()

    async def send(self, kind, **fields):
        status, text = await self.post("/talk", json.dumps({"type": kind, **fields}))
        self.link = text if status == 200 else self.link

    async def next(self, kind):
        while True:
            while self.messages:
                if (message := self.messages.pop(0))["type"] == kind:
                    return message
            status, text = await self.post("/listen")
            assert status == 200
            self.messages = list(map(json.loads, json.loads(text)))


async def knock(tv, room=None, token=None):
    phone = PollingPhone(tv)
    await phone.send("hello", room=room or tv.hub.room.code, token=token)
    return phone


async def test_a_guest_changes_from_a_socket_to_requests_and_plays(tv):
    _, bo, _ = await tv.begin_guessing()
    phone = await knock(tv, "AAAAA", bo.token)
    state = await phone.next("state")
    await phone.send("guess", id=1, turn_id=state["turn_id"], square="B2")
    assert (await phone.next("answer"))["problem"] is None
    assert [pawn.square.name for pawn in tv.table.view().pawns] == ["B2"]
    assert await bo.refusal() == "elsewhere"


async def test_the_room_code_is_needed_and_guesses_at_it_are_limited(tv):
    async def refusal(room):
        phone = await knock(tv, room)
        reason = (await phone.next("refused"))["reason"]
        assert (await phone.post("/listen"))[0] == 410
        return reason

    assert {await refusal("AAAAA") for _ in range(limits.WRONG_CODES.burst)} == {"wrong_code"}
    assert await refusal(None) == "too_many_tries"


async def test_requests_are_checked(tv):
    phone = await knock(tv)
    for path in ("/talk", "/listen"):
        assert (
            await tv.client.post(tv.origin + path, headers={"X-Link": phone.link})
        ).status == 403
        assert (await phone.post(path, Origin="http://elsewhere.example"))[0] == 403
        assert (await phone.post(path, Host="elsewhere.example"))[0] == 403
        assert (await phone.post(path, **{"X-Link": "made up"}))[0] == 410
        assert (await tv.client.get(tv.origin + path, headers={"Origin": tv.origin})).status == 405
    for body in ("x" * (limits.MESSAGE_BYTES + 1), b"\xff"):
        assert (await phone.post("/talk", body))[0] == 400
    await phone.post("/talk", "{")
    assert (await phone.next("refused"))["reason"] == "malformed"


async def test_messages_are_limited_and_a_link_holds_one_connection(tv, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", Rate(3, 0))
    phone = await knock(tv)
    await phone.next("state")
    listeners = [asyncio.create_task(phone.post("/listen")) for _ in range(2)]
    (refused,), (waiting,) = await asyncio.wait(listeners, return_when=asyncio.FIRST_COMPLETED)
    assert refused.result()[0] == 409
    await phone.send("ping")
    assert "pong" in (await waiting)[1]
    for _ in range(2):
        await phone.send("ping")
    assert (await phone.next("refused"))["reason"] == "too_fast"


async def test_a_phone_that_stops_asking_counts_as_asleep(tv, monkeypatch):
    guest = await tv.join("An")
    phone = await knock(tv, token=guest.token)
    await phone.next("state")
    await phone.send("ping")
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.05)
    await phone.next("pong")
    await until(lambda: list(tv.hub.guests.values()) == [Presence.NAPPING])


@pytest.mark.parametrize("path", ["//{}", "/{}/x", "///{}//x/y.html", "/{}.html"])
async def test_a_mistyped_link_leads_to_the_game(tv, path):
    page = await tv.client.get(tv.origin + path.format(tv.hub.room.code))
    assert (page.status, str(page.url)) == (200, tv.hub.join_url)
