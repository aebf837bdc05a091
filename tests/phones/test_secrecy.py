"""What phones are sent, checked on recorded traffic."""

import json
import logging
import os
import re

import pytest

from game.engine.deck import deal
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.squares import SQUARES
from game.engine.table import Table
from game.phones.net import tokens
from game.session.commands import AddSeat
from tests.drivers.seats import seat_for
from tests.phones.harness import running_tv

SEEDS = (123_456_789_012, 987_654_321_098)


def move_to_an_empty_home():
    """Or one recording's guests would be taken for those of the one before."""
    os.environ["HUES_HOME"] += "/next"


async def record_round(seed, choice, free_pick, objections):
    """The traffic of a giver, two guessers and an onlooker, up to the end of the TV's reveal."""
    move_to_an_empty_home()
    async with running_tv(seed=seed) as tv:
        an, bo, cy = await tv.begin(free_pick, cues_ahead=False)
        onlooker = await tv.visit()
        await tv.settle()
        for phone in tv.phones:
            phone.traffic.clear()
        target = (an.state["secret"]["card"] or [square.name for square in SQUARES[::99]])[choice]

        async def step(phone, kind, **fields):
            await phone.move(kind, **fields)
            await tv.settle()

        await an.consider(target)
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

    assert target != other
    assert without_pongs([giver]) != without_pongs([other_giver])
    assert without_pongs(guessers) == without_pongs(others)
    assert all("ripe plum" in "".join(traffic) for traffic in guessers)
    assert not any("game" in message or "secret" in message for message in onlooker.messages)


async def record_guessing_at_once(squares):
    """The traffic of a team of two, who consider and place `squares`, and that of the others."""
    move_to_an_empty_home()
    async with running_tv(**{"rules.guessing": "at_once"}) as tv:
        an, bo, cy = await tv.join_three()
        di, onlooker = await tv.visit(), await tv.visit()
        await di.ask("team", name="Di", person=tv.person("heart"))
        tv.start(free_pick=True, cues_ahead=False)
        tv.play("pick", square=SQUARES[0])
        tv.play("cue", text="sunset")
        await tv.settle()
        for phone in tv.phones:
            phone.traffic.clear()
        for phone, square in zip((bo, di), squares, strict=False):
            await phone.consider(square)
            await tv.drain()
            await tv.settle()
            assert tv.hub.ghost is None
        assert await bo.move("guess", square=squares[2]) is None
        await tv.settle()
        await cy.consider(squares[2])
        assert tv.session.game.view.pawns == () and tv.hub.ghost is None
        back = await tv.visit(an.token)
        await tv.settle()
        others = [an.traffic, cy.traffic, onlooker.traffic, back.traffic[1:]]
        others = [[text for text in one if "pong" not in text] for one in others]
        assert await cy.move("guess", square=squares[2]) is None
        await back.sees(phase="second_cue")
        assert [pawn["square"] for pawn in back.game["pawns"]] == [squares[2]] * 2
        return "".join(di.traffic), others


async def test_no_hidden_pawn_or_ghost_leaves_its_seat(monkeypatch):
    monkeypatch.setattr(tokens, "new_epoch", lambda: "epoch")
    team, others = await record_guessing_at_once(["B2", "C3", "D4"])
    _, others_again = await record_guessing_at_once(["K20", "L21", "M22"])
    assert others == others_again
    assert '"acting":[2]' in "".join(others[0])
    assert '"B2"' in team and '"hidden":[{"seat":1,"square":"D4"' in team


async def test_no_phone_gets_the_deck_or_the_seed():
    _, traffics, _ = await record_round(SEEDS[0], 1, free_pick=False, objections=0)
    heard = "".join(map("".join, traffics))
    card = {square.name for square in deal(SEEDS[0])[0]}
    assert set(re.findall(r'"([A-P]\d+)"', heard)) == card | {"A1", "H15", "A2", "P30"}
    assert str(SEEDS[0]) not in heard


def without_pongs(traffics):
    return [[text for text in traffic if "pong" not in text] for traffic in traffics]


def squares_in(phone):
    return set(re.findall(r"\b[A-P]\d\d?\b", "".join(phone.traffic[1:])))


