"""An evening run from the host's phone."""

from datetime import date

import pytest

from game.engine.seats import Level, Seat
from game.engine.state import Phase
from game.session import commands
from game.session.holds import Hold
from game.words.i18n.notices import Notice
from tests.phones.harness import until
from tests.phones.real_tv import real_tv


def buttons(phone):
    panel = (phone.all("host") or [{"sections": []}])[-1]
    return [button["id"] for section in panel["sections"] for button in section["buttons"]]


async def press(phone, start):
    button = await until(lambda: next((b for b in buttons(phone) if b.startswith(start)), None))
    return await phone.ask("host", button=button)


async def with_host(tv, playing=True):
    phones = await (tv.begin() if playing else tv.join_three())
    tv.hub.host.appoint(tv.person("moon"))
    return phones


async def test_the_hosts_phone_chooses_starts_pauses_undoes_and_plays_again(tv):
    _, _, host = await with_host(tv, playing=False)
    for button in ("game quick", "board sea", "start"):
        assert await press(host, button) is None
    game = tv.session.game
    assert (game.view.rules.cues, game.view.rules.board) == (1, "sea")
    tv.play("pick", square=game.view_of(game.view.giver).card[0])
    assert (await press(host, "undo"), game.view.phase) == (None, Phase.PICK)
    assert (await press(host, "pause"), game.holds) == (None, {Hold.PAUSE})
    assert (await press(host, "resume"), game.holds) == (None, set())
    for button in ("end", "again"):
        assert await press(host, button) is None
    assert tv.session.game is not game and tv.session.game.view.rules == game.view.rules
    for button in ("leave", "continue"):
        assert await press(host, button) is None
    assert tv.session.game.view.phase is Phase.PICK


async def test_other_phones_are_refused_and_the_tv_can_take_the_role_back(tv):
    an, _, host = await with_host(tv)
    await until(lambda: buttons(host))
    assert (await an.ask("host", button="pause"), buttons(an)) == ("error.host_only", [])
    tv.hub.host.appoint(None)
    await until(lambda: not buttons(host))
    assert await host.ask("host", button="pause") == "error.host_only"


async def test_the_hosts_panel_is_the_same_whatever_the_secret(tv):
    _, _, host = await with_host(tv)
    panels = []
    for colour in tv.table.view(0).card[:2]:
        tv.play("pick", square=colour)
        await tv.settle()
        sections = host.all("host")[-1]["sections"]
        panels.append([button["label"] for one in sections for button in one["buttons"]])
        tv.table.undo()
    assert panels[0] == panels[1]


async def test_it_answers_the_requests_of_others_but_not_its_own(tv):
    _, _, host = await with_host(tv)
    late = await tv.visit()
    await late.ask("join", name="Di", pawn="cat")
    assert await press(host, "allow") is None
    await late.sees(screen="play", seat=3)
    await host.ask("leave")
    await host.ask("claim", person=tv.person("star"))
    (request,) = tv.hub.requests
    assert await host.ask("host", button=f"allow {request.id}") is not None
    assert tv.hub.requests == (request,)


async def test_it_moves_on_only_past_a_sleeping_guesser(tv):
    _, bo, host = await tv.begin_guessing()
    tv.hub.host.appoint(tv.person("moon"))
    assert await host.ask("host", button=f"move_on {tv.session.game.turn} 1") == "error.stale"
    await bo.close()
    assert await press(host, "move_on") is None
    assert (tv.table.moves[-1].seat, tv.table.moves[-1].do) == (1, "timeout")


async def test_a_sleeping_givers_turn_goes_to_the_tv(tv):
    an, _, host = await with_host(tv)
    await an.close()
    assert await press(host, "to_tv") is None
    assert not tv.session.game.on_phone(0)


async def test_a_computer_keeps_a_sleeping_givers_seat_until_they_are_back(tv):
    an, _, host = await with_host(tv)
    owner = tv.session.seats[0]
    tv.session.game.hold(Hold.DIALOG)  # so that the computer makes no move meanwhile
    await an.close()
    assert await press(host, "computer") is None
    assert tv.session.seats[0].computer
    woken = await tv.visit(an.token)
    await woken.drain()
    assert [(state["screen"], state["seat"]) for state in woken.all("state")] == [("play", 0)]
    assert (tv.session.seats[0], woken.news) == (owner, ["seat_kept"])


