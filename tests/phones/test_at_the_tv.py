"""Phones that speak the protocol, against the real scenes."""

import errno
import socket

import ifaddr
import pygame
import pytest

from game.engine.moves import Takeover
from game.engine.seats import PAWNS, Level
from game.engine.squares import square_named
from game.engine.state import Phase
from game.phones import presence, switch
from game.phones.net import limits
from game.tv.parts.board import BOARD
from game.tv.scenes.overlays.seat_request import SeatRequestScene
from game.tv.scenes.round.guess import GuessScene
from game.tv.scenes.round.results import ResultsScene
from game.words.i18n.locale import languages
from tests.drivers.seats import seat_for
from tests.drivers.tour import pointless_move
from tests.drivers.tv import LONG_NAMES
from tests.phones.harness import until
from tests.phones.real_tv import real_tv, scan

FRUITS = ("lemon", "grape", "peach", "plum", "cherry", "mango")


@pytest.fixture(autouse=True)
def faster_than_people(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10_000, 30))
    monkeypatch.setattr(limits, "BYTES", limits.Rate(1_000_000, 8192))


def picture_of(driver, name):
    box = driver.app.layout.box(BOARD.square(square_named(name)))
    return pygame.image.tobytes(driver.window.subsurface(box), "RGB")


async def score_a_round(tv):
    """Bo hits the target and Cy is far off."""
    an, bo, cy = await tv.begin_guessing()
    target = tv.driver.target
    assert await bo.move("guess", square=target.name) is None
    await cy.sees(acting=[2])
    assert await cy.move("guess", square="A1" if target.column > 9 else "A30") is None
    await an.sees(phase="second_cue")
    assert await an.move("skip") is None
    await tv.settle()
    return an, bo, cy


async def test_the_guessers_ghost_is_drawn_and_can_be_placed_at_the_tv(home):
    async with real_tv(home) as tv:
        _, bo, cy = await tv.begin_guessing()
        bare = {name: picture_of(tv.driver, name) for name in ("C7", "M20")}

        async def marked_after(phone, square):
            await phone.consider(square)
            await tv.settle()
            return [name for name in bare if picture_of(tv.driver, name) != bare[name]]

        assert await marked_after(cy, "M20") == []
        assert await marked_after(bo, "C7") == ["C7"]
        assert await marked_after(bo, None) == []
        assert await marked_after(bo, "M20") == ["M20"]
        await tv.tap("confirm")
        assert bo.game["pawns"] == [{"seat": 1, "square": "M20", "number": 1}]
        assert tv.driver.scene.ghost is None


async def test_the_tv_shows_no_trace_of_a_square_that_is_chosen_at_once(home):
    async with real_tv(home, {"rules.guessing": "at_once"}) as tv:
        _, bo, _ = await tv.begin_guessing()
        bare = picture_of(tv.driver, "C7")
        await bo.consider("C7")
        await tv.settle()
        assert picture_of(tv.driver, "C7") == bare
        assert await bo.move("guess", square="C7") is None
        await tv.settle()
        assert picture_of(tv.driver, "C7") == bare and "C7" not in tv.driver.text


async def test_nobody_looks_away_from_a_giver_with_a_phone(home):
    async with real_tv(home) as tv:
        an, _, _ = await tv.begin()
        card = an.state["secret"]["card"]
        assert tv.says("secret.on_phone", name="An") and not tv.says("secret.look_away")
        assert not set(card) & set(tv.driver.text.split())
        await an.move("pick", square=card[0])
        await tv.settle()
        assert "said" in tv.driver.buttons and not tv.says("secret.look_back")


async def test_a_giver_with_a_phone_can_use_the_tv_instead(home):
    async with real_tv(home) as tv:
        an, _, _ = await tv.begin()
        await tv.tap("use_tv")
        assert tv.says("secret.look_away")
        await tv.tap("show", "swatch:2", "confirm")
        assert tv.says("secret.look_back")
        assert an.state["secret"]["target"] == an.state["secret"]["card"][2]


