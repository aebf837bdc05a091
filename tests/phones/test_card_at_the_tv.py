"""What the TV does while one phone is the table's card."""

from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.table import Table
from game.tv.scenes.overlays.phones import PhonesScene
from tests.drivers.seats import seat_for
from tests.phones.harness import until
from tests.phones.real_tv import real_tv


async def test_nobody_looks_away_while_the_card_is_passed_and_the_tv_takes_over_if_it_drops(home):
    async with real_tv(home) as tv:
        tv.driver.session.sit_down(Table(Setup(tuple(map(seat_for, "ABC")), rules=Rules())))
        tv.driver.ui.stack.pop_overlays()
        await tv.settle()
        await tv.tap("card_phone")
        assert isinstance(tv.driver.scene, PhonesScene)
        card = await tv.visit()
        assert await card.ask("be_the_card") is None
        await tv.settle()
        tv.hub.allow(tv.hub.requests[-1].id, lambda refusal: None)
        await tv.settle()
        tv.driver.ui.stack.pop_overlays()
        await tv.settle()
        assert tv.says("secret.pass_the_card", name="A") and not tv.says("secret.look_away")
        assert not tv.driver.session.game.tv.room_looks_away
        await card.close()
        await until(lambda: not tv.driver.phones.has_card)
        await tv.settle()
        assert tv.says("secret.look_away") and tv.driver.session.game.tv.room_looks_away
