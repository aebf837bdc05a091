"""Guessing at once, teams, co-op and the house rules, by phone."""

from dataclasses import replace

from game.engine.squares import SQUARES, square_named
from game.session.commands import ChangePerson
from game.session.holds import Hold
from tests.phones.harness import running_tv, until


async def test_thirty_phones_play_a_round_at_once_in_teams():
    async with running_tv(**{"rules.guessing": "at_once", "rules.cues": 1}) as tv:
        phones = await tv.join_thirty()
        full = (await tv.visit()).state["offer"]
        assert (full["closed"], full["teams"]) == ("table_full", [])
        tv.start()
        await tv.settle()
        givers = [phone for phone in phones if phone.state["due"]]
        guessers = [phone for phone in phones if phone not in givers]
        assert [phone.state["seat"] for phone in givers] == [0, 0, 0]
        target = givers[0].state["secret"]["card"][0]
        await givers[1].move("pick", square=target)
        await tv.settle()
        assert await givers[2].move("cue", text="sunset") is None
        await tv.settle()
        # All three of every team confirm together, and one of each counts.
        posted = [
            await one.post("guess", turn_id=one.state["turn_id"], square=target) for one in guessers
        ]
        await until(lambda: (tv.update(), all(answer.done() for answer in posted))[1])
        assert [answer.result() for answer in posted].count(None) == 9
        tv.session.game.release(Hold.REVEAL)
        await phones[-1].sees(phase="scored")
        assert [one["score"] for one in phones[-1].game["players"]] == [9] + [3] * 9


async def test_team_mates_see_each_others_choice_and_hear_who_confirmed(tv):
    _, bo, cy = await tv.join_three()
    di = await tv.visit()
    assert await di.ask("team", name=" ", person=tv.person("heart")) == "phone.problem.no_name"
    assert await di.ask("team", name="Di", person=tv.person("heart")) is None
    tv.start(free_pick=True)
    tv.play("pick", square=SQUARES[0])
    tv.play("cue", text="sunset")
    await tv.settle()
    await bo.consider("B2")
    await until(lambda: di.mates == {"Bo": "B2"})
    await di.consider("C3")
    await until(lambda: bo.mates == {"Di": "C3"})
    assert tv.hub.ghost == square_named("C3")
    assert await di.move("guess", square="B2") is None
    await tv.settle()
    assert (bo.news, di.news, cy.all("mates")) == (["team", "mate_guess"], [], [])


async def test_an_eleventh_guest_is_offered_a_team_in_mid_game(tv):
    for number in range(10):
        await tv.join(f"Guest {number}")
    tv.start()
    late = await tv.visit()
    offer = late.state["offer"]
    assert (offer["closed"], len(offer["teams"])) == ("table_full", 10)
    assert await late.ask("team", name="Di", person=offer["teams"][0]["id"]) is None
    assert "secret" not in late.state
    assert tv.allow(tv.hub.requests[0].id) is None
    await late.sees(seat=0, name="Di")
    await tv.settle()
    assert late.state["secret"] == tv.phones[0].state["secret"] is not None


async def test_the_tables_score_and_rating_wait_for_the_reveal():
    async with running_tv(**{"rules.coop": True, "rules.cues": 1}) as tv:
        _, bo, _ = await tv.begin_guessing()
        tv.play("guess", square=tv.table.view(0).target)
        tv.play("timeout")
        await bo.sees(phase="revealing")
        assert bo.game["table"]["score"] == 0
        await bo.move("release", hold="reveal")
        assert (bo.game["table"]["score"], bo.state["headline"]["values"]["count"]) == (3, 3)
        assert (
            bo.game["table"]["stars"]["earned"] == tv.session.game.view.standings.rating_at(3).stars
        )


async def test_one_seat_picks_freely_and_cues_may_be_long():
    async with running_tv(**{"rules.long_cues": True, "rules.cues": 1}) as tv:
        an, bo, _ = await tv.join_three()
        child = tv.session.seats[0].people[0]
        tv.session.run(ChangePerson(child.id, replace(child, free_pick=True)))
        tv.start()
        await an.sees(phase="pick")
        assert (an.state["secret"]["card"], an.state["secret"]["target"]) == (None, None)
        assert await an.move("pick", square="P30") is None
        assert an.state["headline"]["key"] == "phone.play.your_long_cue"
        assert await an.move("cue", text="a very ripe plum") is None
        for do in ("timeout", "timeout", "next"):
            tv.play(do)
        await bo.sees(acting=[1], phase="pick")
        assert len(bo.state["secret"]["card"]) == 4