async def test_the_tv_moves_for_a_missing_phone(home):
    async with real_tv(home) as tv:
        an, bo, cy = await tv.begin()
        await an.close()
        await bo.close()
        await tv.settle()
        if "use_tv" in tv.driver.buttons:
            await tv.tap("use_tv")
        tv.driver.pick()
        tv.driver.give_cue()
        tv.driver.guess(square_named("B2"))
        await cy.sees(phase="first_guess", acting=[2])
        back = await tv.visit(bo.token)
        assert await back.move("guess", square="C3", turn_id=bo.state["turn_id"]) == "error.stale"
        assert back.game["pawns"] == [{"seat": 1, "square": "B2", "number": 1}]


@pytest.mark.parametrize("seat", [1, None], ids=["a seat", "a latecomer"])
async def test_a_request_is_denied_and_then_allowed_at_the_tv(home, seat, monkeypatch):
    monkeypatch.setattr(presence, "NAP_SECONDS", 0)
    async with real_tv(home) as tv:
        _, bo, _ = await tv.begin_guessing()
        await bo.close()
        di = await tv.visit()
        await tv.settle()
        for answer, screen in (("no", "ask"), ("yes", "play")):
            wish = {"person": tv.driver.view.seats[1].people[0].id} if seat else {"pawn": "cat"}
            assert await di.ask("claim" if seat else "join", name="Di", **wish) is None
            await tv.settle()
            assert tv.says("phones.knocking", name="Di")
            assert tv.says("phone_host.wants_seat", name="Bo") == (seat == 1)
            await tv.tap(answer)
            assert di.state["screen"] == screen
            assert isinstance(tv.driver.scene, GuessScene)
        assert di.news == ["denied"]
        assert tv.driver.view.seats[seat or 3].name == "Di"
        assert (await di.move("guess", square="A1") is None) == (seat == 1)


async def test_requests_come_one_by_one_and_go_when_they_are_withdrawn(home):
    async with real_tv(home) as tv:
        await tv.begin_guessing()
        di, ed = await tv.visit(), await tv.visit()
        await di.ask("join", name="Di", pawn="cat")
        await ed.ask("join", name="Ed", pawn="cat")
        await tv.settle()
        assert tv.says("phones.knocking", name="Di")
        await di.ask("withdraw")
        await tv.settle()
        assert tv.says("phones.knocking", name="Ed")
        tv.driver.key(pygame.K_ESCAPE)
        await ed.sees(screen="ask")
        assert not isinstance(tv.driver.scene, SeatRequestScene)


async def test_the_host_removes_a_guest_and_locks_the_room(home):
    async with real_tv(home) as tv:
        an, bo, _ = await tv.join_three()
        await tv.settle()
        await tv.tap("guest:heart", "yes", "lock")
        assert await bo.refusal() == "removed"
        assert "guest:heart" not in tv.driver.buttons
        assert tv.says("phone_host.locked") and scan(tv.driver.window) == []
        outside = await tv.visit(bo.token)
        assert outside.state["screen"] == "locked"
        assert (await tv.visit(an.token)).state["screen"] == "lobby"
        await tv.tap("lock")
        assert outside.state["screen"] == "join"
        assert scan(tv.driver.window) == [tv.hub.join_url]


async def test_a_pause_holds_the_phones_and_their_clock(home):
    async with real_tv(home, {"rules.timer": 30}) as tv:
        _, bo, _ = await tv.begin_guessing()
        await tv.tap("pause")
        seconds = bo.all("clock")[-1]["seconds"]
        tv.driver.wait(5)
        assert await bo.move("guess", square="A1") == "error.held_by_pause"
        assert bo.state["hold"] == "pause" and bo.all("clock")[-1]["seconds"] == seconds
        await tv.tap("resume")
        assert not bo.state["hold"] and 0 < bo.all("clock")[-1]["seconds"] < seconds
        assert await bo.move("guess", square="A1") is None


