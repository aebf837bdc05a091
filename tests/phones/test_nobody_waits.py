"""Cues ahead, the count to the next round, time-outs and the table's card, on the protocol."""

from game.engine.squares import square_named
from game.engine.state import Phase
from game.session import commands
from game.session.holds import NEXT_ROUND_SECONDS, Hold
from game.session.running_game import TvState
from tests.drivers.seats import seat_for
from tests.phones.harness import running_tv, until


def finish_round(tv):
    while tv.table.view().phase is not Phase.SCORED:
        tv.play("timeout")
    tv.session.game.release(Hold.REVEAL)


async def test_a_prepared_round_goes_straight_to_the_guesses(tv):
    _, bo, cy = await tv.begin_guessing()
    assert bo.state["secret"] is None  # a guess that is due comes first
    assert await cy.prepare(2, "blue") == "referee.colour"
    assert not tv.session.game.holds
    await bo.move("guess", square="A1")
    assert await bo.prepare(1, "ocean") is None
    target = bo.state["secret"]["target"]
    finish_round(tv)
    tv.play("next")
    await cy.sees(phase="first_guess", cues=["ocean"], acting=[2])
    assert tv.table.view(1).target.name == target


async def test_a_cue_that_was_sent_ahead_counts_when_its_round_has_just_begun(tv):
    an, bo, _ = await tv.begin()
    await bo.prepare()
    cue = {"hand": bo.state["secret"]["ahead"], "text": "ocean", "overrule": False}
    target, other = bo.state["secret"]["card"][:2]
    assert await bo.ask("cue_ahead", target=other, **cue) == "error.stale"
    tv.play("pick", square=tv.table.view(0).card[0])
    tv.play("cue", text="sunset")
    finish_round(tv)
    tv.play("next")
    assert await bo.ask("cue_ahead", target=target, **cue) is None
    await an.sees(cues=["ocean"])
    assert await bo.ask("cue_ahead", target=target, **cue) == "error.stale"


async def test_the_next_round_begins_on_a_count_that_any_phone_can_hold(tv):
    _, bo, cy = await tv.begin_guessing()

    async def count_after(seconds):
        tv.update(0)
        tv.update(seconds)
        await tv.settle()
        return cy.all("count")[-1]["seconds"]

    finish_round(tv)
    assert await count_after(3) == NEXT_ROUND_SECONDS - 3
    await count_after(NEXT_ROUND_SECONDS)
    await bo.sees(phase="pick")
    tv.play("pick", square=tv.table.view(1).card[0])
    tv.play("cue", text="ocean")
    finish_round(tv)
    await count_after(1)
    assert await bo.move("hold_count") is None
    assert (await count_after(60), cy.game["phase"]) == (None, "scored")


async def test_a_chosen_square_takes_the_pawn_when_the_time_runs_out(tv):
    _, bo, cy = await tv.begin_guessing()
    tv.files.preferences.change("rules.timer", 20)

    async def run_out():
        await tv.drain()
        await tv.settle()
        tv.update(0)
        tv.update(21)
        await tv.settle()

    await bo.consider("B2")
    await cy.consider("B2")  # it is taken before its turn comes
    await run_out()
    await run_out()
    assert [pawn.square for pawn in tv.table.view().pawns] == [square_named("B2")]
    await until(lambda: (bo.news, cy.news) == (["placed_in_time"], ["no_pawn_in_time"]))


async def test_the_clock_runs_again_after_an_overrule_that_a_pause_refused(tv):
    an, _, _ = await tv.begin(free_pick=True)
    await an.move("pick", square="A1")
    assert await an.move("cue", text="blue") == "referee.colour"
    tv.session.run(commands.Pause())
    assert await an.move("cue", text="blue", overrule=True) == "error.held_by_pause"
    assert tv.session.game.holds == {Hold.PAUSE}


async def test_a_guest_ends_a_plain_pause_only(tv):
    _, bo, _ = await tv.begin()
    tv.session.run(commands.Pause())
    tv.session.game.follow_tv(TvState(host_is_busy=True))
    assert await bo.move("release", hold="pause") == "error.host_is_busy"
    assert bo.state["interlude"]["button"] is None
    tv.session.game.follow_tv(TvState())
    assert await bo.move("release", hold="pause") is None
    assert not tv.session.game.holds


async def test_the_tables_card_needs_the_host_and_gives_way_to_the_tv():
    async with running_tv(players=[seat_for(name) for name in ("An", "Bo", "Cy")]) as tv:
        first = await tv.visit()
        await first.ask("be_the_card")
        assert first.state["screen"] == "asked" and not tv.switch.has_card
        tv.allow(tv.hub.requests[0].id)
        assert tv.switch.has_card
        second = await tv.become_the_card()
        assert await first.refusal() == "removed"
        tv.start()
        await second.sees(is_the_card=True, name="An")
        await second.close()
        await until(lambda: not tv.switch.has_card)
        again = await tv.visit(second.token)
        assert tv.switch.has_card and again.state["secret"]["card"]
        tv.session.game.sent_to_tv.add(0)
        tv.session.game.changed()
        await again.sees(screen="card")
        tv.hub.remove_card_phone()
        assert await again.refusal() == "removed" and not tv.hub.has_card_phone


async def test_a_phone_sets_the_language_of_a_person_who_has_none_or_by_hand(tv):
    an = await tv.join("An")
    for language, by_hand, expected in (
        ("xx", True, ""),
        ("vi", False, "vi"),
        ("en", False, "vi"),
        ("en", True, "en"),
    ):
        await an.send("speak", language=language, by_hand=by_hand)
        await an.ask("colour_help", on=False)  # answered after the above is handled
        assert (tv.session.seats[0].language, an.state["speaks"]) == (expected, expected)
