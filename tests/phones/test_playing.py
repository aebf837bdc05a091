import threading

from game.engine.moves import (
    End,
    Takeover,
)
from game.engine.seats import Level
from game.engine.squares import square_named
from game.engine.state import Phase
from game.phones.net.server import Server
from game.session.holds import Hold
from game.storage.save_file import SaveFile
from tests.drivers.seats import seat_for
from tests.phones.harness import until


async def test_a_round_is_played_from_phones(tv):
    an, bo, cy = await tv.begin(free_pick=True)
    assert await an.move("pick", square="H15") is None
    assert await an.move("cue", text="  sunset ") is None
    await bo.sees(acting=[1], cues=["sunset"])
    assert await bo.move("guess", square="H15") is None
    await cy.sees(acting=[2])
    assert await cy.move("guess", square="H15") == "error.taken"
    assert await cy.move("guess", square="F13") is None
    await an.sees(phase="second_cue")
    assert await an.move("skip") is None
    await cy.sees(hold="reveal")
    assert await cy.move("release", hold="reveal") is None
    assert (cy.game["revealed"], cy.gains) == ("H15", [2, 3, 1])
    assert cy.state["next"]["key"] == "phone.result.next"
    assert await cy.move("next") is None
    assert (tv.table.view().giver, tv.table.view().scores) == (1, (2, 3, 1))


async def test_the_referee_objects_to_the_giver_alone_and_can_be_overruled(tv):
    an, bo, _ = await tv.begin(free_pick=True)
    await an.move("pick", square="A1")
    await tv.settle()
    heard = len(bo.all("state") + bo.all("answer"))
    assert await an.move("cue", text="blue") == "referee.colour"
    assert await an.move("cue", text="ripe plum") == "referee.one_word"
    assert await an.move("cue", text="\u200b", overrule=True) == "error.no_text"
    assert await an.move("cue", text="x" * 41, overrule=True) == "error.cue_too_long"
    await tv.settle()
    assert len(bo.all("state") + bo.all("answer")) == heard
    assert await an.move("cue", text="blue", overrule=True) is None
    assert tv.table.view().cues == ("blue",)


async def test_the_referee_knows_earlier_cues_and_can_be_off(tv):
    an, _, _ = await tv.begin_guessing()
    tv.play("timeout")
    tv.play("timeout")
    await an.sees(phase="second_cue")
    assert await an.move("cue", text="Sunset") == "referee.repeat"
    tv.files.preferences.change("rules.referee", False)
    assert await an.move("cue", text="Sunset") is None


async def test_a_cue_may_be_spoken_unless_a_computer_plays(tv):
    an, _, _ = await tv.begin(free_pick=True)
    await an.move("pick", square="A1")
    tv.table.play(Takeover(2, seat_for("Bot", computer=Level.EASY)))
    assert await an.move("cue", text=None) == "error.must_type"
    tv.table.play(Takeover(2, seat_for("Cy")))
    assert await an.move("cue", text=None) is None
    assert tv.table.view().cues == (None,)


async def test_only_the_present_guesser_has_a_ghost(tv):
    an, bo, cy = await tv.begin(free_pick=True)

    async def consider(phone, square):
        await phone.consider(square)
        await phone.ask("colour_help", on=False)  # answered after the above is handled
        return tv.hub.ghost and tv.hub.ghost.name

    assert await consider(an, "B2") is None
    tv.play("pick", square=square_named("B2"))
    tv.play("cue")
    await tv.settle()
    assert await consider(an, "B2") is None
    assert await consider(cy, "C3") is None
    changes = tv.changes
    assert await consider(bo, "D4") == "D4"
    assert tv.changes == changes + 1
    await bo.move("guess", square="D4")
    assert tv.hub.ghost.name == "C3"  # it was planned ahead, and now its turn has come
    await tv.settle()
    assert await consider(cy, "D4") is None
    assert await consider(cy, "D5") == "D5"
    await cy.close()
    await until(lambda: tv.hub.ghost is None)


async def test_moves_are_refused_while_paused(tv):
    _, bo, _ = await tv.begin_guessing()
    tv.session.game.hold(Hold.PAUSE)
    await bo.sees(hold="pause")
    assert await bo.move("guess", square="A1") == "error.held_by_pause"
    tv.session.game.release(Hold.PAUSE)
    assert await bo.move("guess", square="A1") is None


async def test_the_result_waits_for_the_tv(tv):
    an, bo, _ = await tv.begin_guessing()
    tv.play("guess", square=tv.table.view(0).target)
    tv.play("timeout")
    await an.sees(phase="second_cue")
    await an.move("skip")
    await tv.settle()
    assert bo.game["phase"] == "revealing"
    assert await bo.move("next") == "error.held_by_reveal"
    for state in bo.all("state"):
        if game := state.get("game"):
            assert game["revealed"] is None and not any(row["gain"] for row in game["players"])
            assert [player["score"] for player in game["players"]] == [0, 0, 0]
    tv.session.game.release(Hold.REVEAL)
    await bo.sees(phase="scored")
    assert [player["score"] for player in bo.game["players"]] == [2, 3, 0]


async def test_the_timer_is_shown_also_after_a_reload(tv):
    _, bo, _ = await tv.begin_guessing()
    tv.files.preferences.change("rules.timer", 20)
    tv.update()
    await until(lambda: bo.all("clock") == [{"type": "clock", "seconds": 20}])
    again = await tv.visit(bo.token)
    await until(lambda: again.all("clock") == [{"type": "clock", "seconds": 20}])
    tv.files.preferences.change("rules.timer", 0)
    tv.update()
    await until(lambda: again.all("clock")[-1]["seconds"] is None)


async def test_moves_that_come_together_share_a_write_and_are_answered_after_it(tv, monkeypatch):
    an, bo, cy = await tv.begin_guessing()
    tv.pumping = False
    before = len(tv.table.moves)
    answers = [await phone.post("colour_help", on=True) for phone in (an, cy)]
    answers.append(await bo.post("guess", turn_id=bo.state["turn_id"], square="A1"))
    await tv.settle()
    tv.files.saves.flush()
    disk = threading.Semaphore(0)
    monkeypatch.setattr(SaveFile, "write", lambda *_: disk.acquire(timeout=30))
    sent = []
    with monkeypatch.context() as while_writing:
        while_writing.setattr(Server, "send", lambda _, letters: sent.append(letters))
        for _ in range(3):
            tv.hub.pump()
    assert (len(tv.table.moves), sent) == (before + 3, [])
    disk.release()
    tv.update()
    assert [await answer for answer in answers] == [None] * 3


async def test_colour_descriptions_are_switched_in_the_menu_and_at_the_table(tv):
    phone = await tv.join("An")
    await phone.ask("colour_help", on=True)
    assert tv.session.lobby.seats[0].colour_help
    tv.start()
    await phone.sees(screen="play", colour_help=True)
    await phone.ask("colour_help", on=False)
    assert not tv.table.view().seats[0].colour_help


async def test_guests_keep_their_seats_in_a_rematch(tv):
    an, bo, _ = await tv.begin()
    old_turn_id = an.state["turn_id"]
    tv.table.play(End(0))
    await bo.sees(phase="over")
    assert not any(row["winner"] for row in bo.game["players"])  # nobody wins on 0 points
    tv.session.leave()
    tv.start(free_pick=True)
    await bo.sees(phase="pick", seat=1)
    assert await an.move("pick", square="A1", turn_id=old_turn_id) == "error.stale"
    assert await an.move("pick", square="A1") is None
    assert tv.table.view().phase is Phase.FIRST_CUE
