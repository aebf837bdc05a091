"""Nobody loses their work, their time or their seat, or gets in by accident, in Chromium."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from game.engine.moves import Cue, Pick
from game.session import commands
from game.words.i18n.locale import translate
from tests.drivers.seats import seat_for
from tests.phones.real_tv import RealTvOnAThread


@pytest.fixture
def party(home, new_phone):
    """The real TV, with a timed game of Party that An, Bo and Cy play by phone. An gives."""
    with closing(RealTvOnAThread(home, {"rules.guessing": "at_once", "rules.timer": 10})) as tv:
        tv.tap("add", "phones")
        phones = [new_phone() for _ in range(3)]
        for phone, name in zip(phones, ("An", "Bo", "Cy"), strict=True):
            phone.join(tv.do(lambda driver: driver.phones.hub.join_url), name)
        tv.do(lambda driver: driver.session.run(commands.StartGame(0)))
        phones[0].wait_for("pick")
        yield tv, *phones


def allow_the_request(tv):
    (request,) = tv.until(lambda: tv.hub.requests)
    assert tv.do(lambda: tv.game.allow(request.id)) is None


def test_a_guest_ends_a_plain_pause_but_waits_for_a_busy_host(party):
    tv, _, bo, _ = party
    tv.tap("pause", "settings")
    expect(bo["#interlude-hint"]).to_have_text(translate("en", "error.host_is_busy"))
    expect(bo["#release"]).to_be_hidden()
    tv.tap("done")
    bo["#release"].tap()
    tv.until(lambda driver: len(driver.ui.stack.scenes) == 1 and not driver.game.holds)


def test_all_who_run_out_of_time_together_are_named_and_told(party):
    tv, _, bo, cy = party

    def give_a_cue(driver):
        driver.game.table.play(Pick(0, driver.game.view_of(0).card[0]))
        driver.game.table.play(Cue(0, "sunset"))

    tv.do(give_a_cue)
    cy.wait_for("first_guess", my_turn=True)
    tv.do(lambda driver: driver.play_until(lambda: not driver.view.at_once))
    tv.until(lambda driver: driver.ui.t("timer.out", name="Bo, Cy") in driver.text)
    for phone in (bo, cy):
        expect(phone["#toast"]).to_have_text("Time ran out, so your pawn was not placed")


def test_the_clock_runs_again_after_an_overrule_that_a_pause_refused(new_tv, new_phone):
    tv, an = new_tv(**{"rules.timer": 30}), new_phone()
    an.join(tv.url, "An")
    tv.start(free_pick=True)
    tv.play("pick", "H15")
    tv.play("cue", text="sunset")
    tv.play("timeout")
    tv.play("timeout")
    an.wait_for("second_cue")
    an.give_cue("blue")
    expect(an["#question-text"]).to_contain_text("blue")
    tv.do(lambda: tv.game.update(5))
    expect(an["#seconds"]).to_have_text("30")
    tv.do(lambda: tv.session.run(commands.Pause()))
    expect(an["#interlude-title"]).to_have_text("Paused")
    an["#question-yes"].tap()
    expect(an["#toast"]).to_have_text(translate("en", "error.held_by_pause"))
    an["#release"].tap()
    expect(an["#cue"]).to_have_value("blue")
    tv.do(lambda: tv.game.update(5))
    expect(an["#seconds"]).to_have_text("25")


def test_a_removed_guest_needs_the_hosts_yes_to_come_back(new_tv, new_phone):
    tv, phone = new_tv(), new_phone()
    phone.join(tv.url, "An")
    tv.do(lambda: tv.hub.remove(tv.game.person("star")))
    phone["#notice-button"].tap()
    phone["#name"].fill("Anybody")
    phone["#join-enter"].tap()
    expect(phone["#notice-title"]).to_have_text("Nearly there, Anybody!")
    assert tv.do(lambda: tv.game.guests) == {}
    allow_the_request(tv)
    expect(phone["#lobby-title"]).to_have_text("You're in, Anybody!")


def test_a_guest_who_lost_their_storage_is_offered_their_seat_at_a_full_table(new_tv, new_phone):
    tv, phone = new_tv(players=[seat_for(f"Guest {n}") for n in range(9)]), new_phone()
    phone.join(tv.url, "Di")
    tv.start()
    phone.wait_for("pick")
    phone.page.evaluate("localStorage.clear()")
    phone.page.goto(tv.url)
    expect(phone["#join-team"]).to_be_visible()
    expect(phone["#join-enter"]).to_be_hidden()
    phone["#join-playing"].tap()
    phone["#seat-list button"].filter(has_text="Di").tap()
    expect(phone["#notice-title"]).to_have_text("Nearly there, Di!")
    allow_the_request(tv)
    expect(phone["#my-name"]).to_have_text("Di")


@pytest.mark.parametrize("allowed_meanwhile", [False, True])
def test_cancelling_while_offline_leaves_no_seat_without_its_phone(
    new_tv, new_phone, allowed_meanwhile
):
    tv, phone = new_tv(), new_phone()
    tv.start()
    phone.ask_for_seat(tv.url, "Di")
    with phone.off_the_network():
        phone["#notice-button"].tap()
        if allowed_meanwhile:
            allow_the_request(tv)
    expect(phone["#play" if allowed_meanwhile else "#join"]).to_be_visible()
    phone.page.reload()
    expect(phone["#play" if allowed_meanwhile else "#join"]).to_be_visible()
    seats, guests, requests = tv.do(lambda: (tv.session.seats, tv.game.guests, tv.hub.requests))
    assert (guests, requests) == ({seat.pawn: True for seat in seats[3:]}, ())
    assert len(seats) == 3 + allowed_meanwhile


def test_a_visitor_during_the_results_is_told_to_wait_and_then_joins(new_tv, new_phone):
    tv, phone = new_tv(), new_phone()
    tv.start()
    tv.play("end")
    phone.page.goto(tv.url)
    expect(phone["#join-note"]).to_have_text(translate("en", "phone.join.wait_for_next"))
    expect(phone["#name"]).to_be_hidden()
    tv.do(tv.session.leave)
    phone["#name"].fill("Di")
    phone["#join-enter"].tap()
    expect(phone["#lobby-title"]).to_have_text("You're in, Di!")


@pytest.mark.parametrize(("answer", "is_ann"), [("Somebody else", False), ("Still me", True)])
def test_a_lent_phone_asks_whose_the_new_name_is(new_tv, new_phone, answer, is_ann):
    tv, phone = new_tv(), new_phone()
    phone.join(tv.url, "Ann")
    ann = tv.do(lambda: tv.game.person("star"))
    tv.start(free_pick=True, cues=1)
    tv.play("pick", "H15")
    tv.play("cue", text="sunset")
    for do in ("timeout", "timeout", "end"):
        tv.play(do)
    tv.do(lambda: (tv.session.leave(), tv.game.update(), tv.session.history.flush()))
    phone["#lobby-edit"].tap()
    phone["#name"].fill("Zoe")
    phone["#join-enter"].tap()
    expect(phone["#question-title"]).to_have_text("Is it still Ann?")
    phone["#question"].get_by_role("button", name=answer).tap()
    expect(phone["#lobby-title"]).to_have_text("You're in, Zoe!")
    assert (tv.do(lambda: tv.session.known_as("Zoe").id) == ann) == is_ann
    assert tv.do(lambda: tv.session.register.find(ann).name) == ("Zoe" if is_ann else "Ann")
