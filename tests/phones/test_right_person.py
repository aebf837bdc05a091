"""A seat belongs to a person, and the lock to the room."""

import threading

import pytest

from game.engine.moves import End
from game.engine.seats import Level, Seat
from game.phones import presence
from game.phones.presence import Presence
from game.session import commands
from game.storage.save_file import SaveFile
from tests.drivers.seats import seat_for
from tests.engine.games import score_round
from tests.phones.harness import running_tv, until

IS_THIS_YOU = "phone.join.is_this_you"


async def say_it_is_me(tv, name):
    """A phone with empty storage types `name`, and waits for the host."""
    phone = await tv.visit()
    assert await phone.ask("join", name=name, pawn="tree") == IS_THIS_YOU
    person = phone.all("answer")[-1]["problem"]["values"]["person"]
    assert await phone.ask("claim", person=person) is None
    assert phone.state["screen"] == "asked"
    return phone


async def test_the_lock_is_the_rooms_in_the_menu_and_on_continue():
    async with running_tv() as tv:
        an, bo, _ = await tv.begin()
        tv.hub.remove(tv.person("heart"))
        tv.hub.lock(True)
    async with running_tv() as tv:
        an, bo = await tv.visit(an.token), await tv.visit(bo.token)
        assert await bo.ask("claim", person=tv.person("heart")) == "phone.problem.locked"
        tv.hub.lock(False)
        tv.session.run(commands.ContinueGame())
        await an.sees(screen="play")
        await bo.sees(screen="ask")


async def test_a_room_that_was_locked_empty_is_still_locked():
    async with running_tv() as tv:
        tv.hub.lock(True)
    async with running_tv() as tv:
        assert (await tv.visit()).state["screen"] == "locked"


@pytest.mark.parametrize("giver", ["Gran", ""])
async def test_nobody_gets_the_card_of_a_saved_game_unasked(giver):
    async with running_tv(players=[seat_for(giver), seat_for("Bo"), seat_for("Cy")]) as tv:
        tv.start()
        person = tv.person("star")
        tv.session.leave()
        tapping, typing, stranger = [await tv.visit() for _ in range(3)]
        await tapping.ask("claim", person=person)
        answer = await typing.ask("join", name=giver or "Star", pawn="star")
        assert answer == (IS_THIS_YOU if giver else None)  # a typed "Star" is somebody new
        tv.session.run(commands.RemovePerson(person))
        assert await stranger.ask("join", name=giver or "Di", pawn="star", namesake=True) is None
        tv.session.run(commands.ContinueGame())
        await tv.settle()
        assert not any(one.get("screen") == "play" for phone in tv.phones for one in phone.messages)


@pytest.mark.parametrize("playing", [False, True])
async def test_a_guest_who_lost_their_storage_gets_their_own_seat_back(tv, playing):
    _, bo, _ = await (tv.begin() if playing else tv.join_three())
    people = tv.session.seats
    await bo.close()
    again = await say_it_is_me(tv, "bo")
    assert tv.hub.requests[0].replaced_phone
    assert tv.allow(tv.hub.requests[0].id) is None
    await again.sees(seat=1, name="Bo")
    assert tv.session.seats == people
    assert "seat" not in (await tv.visit(bo.token)).state


async def test_such_a_guest_keeps_the_seat_after_a_restart():
    async with running_tv() as tv:
        _, bo, _ = await tv.begin()
    async with running_tv() as tv:
        again = await say_it_is_me(tv, "Bo")
        assert tv.allow(tv.hub.requests[0].id) is None
        old = await tv.visit(bo.token)
        tv.session.run(commands.ContinueGame())
        await again.sees(screen="play", seat=1)
        await old.sees(screen="ask")


async def test_allowed_guests_wait_for_the_disk_and_each_get_a_seat(tv, monkeypatch):
    await tv.begin()
    late = [await tv.visit() for _ in range(2)]
    for phone in late:
        await phone.ask("join", name="Di", pawn="cat")
    tv.files.saves.flush()
    disk, replies = threading.Event(), []
    monkeypatch.setattr(SaveFile, "write", lambda *_: disk.wait(30))
    tv.play("pick", square=tv.table.view(0).card[0])
    for request in tv.hub.requests:
        tv.hub.allow(request.id, replies.append)
    assert (len(tv.session.seats), tv.hub.requests, replies) == (3, (), [])
    disk.set()
    await until(lambda: (tv.update(), replies == [None, None])[1])
    await late[0].sees(seat=3, name="Di")
    await late[1].sees(seat=4, name="Di II")


