from dataclasses import replace

from game.engine.moves import PAWNS, Do, Level, Move, Player
from game.phones.net import limits
from game.session.party import Party
from tests.phones.harness import running_tv, until


def lineup(tv):
    return [(player.name, player.pawn) for player in tv.party.lineup]


async def test_guests_replace_placeholders_and_then_are_added(tv):
    await tv.join("An", "moon")
    assert lineup(tv) == [("", "star"), ("", "heart"), ("An", "moon")]
    await tv.join(" Bo\0 ", "tree")
    await tv.join("", "cat")
    await tv.join("an", "moon")
    assert lineup(tv) == [("Bo", "tree"), ("Cat", "cat"), ("An", "moon"), ("an 2", "star")]
    assert tv.hub.guests == dict.fromkeys(["moon", "tree", "cat", "star"], True)


async def test_computers_and_named_people_are_not_placeholders():
    people = [Player("", "star", Level.EASY), Player("Gran", "heart"), Player("Bo", "moon")]
    async with running_tv(Party(people)) as tv:
        await tv.join("An", "star")
        assert lineup(tv) == [("", "star"), ("Gran", "heart"), ("Bo", "moon"), ("An", "cat")]
        gran, other = await tv.visit(), await tv.visit()
        assert await gran.ask("claim", pawn="star") == "phone.problem.seat_taken"
        assert await gran.ask("claim", pawn="heart") is None
        await gran.close()
        await until(lambda: not tv.hub.guests["heart"])
        assert await other.ask("claim", pawn="heart") == "phone.problem.seat_taken"
        assert await other.ask("join", name="bo", pawn="tree") is None
        assert lineup(tv)[2] == ("bo", "tree")


async def test_the_eleventh_guest_is_told_that_the_table_is_full(tv):
    for pawn in PAWNS:
        await tv.join(pawn, pawn)
    phone = await tv.visit()
    assert phone.state["lineup"]["full"]
    assert await phone.ask("join", name="Late", pawn="star") == "error.table_full"


async def test_joining_again_edits_the_same_person(tv):
    phone = await tv.join("An", "star")
    await tv.join("Bo", "moon")
    await phone.ask("join", name="Anh", pawn="heart")
    await phone.ask("join", name="Anh", pawn="moon")
    assert lineup(tv) == [("Anh", "heart"), ("", "star"), ("Bo", "moon")]
    assert tv.hub.guests.keys() == {"heart", "moon"}


async def test_phones_follow_their_person_through_changes_at_the_tv(tv):
    an, bo = await tv.join("An", "star"), await tv.join("Bo", "heart")
    tv.party.change(0, replace(tv.party.lineup[0], pawn="heart"))
    tv.party.reorder(0, 2)
    await an.sees(seat=2)
    await bo.sees(seat=0)
    tv.party.change(0, replace(tv.party.lineup[0], computer=Level.EASY))
    await bo.sees(screen="join")
    tv.party.remove(2)
    await an.sees(screen="join")
    assert tv.hub.guests == {}


async def test_a_seat_that_leaves_or_goes_to_a_computer_loses_its_phone(tv):
    await tv.join("Di", "cat")
    _, bo, cy = await tv.begin()
    seats = bo.state["seat"], cy.state["seat"]
    tv.table.play(Move(seats[0], Do.LEAVE))
    tv.table.play(Move(4, Do.JOIN, player=Player("New", "heart")))
    tv.table.play(Move(seats[1], Do.TAKEOVER, player=Player("Bot", computer=Level.EASY)))
    await bo.sees(screen="ask")
    await cy.sees(screen="ask")
    assert tv.hub.guests.keys() == {"cat", "star"}


async def test_a_latecomer_waits_for_the_tv(tv):
    await tv.begin_guessing()
    late = await tv.visit()
    assert await late.ask("join", name="Di", pawn="cat") == "error.stale"
    assert await late.ask("ask", name="Di", pawn="cat", seat=None) is None
    (request,) = tv.hub.requests
    assert (request.name, request.seat, late.state["screen"]) == ("Di", None, "asked")
    tv.hub.deny(request.id)
    await late.sees(screen="ask")
    await until(lambda: late.all("answer")[-1]["id"] is None)
    assert tv.refuses_to_allow(request.id) == "stale"
    await late.ask("ask", name="Di", pawn="cat", seat=None)
    tv.hub.allow(tv.hub.requests[0].id)
    await late.sees(screen="play", seat=3)
    assert tv.table.view().players[3] == Player("Di", "cat")
    assert tv.hub.requests == ()


async def test_a_changed_request_cannot_ride_on_the_first(tv):
    tv.party.start(0, free_pick=False, language="en")
    phone = await tv.visit()
    await phone.ask("ask", name="Di", pawn="cat", seat=None)
    first = tv.hub.requests[0]
    await phone.ask("ask", name="Di", pawn="cat", seat=0)
    assert tv.refuses_to_allow(first.id) == "stale"
    await phone.ask("leave")
    assert tv.hub.requests == ()


async def test_a_seat_is_taken_over_from_a_computer_or_a_dead_phone(tv):
    _, bo, _ = await tv.begin()
    tv.table.play(Move(2, Do.TAKEOVER, player=Player("Bot", computer=Level.HARD)))
    first, second = await tv.visit(), await tv.visit()
    assert await first.ask("ask", name="", pawn="cat", seat=1) == "phone.problem.seat_taken"
    assert await first.ask("ask", name="", pawn="cat", seat=-1) == "phone.problem.seat_taken"
    await bo.close()
    await until(lambda: not tv.hub.guests["heart"])
    await first.ask("ask", name="", pawn="cat", seat=1)
    await second.ask("ask", name="Di", pawn="cat", seat=2)
    for request in tv.hub.requests:
        tv.hub.allow(request.id)
    await first.sees(seat=1)
    await second.sees(seat=2)
    assert tv.table.view().players[1:] == (Player("Bo", "heart"), Player("Di", "moon"))
    assert (await tv.visit(bo.token)).state["screen"] == "ask"


async def test_a_request_lapses_when_it_cannot_be_granted(tv):
    _, bo, _ = await tv.begin()
    await bo.close()
    await until(lambda: not tv.hub.guests["heart"])
    rival = await tv.visit()
    await rival.ask("ask", name="Di", pawn="cat", seat=1)
    await tv.visit(bo.token)
    await rival.sees(screen="ask")
    assert tv.hub.requests == ()
    await rival.ask("ask", name="Di", pawn="cat", seat=None)
    tv.table.play(Move(0, Do.END))
    assert tv.refuses_to_allow(tv.hub.requests[0].id) == "game_over"
    assert await rival.ask("ask", name="Di", pawn="cat", seat=None) == "error.too_late_to_join"


async def test_requests_are_limited(tv, monkeypatch):
    monkeypatch.setattr(limits, "SEAT_REQUESTS", 2)
    tv.party.start(0, free_pick=False, language="en")
    wish = {"name": "Di", "pawn": "cat", "seat": None}
    answers = [await (await tv.visit()).ask("ask", **wish) for _ in range(3)]
    assert answers == [None, None, "phone.problem.too_many_requests"]