@pytest.mark.parametrize("buttons", [("end", "again"), ("leave", "continue")])
async def test_a_kept_seat_is_its_owners_in_whatever_is_played_next(tv, buttons):
    an, _, host = await with_host(tv)
    owner = tv.person("star")
    await an.close()
    for button in ("computer", *buttons):
        assert await press(host, button) is None
    assert tv.person("star") == owner
    await (await tv.visit(an.token)).sees(screen="play", name="An")


async def test_the_tv_keeps_a_secret_from_somebody_whose_seat_a_computer_keeps(home):
    async with real_tv(home) as tv:
        an, _, host = await tv.begin()
        session, driver = tv.driver.session, tv.driver
        tv.hub.host.appoint(session.seats[2].people[0].id)
        session.run(commands.HandOver("heart", Seat(computer=Level.EASY)))
        await an.close()
        assert await press(host, "computer") is None
        driver.play_until(lambda: driver.view.giver == 2 and driver.view.phase is Phase.PICK)
        await tv.settle()
        pictures = set()
        for colour in host.state["secret"]["card"][:2]:
            assert await host.move("pick", square=colour) is None
            await tv.settle()
            driver.wait(8)
            pictures.add(driver.window.get_buffer().raw)
            driver.game.undo()
            await tv.settle()
        assert len(pictures) == 1


async def test_whoever_has_seen_this_rounds_card_guesses_in_no_other_seat(tv):
    an, *_ = await tv.begin_guessing(laps=1)
    tv.session.game.hold(Hold.DIALOG)
    person, replies = tv.session.seats[0].people[0], []
    tv.session.run(commands.HandOver("star", Seat(computer=Level.EASY)))
    await an.sees(screen="ask")
    assert await an.ask("team", name="An", person=tv.person("heart")) is None
    assert tv.allow(tv.hub.requests[0].id) == "error.knows_the_colour"
    for do in ("timeout", "timeout", "skip"):
        tv.play(do)
    tv.files.saves.flush()
    tv.session.run(commands.JoinTeam("heart", person), reply=replies.append)
    assert replies == [None]


async def test_a_press_that_was_meant_for_an_earlier_game_does_nothing(tv):
    _, _, host = await with_host(tv)
    end = await until(lambda: next((one for one in buttons(host) if one.startswith("end")), None))
    for command in (commands.EndGame(), commands.PlayAgain()):
        tv.files.saves.flush()
        tv.session.run(command)
    assert await host.ask("host", button=end) == "error.stale"
    assert tv.table.view().phase is Phase.PICK


async def test_a_phone_that_leaves_does_not_come_back_as_the_hosts(tv):
    _, _, host = await with_host(tv, playing=False)
    await host.ask("leave")
    await tv.settle()
    assert await host.ask("join", name="Zoe", pawn="cat") is None
    assert await host.ask("host", button="start") == "error.host_only"


async def test_it_starts_todays_five(tv):
    _, _, host = await with_host(tv, playing=False)
    assert await press(host, "puzzle") is None
    view = tv.session.game.view
    assert view.daily == date.today().isoformat()
    assert [view.seats[seat].name for seat in view.rivals] == ["An", "Bo", "Cy"]


async def test_it_closes_a_notice_on_the_tv_which_a_guest_cannot(home):
    async with real_tv(home) as tv:
        an, _, host = await tv.begin()
        tv.hub.host.appoint(tv.driver.session.seats[2].people[0].id)
        tv.driver.files.tell([Notice("disk_full")])
        await an.sees(hold="pause")
        assert await an.move("release", hold="pause") == "error.host_is_busy"
        assert await press(host, "notice") is None
        await tv.settle()
        assert (len(tv.driver.ui.stack.scenes), tv.driver.game.holds) == (1, set())
