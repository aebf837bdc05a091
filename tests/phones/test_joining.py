from game.engine.moves import (
    End,
    Join,
    Leave,
    Takeover,
)
from game.engine.seats import PAWNS, Level, Seat
from game.phones import presence
from game.phones.net import limits
from game.session import commands
from tests.drivers.seats import seat_for
from tests.phones.harness import running_tv, until


def lineup(tv):
    return [(seat.given_name, seat.pawn) for seat in tv.session.lobby.seats]


async def test_guests_replace_placeholders_and_then_are_added(tv):
    await tv.join("An", "moon")
    assert lineup(tv) == [("", "star"), ("", "heart"), ("An", "moon")]
    await tv.join(" Bo\0 ", "tree")
    await tv.join("", "cat")
    namesake = await tv.visit()
    assert await namesake.ask("join", name="an", pawn="moon") == "phone.join.is_this_you"
    assert await namesake.ask("join", name="an", pawn="moon", namesake=True) is None
    assert lineup(tv) == [("Bo", "tree"), ("", "cat"), ("An", "moon"), ("an II", "star")]
    assert tv.guests == dict.fromkeys(["moon", "tree", "cat", "star"], True)


async def test_computers_and_named_people_keep_their_seats_and_a_computer_gives_up_its_pawn():
    people = [seat_for("", "star", Level.EASY), seat_for("Gran", "heart"), seat_for("Bo", "moon")]
    async with running_tv(players=people) as tv:
        await tv.join("An", "star")
        assert lineup(tv) == [("", "cat"), ("Gran", "heart"), ("Bo", "moon"), ("An", "star")]
        gran, other = await tv.visit(), await tv.visit()
        assert await gran.ask("claim", person="cat") == "phone.problem.seat_taken"
        assert await gran.ask("claim", person=tv.person("heart")) is None
        assert await other.ask("join", name="bo", pawn="tree") is None
        assert lineup(tv)[2] == ("Bo", "tree")


async def test_the_eleventh_guest_is_told_that_the_table_is_full(tv):
    for pawn in PAWNS:
        await tv.join(pawn, pawn)
    phone = await tv.visit()
    assert phone.state["offer"]["closed"] == "table_full"
    assert await phone.ask("join", name="Late", pawn="star") == "error.table_full"


async def test_joining_again_edits_the_same_person(tv):
    phone = await tv.join("An", "star")
    await tv.join("Bo", "moon")
    await phone.ask("join", name="Anh", pawn="heart")
    await phone.ask("join", name="Anh", pawn="moon")
    assert lineup(tv) == [("Anh", "heart"), ("", "star"), ("Bo", "moon")]
    assert tv.guests.keys() == {"heart", "moon"}


async def test_phones_follow_their_person_through_changes_at_the_tv(tv):
    an, bo = await tv.join("An", "star"), await tv.join("Bo", "heart")
    lobby = tv.session.lobby
    lobby.choose_pawn("star", "heart")
    lobby.shift("heart", 2)
    await an.sees(seat=2)
    await bo.sees(seat=0)
    tv.session.run(commands.HandOver("star", Seat(computer=Level.EASY)))
    await bo.sees(screen="join")
    tv.session.run(commands.RemoveSeat("heart"))
    await an.sees(screen="join")
    assert tv.guests == {}


async def test_a_seat_that_leaves_or_goes_to_a_computer_loses_its_phone(tv):
    await tv.join("Di", "cat")
    _, bo, cy = await tv.begin()
    seats = bo.state["seat"], cy.state["seat"]
    tv.table.play(Leave(seats[0]))
    tv.table.play(Join(4, seat_for("New", "heart")))
    tv.table.play(Takeover(seats[1], seat_for("Bot", computer=Level.EASY)))
    await bo.sees(screen="ask")
    await cy.sees(screen="ask")
    assert tv.guests.keys() == {"cat", "star"}


async def test_a_latecomer_waits_for_the_tv(tv):
    await tv.begin_guessing()
    late = await tv.visit()
    assert await late.ask("join", name="Di", pawn="cat") is None
    (request,) = tv.hub.requests
    assert (request.guest.name, request.other, late.state["screen"]) == ("Di", None, "asked")
    tv.hub.deny(request.id)
    await late.sees(screen="ask")
    await until(lambda: late.news == ["denied"])
    assert tv.allow(request.id) == "error.stale"
    await late.ask("join", name="Di", pawn="cat")
    assert tv.allow(tv.hub.requests[0].id) is None
    await late.sees(screen="play", seat=3)
    assert tv.table.view().seats[3] == seat_for("Di", "cat", id=tv.person("cat"))
    assert tv.hub.requests == ()


