"""What phones are sent, checked on recorded traffic."""

import json
import logging
import re

import pytest

from game.engine.deck import deal
from game.engine.squares import SQUARES
from game.phones.net import tokens
from tests.phones.harness import running_tv

SEEDS = (123_456_789_012, 987_654_321_098)


async def record_round(seed, choice, free_pick, objections):
    """The traffic of a giver, two guessers and an onlooker, up to the end of the TV's reveal."""
    async with running_tv(seed=seed) as tv:
        an, bo, cy = await tv.begin(free_pick)
        onlooker = await tv.visit()
        await tv.settle()
        for phone in tv.phones:
            phone.traffic.clear()
        target = (an.state["secret"]["card"] or [square.name for square in SQUARES[::99]])[choice]

        async def step(phone, kind, **fields):
            await phone.move(kind, **fields)
            await tv.settle()

        await an.send("consider", stamp=an.state["stamp"], square=target)
        await step(an, "pick", square=target)
        for _ in range(objections):
            await step(an, "cue", text=target)
        await step(bo, "pick", square="H15")  # an error must not say what is on the card
        await step(an, "cue", text="sunset")
        await step(bo, "guess", square="A1")
        await step(cy, "guess", square="H15")
        await step(an, "cue", text="ripe plum")
        await bo.close()
        back = await tv.visit(bo.token)
        await step(cy, "guess", square="A2")
        await step(back, "guess", square="P30")
        assert back.game["phase"] == "revealing"
        # Each welcome holds a random token, and is otherwise the same.
        return target, [one.traffic for one in (an, bo, cy)] + [back.traffic[1:]], onlooker


@pytest.mark.parametrize("free_pick", [False, True])
async def test_games_that_differ_only_in_the_secret_send_guessers_the_same(free_pick, monkeypatch):
    monkeypatch.setattr(tokens, "new_epoch", lambda: "epoch")
    target, (giver, *guessers), _ = await record_round(SEEDS[0], 0, free_pick, objections=0)
    other, (other_giver, *others), onlooker = await record_round(SEEDS[1], 3, free_pick, 2)

    def without_pongs(traffics):
        return [[text for text in traffic if "pong" not in text] for traffic in traffics]

    assert target != other
    assert without_pongs([giver]) != without_pongs([other_giver])
    assert without_pongs(guessers) == without_pongs(others)
    assert all("ripe plum" in "".join(traffic) for traffic in guessers)
    assert not any("game" in message or "secret" in message for message in onlooker.messages)


async def test_no_phone_gets_the_deck_or_the_seed():
    _, traffics, _ = await record_round(SEEDS[0], 1, free_pick=False, objections=0)
    heard = "".join(map("".join, traffics))
    card = {square.name for square in deal(SEEDS[0])[0]}
    assert set(re.findall(r'"([A-P]\d+)"', heard)) == card | {"A1", "H15", "A2", "P30"}
    assert str(SEEDS[0]) not in heard


async def test_tokens_go_only_to_their_own_phone(tv, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    phones = await tv.begin_guessing()
    broken = await tv.dial()
    await broken.send("hello", token=phones[0].token)
    await broken.refusal()
    elsewhere = repr((tv.table.setup, tv.table.moves, capfd.readouterr())) + caplog.text
    for phone in phones:
        told = [one for other in phones for one in other.messages if phone.token in json.dumps(one)]
        assert told == phone.all("welcome")
        assert phone.token not in elsewhere
        assert len(phone.token) >= 32