async def test_the_result_waits_until_the_tv_has_shown_it(home):
    async with real_tv(home) as tv:
        _, bo, _ = await score_a_round(tv)
        assert await bo.move("next") == "error.held_by_reveal"
        while tv.driver.scene.revealing:
            games = [state["game"] for state in bo.all("state") if "game" in state]
            assert not any(game["revealed"] or game["players"][1]["score"] for game in games)
            await tv.settle()
        await tv.settle()
        assert bo.gains == [2, 3, 0]
        assert await bo.move("next") is None


async def test_a_phone_the_pointer_and_a_computer_play_a_game_and_a_rematch(home):
    async with real_tv(home, taps=("add", "computer", "add", "phones")) as tv:
        an, driver = await tv.join("An", "star"), tv.driver
        await tv.tap("done")
        driver.start_game("star")
        await tv.settle()
        cues = (f"{kind}{fruit}" for kind in ("", "wild", "sour", "ripe") for fruit in FRUITS)
        while not isinstance(driver.scene, ResultsScene):
            view = driver.view
            if view.turn == 0:  # a phone hears of a computer's move only once it is on disk
                await an.sees(acting=[0], phase=view.phase.value)
            if view.turn != 0:
                driver.take_turn(cues=cues)
            elif view.phase is Phase.PICK:
                await an.move("pick", square=an.state["secret"]["card"][0])
            elif view.phase is Phase.FIRST_CUE:
                assert await an.move("cue", text=None) == "error.must_type"
                assert await an.move("cue", text=next(cues)) is None
            elif view.phase is Phase.SECOND_CUE:
                assert await an.move("skip") is None
            else:
                assert await an.move("guess", square=driver.near(view, driver.target).name) is None
            await tv.settle()
        assert [one["score"] for one in an.game["players"]] == list(driver.view.scores)
        assert {one.giver for one in driver.view.history} == {0, 1, 2, 3}
        await tv.tap("again")
        assert (an.game["round"]["values"]["round"], an.game["players"][0]["score"]) == (1, 0)
        assert driver.view.giver == 1


@pytest.mark.parametrize("language", languages())
async def test_ten_guests_are_listed_beside_a_code_that_scans(home, language):
    async with real_tv(home, {"language": language, "display.size": "640x480"}) as tv:
        for name, pawn in zip(LONG_NAMES, PAWNS, strict=False):
            await tv.join(name, pawn)
        await tv.settle()
        shown = tv.driver.text
        assert all(one in shown for one in (*LONG_NAMES, tv.hub.short_address, tv.hub.room.code))
        assert scan(tv.driver.window) == [tv.hub.join_url]


async def test_the_tv_says_that_there_is_no_network_until_there_is_one(home, adapters):
    async with real_tv(home, {"phones.host": ""}) as tv:
        assert tv.hub is None and tv.says("phone_host.no_network")
        await tv.tap("retry")
        assert tv.says("phone_host.still_failing")
        adapters(wlan0="192.168.1.20", eth0="10.0.0.5")
        await tv.tap("done", "add", "phones")
        assert tv.says("phone_host.several_networks")
        assert scan(tv.driver.window)[0].startswith("http://192.168.1.20:")
        await tv.tap("address")
        assert scan(tv.driver.window)[0].startswith("http://10.0.0.5:")


async def test_another_address_is_not_offered_once_a_phone_is_in(home, monkeypatch):
    cards = [ifaddr.Adapter(ip, ip, [ifaddr.IP(ip, 24, ip)]) for ip in ("10.0.0.5", "10.0.1.5")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: cards)
    async with real_tv(home) as tv:
        assert "address" in tv.driver.buttons
        await tv.join("An")
        await tv.settle()
        assert "address" not in tv.driver.buttons


async def test_the_tv_says_which_port_it_took_for_a_busy_one(home):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        async with real_tv(home, {"phones.port": port}) as tv:
            taken = tv.hub.short_address.split(":")[1]
            assert tv.says("phone_host.moved_port", busy=port, port=taken)
            await tv.join("An")


