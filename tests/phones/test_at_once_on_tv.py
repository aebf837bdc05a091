"""What the TV shows of phones that place their pawns at once."""

from tests.phones.real_tv import real_tv


async def test_neither_a_phones_ghost_nor_its_hidden_pawn_reaches_the_screen(home):
    async with real_tv(home, {"rules.guessing": "at_once"}) as tv:
        _, bo, cy = await tv.begin_guessing()
        assert "Bo Cy" in tv.driver.text.partition(tv.driver.ui.t("guess.thinking"))[2]
        before = tv.driver.window.get_buffer().raw
        await cy.consider("C7")
        await tv.settle()
        assert tv.driver.window.get_buffer().raw == before

        pictures = set()
        for square in ("C7", "M20"):
            assert await bo.move("guess", square=square) is None
            await tv.settle()
            tv.driver.wait(4)
            pictures.add(tv.driver.window.get_buffer().raw)
            assert "Bo" not in tv.driver.text.partition(tv.driver.ui.t("guess.thinking"))[2]
            tv.driver.session.game.undo()
            await tv.settle()
        assert len(pictures) == 1


async def test_all_who_run_out_of_time_together_are_named(home):
    async with real_tv(home, {"rules.guessing": "at_once", "rules.timer": 10}) as tv:
        await tv.begin_guessing()
        tv.driver.play_until(lambda: not tv.driver.view.at_once)
        tv.driver.frame()
        assert tv.says("timer.out", name="Bo, Cy")
