"""An evening run from the host's phone."""

from game.engine.state import Phase
from game.session.holds import Hold
from tests.phones.harness import until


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
    await (await tv.visit(an.token)).sees(screen="play", seat=0)
    assert tv.session.seats[0] == owner