async def test_the_tv_says_when_every_port_is_busy(home, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EADDRINUSE, "busy")

    with monkeypatch.context() as patch:
        patch.setattr(socket, "create_server", refuse)
        async with real_tv(home, {"phones.port": 0}) as tv:
            assert tv.says("phone_host.no_port", port=0)
            patch.undo()
            await tv.tap("retry")
            await tv.join("An")


async def test_a_phone_releases_a_pause_a_reveal_and_a_tie(home):
    async with real_tv(home) as tv:
        _, _, cy = await score_a_round(tv)
        await tv.tap("pause", "settings")
        assert await cy.move("release", hold="pause") == "error.host_is_busy"
        await tv.tap("done")
        for hold, scene in (("pause", "ScoreScene"), ("reveal", "ScoreScene")):
            assert cy.state["hold"] == hold
            assert await cy.move("release", hold=hold) is None
            await tv.settle()
            assert type(tv.driver.scene).__name__ == scene
        assert not tv.driver.scene.revealing
        await tv.tap("pause", "end", "yes", "again")
        table = tv.driver.session.game.table
        while not table.view().last_round or table.view().acting:
            table.play(pointless_move(table))
        table.play(Takeover(1, seat_for("Robo", computer=Level.EASY)))
        table.play(pointless_move(table))
        await tv.settle()
        tv.driver.wait(10)
        assert tv.says("tie.title") and (cy.state["hold"], cy.game["phase"]) == ("tie", "pick")
        assert await cy.move("release", hold="tie") is None
        tv.driver.wait(3)
        assert not tv.says("tie.title") and tv.driver.view.phase is not Phase.PICK


async def test_the_editor_keeps_to_its_person_when_their_phone_changes_pawn(home):
    async with real_tv(home) as tv:
        an, _ = await tv.join("An", "star"), await tv.join("Bo", "heart")
        await tv.tap("done", "player:star")
        assert await an.ask("join", name="An", pawn="moon") is None
        await tv.tap("remove", "yes")
        assert [player.given_name for player in tv.driver.session.seats] == ["Bo", ""]


async def test_the_host_is_told_under_pause_that_a_phone_would_be_replaced(home):
    async with real_tv(home) as tv:
        _, bo, _ = await tv.begin_guessing()
        await tv.tap("pause")
        other = await tv.visit()
        await other.ask("claim", person=tv.driver.view.seats[1].people[0].id)
        await tv.settle()
        assert tv.says("phone_host.claims", name="Bo")
        assert tv.driver.ui.t("phone_host.replaces_here") in " ".join(tv.driver.text.split())
        await tv.tap("yes")
        assert (other.state["seat"], other.state["hold"]) == (1, "pause")
        assert await bo.refusal() == "removed"


async def test_the_host_is_asked_in_the_menu_too(home):
    async with real_tv(home) as tv:
        await (await tv.join("An")).close()
        await tv.tap("done")
        again = await tv.visit()
        await again.ask("claim", person=tv.driver.session.seats[0].people[0].id)
        await tv.settle()
        await tv.tap("yes")
        assert (again.state["screen"], again.state["name"]) == ("lobby", "An")


async def test_any_of_thirty_guests_can_be_found_and_removed(home):
    async with real_tv(home) as tv:
        phones = await tv.join_thirty()
        await tv.tap("more", "more", "guest:tree2", "yes")
        assert await phones[-1].refusal() == "removed"
        assert len(tv.hub.guests) == 29


async def test_the_tv_shows_the_new_code_when_the_network_changes(home, adapters, monkeypatch):
    adapters(wlan0="192.168.1.20")
    async with real_tv(home, {"phones.host": ""}) as tv:
        monkeypatch.setattr(switch, "NETWORK_CHECK_SECONDS", 0.05)
        adapters()
        await until(lambda: tv.driver.phones.network_lost)
        await tv.settle()
        assert scan(tv.driver.window) == []
        await tv.tap("done")
        adapters(wlan0="172.20.10.2")
        await until(lambda: tv.says("phone_host.moved_address"))
        await tv.settle()
        assert scan(tv.driver.window)[0].startswith("http://172.20.10.2:")
