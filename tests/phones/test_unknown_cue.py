from game.engine.moves import Takeover
from game.engine.seats import Level
from tests.drivers.seats import seat_for


async def test_a_phone_is_asked_before_a_cue_that_the_computer_does_not_know(tv):
    an, _, _ = await tv.begin(free_pick=True)
    await an.move("pick", square="A1")
    tv.table.play(Takeover(2, seat_for("Bot", computer=Level.EASY)))
    tv.update()
    tv.session.computers.worker.flush()
    tv.update()
    assert await an.move("cue", text="Zuzu") == "referee.unknown_to_computer"
    assert await an.move("cue", text="Zuzu", overrule=True) is None
    assert tv.table.view().cues == ("Zuzu",)