def sit_down(tv, cards):
    """A game with cues ahead, whose deck begins with these cards of one deal."""
    deck = tuple(deal(SEEDS[0])[index] for index in (*cards, 10, 11, 12, 13))
    tv.session.sit_down(Table(Setup(tv.session.seats, 0, Rules(cues_ahead=True), deck=deck)))
    return [{square.name for square in card} for card in deck]


async def record_preparing(card, choice, cue):
    """Bo and Di share seat 1, and prepare during An's round. What everybody else is sent."""
    move_to_an_empty_home()
    async with running_tv() as tv:
        an, bo, cy = await tv.join_three()
        di, onlooker = await tv.visit(), await tv.visit()
        await di.ask("team", name="Di", person=tv.person("heart"))
        table_card = await tv.become_the_card()
        cards = sit_down(tv, (0, card, 2))
        await tv.settle()
        tv.play("pick", square=tv.table.view(0).card[0])
        tv.play("cue", text="sunset")
        await tv.settle()
        await di.send("consider", move_id="hand 2 unpicked", square=min(cards[1]))
        await tv.settle()
        assert tv.hub.ghost is None
        tv.play("guess", square=SQUARES[0])
        await tv.settle()
        assert await bo.prepare(choice, "blue") == "referee.colour"
        form_id = bo.state["secret"]["cue_form"]["id"]
        await bo.send("draft", form_id=form_id, text=cue[:3], restored=False)
        assert await bo.prepare(choice, cue) is None
        await tv.settle()
        tv.session.game.undo()
        await tv.settle()
        assert cue[:3] in json.dumps(di.all("mates")) and cue in "".join(di.traffic)
        assert tv.table.view(1).ahead.cue == cue
        assert (squares_in(an), squares_in(cy)) == (cards[0] | {"A1"}, cards[2] | {"A1"})
        assert squares_in(onlooker) == squares_in(table_card) == set()
        games = [[one for one in phone.traffic if '"play"' in one] for phone in (an, cy)]
        return games, [one.all("mates") + one.all("news") for one in (an, cy, table_card)]


async def test_a_waiting_card_pick_draft_and_cue_stay_with_their_seat(monkeypatch):
    monkeypatch.setattr(tokens, "new_epoch", lambda: "epoch")
    assert await record_preparing(1, 0, "ocean") == await record_preparing(5, 3, "marmalade")


async def record_passing_the_card(card, choice):
    """Di has no phone and gives first, on the table's card. What the other phones are sent."""
    move_to_an_empty_home()
    async with running_tv(players=[seat_for("Di", "cat")]) as tv:
        an, bo = await tv.join("An"), await tv.join("Bo", "heart")
        tv.session.run(AddSeat(seat_for("Ed", "tree", id="ed")))
        table_card, asking = await tv.become_the_card(), await tv.visit()
        assert await asking.ask("be_the_card") is None
        cards = sit_down(tv, (card, 1, 2, 3))
        await tv.settle()
        for phone in (an, bo):
            phone.traffic.clear()
        target = table_card.state["secret"]["card"][choice]
        assert (
            await asking.ask("pick", square=target, turn_id=an.state["turn_id"])
            == "phone.problem.no_seat"
        )
        for kind, fields in (("pick", {"square": target}), ("cue", {"text": "sunset"})):
            assert await table_card.move(kind, **fields) is None
            await tv.settle()
        assert await table_card.move("guess", square="A1") == "error.not_your_turn"
        heard = without_pongs([an.traffic, bo.traffic])
        for do in ("timeout", "timeout", "timeout", "skip", "next"):
            tv.play(do)
        await tv.settle()
        # An gives now, on a phone of their own. Ed's card is still waiting.
        assert table_card.state["screen"] == "card"
        assert await table_card.ask("pick_ahead", hand=4, square=min(cards[3])) == "error.stale"
        assert (squares_in(table_card), squares_in(asking)) == (cards[0], set())
        return heard


async def test_the_tables_card_gets_a_secret_only_during_that_givers_round(monkeypatch):
    monkeypatch.setattr(tokens, "new_epoch", lambda: "epoch")
    assert await record_passing_the_card(0, 0) == await record_passing_the_card(5, 3)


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
