"""Slips, small screens and the ways to play, in Chromium. Each test shares one page."""

from playwright.sync_api import expect

from game.engine.errors import Refusal
from game.engine.moves import Guess
from game.engine.squares import square_named
from game.session.running_game import RunningGame
from tests.drivers.seats import seat_for

SAFARIS_KEYBOARD = """() => {
  for (const [key, value] of [["height", 250], ["offsetTop", 120]])
    Object.defineProperty(visualViewport, key, { value, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def test_a_giver_taps_twice_reloads_and_looks_around(new_tv, new_phone, monkeypatch):
    tv, phone = new_tv(**{"rules.timer": 30}), new_phone()
    phone.join(tv.url, "An")
    tv.start(free_pick=True)

    def twice(selector, brings_up, gap_ms):
        shown = expect(phone[brings_up]).to_be_visible
        phone.tap_twice(phone.middle_of(selector), shown, gap_ms)
        shown()

    phone["#cover"].tap()
    phone.tap_twice(phone.where_is("E5"), phone.wait_for_drawing, 200)
    expect(phone["#choice-name"]).to_have_text("E5")
    twice("#confirm", "#cue-aloud", 80)
    twice("#cue-aloud", "[data-phase=first_guess] #peek-text", 350)
    assert tv.view().cues == (None,) and "E5" not in phone.page.content()
    phone["#peek"].tap()
    phone.page.touchscreen.tap(*phone.where_is("K20"))
    expect(phone["#toast"]).to_contain_text("K20")
    expect(phone["#choice-name"]).to_have_text("E5")
    tv.play("timeout")
    tv.play("timeout")
    twice("#cue-skip:visible", "#question-yes", 150)
    assert not tv.view().history
    phone["#question-no"].tap()
    phone["#cue"].fill("sky bl")
    phone.page.reload()
    expect(phone["#cue"]).to_have_value("sky bl")
    phone["#cue"].focus()
    phone.page.evaluate(SAFARIS_KEYBOARD)
    for selector in ("#cues", "#cue"):
        box = phone[selector].bounding_box()
        assert box["y"] >= 120 and box["y"] + box["height"] <= 370
    phone.page.reload()
    with monkeypatch.context() as patch:
        unknown = Refusal("referee.unknown_to_computer", quote="sky bl")
        patch.setattr(RunningGame, "objection_to", lambda *_, **__: unknown)
        phone["#cue-send"].tap()
        expect(phone["#question-yes"]).to_have_text("Use it anyway")
    phone["#question-no"].tap()
    tv.until(lambda: not tv.session.game.holds)
    phone.give_cue("sky blue")
    expect(phone["#question-yes"]).to_have_text("The table allows it")
    twice("#question-yes", "[data-phase=second_guess] #peek-text", 200)
    tv.play("guess", "A1")
    tv.play("timeout")
    phone["#release"].tap()
    phone.page.touchscreen.tap(*phone.where_is("A1"))
    expect(phone["#toast"]).to_contain_text("Moon")
    expect(phone["#choice-name"]).to_have_text("The colour was E5")


def test_a_guesser_is_called_told_and_left_in_peace(new_tv, new_phone):
    tv = new_tv(players=[seat_for("An"), seat_for("Bo"), seat_for("Di"), seat_for("", "crown")])
    phone = new_phone((360, 740), "vi-VN")
    phone.fill_in(tv.url, "👩‍🚀" + "a" * 12 + "👩‍🚀", "crown")
    expect(phone["#name"]).to_have_value("👩‍🚀" + "a" * 12)
    expect(phone["#name-limit"]).to_contain_text("16")
    phone.join(tv.url, "", "crown")
    assert tv.session.seats[3].name == "Crown"  # a guest without a name goes by the TV's word
    phone["#lobby-edit"].tap()
    phone["#name"].fill("👩‍🚀 Cy")
    phone["#join-enter"].tap()
    expect(phone["#lobby-title"]).to_contain_text("👩‍🚀 Cy")
    tv.start(free_pick=True)
    tv.play("pick", "H15")
    tv.play("cue", text="sunset")
    phone.tap_with_a_fingertip(*phone.where_is("P7"))
    expect(phone["#choice-name"]).to_have_text("P7")
    tv.play("guess", "P7")
    expect(phone["#toast"]).to_contain_text("Bo đã đặt vào P7")
    x, y = phone.middle_of("#board")
    phone.touch(((x, y), (x - 120, y)))
    assert phone.page.evaluate("[signs.notes, signs.flashes]") == [0, 0]
    tv.play("guess", "A30")
    phone.wait_for("first_guess", my_turn=True)
    assert phone.page.evaluate("[signs.notes, signs.flashes, signs.videos > 0]") == [3, 1, True]
    phone.page.touchscreen.tap(x + 10, y)
    expect(phone["#choice-name"]).to_have_text("M10")  # still where it was panned to
    tv.play("timeout")
    expect(phone["#toast"]).to_contain_text("Hết giờ")
    expect(phone["#choice-name"]).not_to_have_text("M10")
    tv.do(lambda: tv.game.switch.stop(switched_off=True))
    expect(phone["#notice-title"]).to_contain_text("đã tắt")
    tv.do(tv.game.switch.start)
    phone.wait_for("second_cue")
    phone.page.evaluate("localStorage.clear()")
    phone.fill_in(tv.url, "👩‍🚀 cy")
    phone["#join-enter"].tap()
    expect(phone["#question-title"]).to_have_text("Có phải bạn không?")
    phone["#question-no"].tap()
    (request,) = tv.until(lambda: tv.game.hub.requests)
    tv.do(lambda: tv.game.allow(request.id))
    expect(phone["#my-name"]).to_have_text("👩‍🚀 Cy")


def test_a_team_guesses_at_once_in_co_op(new_tv, new_phone):
    rules = {"rules.guessing": "at_once", "rules.coop": True, "rules.cues": 1}
    tv = new_tv(players=[seat_for(f"Guest {number}") for number in range(9)], **rules)
    bo, di = new_phone((390, 844)), new_phone()
    bo.join(tv.url, "Bo")
    di.fill_in(tv.url, "Di")
    di["#join-team"].tap()
    di["#seat-list button"].filter(has_text="Bo").tap()
    expect(di["#lobby-hint"]).to_contain_text("You play with Bo")
    tv.start(free_pick=True)
    tv.play("pick", "H15")
    tv.play("cue", text="sunset")
    tv.play("guess", "H15")
    bo.point_at("H15")
    di["#mates button"].filter(has_text="H15").tap()
    assert di.layout_faults() == []
    di["#confirm"].tap()
    expect(bo["#toast"]).to_have_text("Di put your pawn on H15")
    expect(bo["#confirm"]).to_have_text("Your pawn is on H15")
    expect(bo["#headline"]).to_have_text("7 are still thinking")
    for seat in range(2, 8):
        tv.do(lambda seat=seat: tv.game.table.play(Guess(seat, square_named("H15"))))
    expect(bo["#headline"]).to_have_text("Waiting for Guest 8")
    tv.play("timeout")
    bo["#release"].tap()
    expect(bo["#headline"]).to_have_text("The table gets 3 points!")
    expect(bo["#table b"]).to_have_text("Together: 3")
