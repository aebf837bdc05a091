from game.engine.state import Phase
from tests.phones.real_tv import real_tv


async def test_phones_play_the_practice_round_and_keep_their_seats_for_the_game(home):
    async with real_tv(home) as tv:
        phones = await tv.join_three()
        await tv.tap("done", "play", "start", "practice")
        assert "phone.play.practice" in str(phones[0].state)
        for phone, square in zip(phones, ("E7", "E8", "M20"), strict=True):
            assert await phone.move("guess", square=square) is None
        await tv.settle()
        tv.driver.wait(25)  # the reveal, and the count that follows it
        await tv.tap("player:star")
        view = tv.driver.view
        assert [seat.name for seat in view.seats] == ["An", "Bo", "Cy"]
        assert (view.phase, view.scores) == (Phase.PICK, (0, 0, 0))
        assert await phones[0].move("pick", square=phones[0].state["secret"]["card"][0]) is None