async def test_a_changed_request_cannot_ride_on_the_first(tv):
    tv.start()
    phone = await tv.visit()
    await phone.ask("join", name="Di", pawn="cat")
    first = tv.hub.requests[0]
    await phone.ask("claim", name="Di", person=tv.person("star"))
    assert tv.allow(first.id) == "error.stale"
    await phone.ask("withdraw")
    assert tv.hub.requests == ()


async def test_a_seat_is_taken_over_from_a_computer_or_a_dead_phone(tv, monkeypatch):
    monkeypatch.setattr(presence, "NAP_SECONDS", 0)
    _, bo, _ = await tv.begin()
    tv.table.play(Takeover(2, seat_for("Bot", computer=Level.HARD)))
    bos_seat = tv.table.view().seats[1]
    first, second = await tv.visit(), await tv.visit()
    for person in (tv.person("heart"), "nobody"):
        assert await first.ask("claim", name="Ed", person=person) == "phone.problem.seat_taken"
    await bo.close()
    await until(lambda: not tv.guests["heart"])
    computers_seat = {"name": "An", "person": "moon"}
    assert await second.ask("claim", **computers_seat) == "phone.join.is_this_you"
    assert await second.ask("claim", **computers_seat, namesake=True) is None
    await first.ask("claim", name="", person=tv.person("heart"))
    await second.ask("claim", name="Di", person="moon")
    for request in tv.hub.requests:
        assert tv.allow(request.id) is None
    await first.sees(seat=1)
    await second.sees(seat=2)
    assert tv.table.view().seats[1:] == (bos_seat, seat_for("Di", "moon", id=tv.person("moon")))
    assert (await tv.visit(bo.token)).state["screen"] == "ask"


async def test_a_request_lapses_when_it_cannot_be_granted(tv):
    _, bo, _ = await tv.begin()
    await bo.close()
    await until(lambda: not tv.guests["heart"])
    rival = await tv.visit()
    assert await rival.ask("claim", person=tv.person("heart")) is None
    await tv.visit(bo.token)
    await rival.sees(screen="ask")
    await until(lambda: rival.news == ["seat_taken"])
    assert tv.hub.requests == ()
    await rival.ask("join", name="Di", pawn="cat")
    tv.table.play(End(0))
    assert tv.allow(tv.hub.requests[0].id) == "error.too_late_to_join"
    assert await rival.ask("join", name="Di", pawn="cat") == "error.too_late_to_join"


async def test_requests_are_limited(tv, monkeypatch):
    monkeypatch.setattr(limits, "SEAT_REQUESTS", 2)
    tv.start()
    wish = {"name": "Di", "pawn": "cat"}
    answers = [await (await tv.visit()).ask("join", **wish) for _ in range(3)]
    assert answers == [None, None, "phone.problem.too_many_requests"]


async def test_after_a_removal_every_new_phone_needs_the_host_even_in_the_menu(tv):
    await tv.join_three()
    bo = tv.person("heart")
    tv.hub.remove(bo)
    tv.switch.start()
    again, other = await tv.visit(), await tv.visit()
    assert await again.ask("claim", person=bo) is None
    assert await other.ask("join", name="Di", pawn="cat") is None
    assert (again.state["screen"], other.state["screen"], len(lineup(tv))) == ("asked", "asked", 3)
    assert tv.allow(tv.hub.requests[1].id) is None
    await other.sees(screen="lobby", seat=3)


async def test_a_request_taken_back_after_the_host_said_yes_leaves_the_guest_seated(tv):
    await tv.begin()
    late = await tv.visit()
    await late.ask("join", name="Di", pawn="cat")
    assert tv.allow(tv.hub.requests[0].id) is None
    assert await late.ask("withdraw") is None
    assert (late.state["screen"], tv.guests["cat"]) == ("play", True)


async def test_a_guest_at_a_full_table_is_offered_their_own_seat_at_once(tv):
    phones = [await tv.join(pawn.title(), pawn) for pawn in PAWNS]
    tv.start()
    await phones[4].close()
    again = await tv.visit()
    (own,) = (one for one in again.state["offer"]["playing"] if one["name"] == "Fish")
    assert await again.ask("claim", person=own["id"]) is None
    assert tv.allow(tv.hub.requests[0].id) is None
    await again.sees(screen="play", seat=4)
