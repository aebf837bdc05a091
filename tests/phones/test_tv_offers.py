"""What the TV offers once phones are on: their code, a host's phone and a card phone."""

from tests.phones.real_tv import real_tv, scan


async def test_the_first_screen_has_a_code_that_scans(home):
    async with real_tv(home, {"display.size": "1280x720"}) as tv:
        await tv.tap("done")
        assert tv.says("menu.who")
        assert scan(tv.driver.window) == [tv.hub.join_url]
        await tv.tap("phones", "lock", "done")
        assert scan(tv.driver.window) == []


async def test_one_tap_makes_the_first_phone_the_hosts_and_one_takes_it_back(home):
    async with real_tv(home) as tv:
        await tv.tap("done")
        assert "host" not in tv.driver.buttons
        await tv.join_three()
        await tv.settle()
        assert tv.says("host.offer", name="An")
        await tv.tap("host")
        assert tv.hub.host.person_id == tv.driver.session.lobby.people[0].id
        assert "An's phone is the host's Take that back" in tv.driver.text
        await tv.tap("host")
        assert tv.hub.host.person_id is None


async def test_any_other_phone_can_be_made_the_hosts_on_the_phones_screen(home):
    async with real_tv(home) as tv:
        await tv.join_three()
        await tv.settle()
        await tv.tap("guest:heart", "host")
        assert "Bo's phone is the host's Take that back" in tv.driver.text


async def test_the_phones_screen_offers_a_card_phone_in_the_phones_own_words(home):
    async with real_tv(home) as tv:
        assert tv.says("phone.pass_card.offer")
        assert "card" not in tv.driver.buttons
