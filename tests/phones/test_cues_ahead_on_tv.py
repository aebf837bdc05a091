"""What the TV shows of a cue that waits for its round."""

from tests.phones.real_tv import real_tv


async def test_no_pixel_depends_on_a_waiting_pick_or_cue(home):
    async with real_tv(home) as tv:
        _, _, cy = await tv.begin_guessing()

        async def picture():
            await tv.settle()
            tv.driver.wait(4)
            return tv.driver.window.get_buffer().raw

        unprepared = await picture()
        await cy.send("consider", move_id=cy.state["secret"]["pick_id"], square="C7")
        assert await cy.prepare(0, "blue") == "referee.colour"
        assert await picture() == unprepared
        pictures = set()
        for choice, cue in ((1, "ocean"), (3, "marmalade")):
            assert await cy.prepare(choice, cue) is None
            pictures.add(await picture())
        assert len(pictures) == 1