async def test_a_napping_phone_is_no_problem_and_its_seat_is_not_offered(tv, monkeypatch):
    _, bo, _ = await tv.begin()
    visitor, seat = await tv.visit(), tv.session.seats[1]
    await bo.close()
    await until(lambda: tv.switch.presence(seat) is Presence.NAPPING)
    await tv.settle()
    assert tv.switch.connected(seat) and visitor.state["offer"]["free_seats"] == []
    assert (
        await visitor.ask("claim", name="Di", person=seat.people[0].id)
        == "phone.problem.seat_taken"
    )
    bo = await tv.visit(bo.token)
    monkeypatch.setattr(presence, "NAP_SECONDS", 0.05)
    await bo.close()
    await until(lambda: visitor.state["offer"]["free_seats"])
    assert (tv.switch.presence(seat), tv.switch.connected(seat)) == (Presence.AWAY, False)


async def test_a_phone_is_greeted_on_another_evening_and_is_the_same_person():
    async with running_tv() as tv:
        _, bo, _ = await tv.begin_guessing()
        person = tv.person("heart")
        await bo.ask("colour_help", on=True)
        for do in ("timeout", "timeout", "skip"):
            tv.play(do)
        tv.table.play(End(0))
    async with running_tv(players=map(seat_for, ["Di", "Ed", "Flo"])) as tv:
        tv.session.history.refresh()
        tv.session.history.flush()
        assert await (await tv.knock(room="", token=bo.token)).refusal() == "wrong_code"
        again = await tv.visit(bo.token)
        assert (again.token, again.state["known"]["name"]) == (bo.token, "Bo")
        assert await again.ask("join", name="Bo", pawn="tree") is None
        assert (tv.person("tree"), again.state["colour_help"]) == (person, True)
        tv.session.lobby.add(Seat.of(tv.session.known_as("An")))
        assert tv.switch.connected(tv.session.seats[-1]) is None


async def play_a_game_of(tv, *names):
    """Each on a phone. Afterwards the lobby shows."""
    phones = [
        await tv.join(name, pawn)
        for name, pawn in zip(names, ("star", "heart", "moon"), strict=True)
    ]
    tv.start(free_pick=True)
    score_round(tv.table, {1: "H15"})
    tv.table.play(End(0))
    tv.session.leave()
    tv.update()
    tv.session.history.flush()
    return phones


@pytest.mark.parametrize(("same_person", "games"), [(False, {"Bo"}), (True, {"Zoe"})])
async def test_a_lent_phone_asks_whether_it_is_still_its_owner(tv, same_person, games):
    _, bo, _ = await play_a_game_of(tv, "An", "Bo", "Cy")
    wish = {"name": "Zoe", "pawn": "heart"}
    assert await bo.ask("join", **wish) == "phone.join.is_it_still"
    assert await bo.ask("join", **wish, same_person=same_person) is None
    assert bo.state["name"] == "Zoe"
    assert {one.name for one in tv.session.history.regulars()} == {"An", "Cy", *games}


async def test_regulars_who_spell_their_names_another_way_are_themselves_with_their_pawns(tv):
    await play_a_game_of(tv, "Hòa", "D'Arcy", "Cy")
    before = tv.session.seats[:2]
    tv.session.lobby.seat_all([])
    for name in ("Hoà", "D’Arcy"):
        phone = await tv.visit()
        answer = await phone.ask("join", name=name, pawn="tree", pawn_chosen=False)
        assert answer == IS_THIS_YOU  # their phones are still connected
        await phone.ask("claim", person=phone.all("answer")[-1]["problem"]["values"]["person"])
        assert tv.allow(tv.hub.requests[0].id) is None
    assert tv.session.seats == before


@pytest.mark.parametrize("first_game", [False, True])
@pytest.mark.parametrize("by_pawn", [False, True])
async def test_somebody_gets_back_the_seat_that_a_computer_kept(tv, first_game, by_pawn):
    _, bo, _ = await (tv.join_three() if first_game else play_a_game_of(tv, "An", "Bo", "Cy"))
    tv.start(free_pick=True)
    seat = tv.session.seats[1]
    score_round(tv.table, {1: "H15"})
    tv.session.run(commands.HandOver("heart", Seat(computer=Level.EASY)))
    await bo.sees(screen="ask")
    wish = {"person": "heart", "name": "Bo"} if by_pawn else {"person": seat.people[0].id}
    assert await bo.ask("claim", **wish) is None
    assert tv.allow(tv.hub.requests[0].id) is None
    await bo.sees(screen="play", seat=1)
    assert tv.session.seats[1] == seat


async def test_a_request_lapses_when_the_tv_seats_that_phones_person_meanwhile(tv):
    _, bo, _ = await tv.begin()
    person = tv.session.seats[1].people[0]
    tv.session.run(commands.HandOver("heart", Seat(computer=Level.EASY)))
    await bo.sees(screen="ask")
    assert await bo.ask("team", name="Bo", person=tv.person("moon")) is None
    (request,) = tv.hub.requests
    tv.session.run(commands.JoinTeam("star", person))
    await bo.sees(screen="play", seat=0)
    assert tv.allow(request.id) == "error.stale"
    await tv.settle()
    assert (bo.state["seat"], bo.state["name"]) == (0, "Bo")
