"""The page in Chromium, against the real game or against its hub and session alone."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from game.colour.board import CLASSIC
from game.engine.moves import (
    Takeover,
)
from game.engine.seats import Level
from game.engine.squares import SQUARES, square_named
from game.engine.table import Table
from game.session.holds import Hold
from game.words.descriptions import describe
from tests.drivers.seats import seat_for
from tests.phones.browser import SIDEWAYS, UPRIGHT
from tests.phones.real_tv import RealTvOnAThread, scan

LARGE = (390, 750)
NOTE_FIRST_STAGES = """() => {
  const play = document.getElementById("play");
  window.firstStage = {};
  const note = () => (firstStage[play.dataset.phase] ??= play.dataset.stage);
  new MutationObserver(note).observe(play, { attributes: true });
}"""


@pytest.fixture
def open_real_tv(home):
    with ExitStack() as tvs:
        yield lambda: tvs.enter_context(closing(RealTvOnAThread(home)))


def guessing(new_tv, phone):
    """A game in which it is this phone's turn to guess."""
    tv = new_tv()
    phone.join(tv.url, "Bo", "heart")
    tv.start(free_pick=True)
    tv.play("pick", "H15")
    tv.play("cue", text="sunset")
    phone.wait_for("first_guess", my_turn=True)
    return tv


def test_three_phones_play_a_whole_game_at_the_real_tv(open_real_tv, new_phone):
    tv = open_real_tv()
    tv.tap("add", "phones")
    (url,) = tv.do(lambda driver: scan(driver.window))
    phones = [new_phone(LARGE), new_phone(SIDEWAYS, "vi-VN"), new_phone(LARGE)]
    for phone, name in zip(phones, ("An", "Bình", "Cy"), strict=True):
        phone.join(url, name)
        tv.until(lambda driver, name=name: name in driver.text)
    tv.tap("done")
    tv.do(lambda driver: driver.start_game("star"))
    for number, cue in enumerate(["sunset", "cà chua", None, "ocean", "moss", "plum"]):
        giver, *guessers = (phones[(number + step) % 3] for step in range(3))
        target = square_named(giver.pick_from_card(number % 4))
        near = [square.name for square in sorted(SQUARES, key=target.distance)]
        giver.give_cue(cue)
        tv.until(lambda driver, cue=cue: driver.view.cues and (cue or "") in driver.text)
        if number == 1:
            phones[0].page.reload()
        if number == 3:
            tv.close()
            expect(giver["#offline"]).to_be_visible()
            tv = open_real_tv()
            tv.tap("continue")
        for guesser in guessers:
            guesser.guess(near[0] if guesser is phones[0] else near.pop())
        if number == 0:
            with phones[2].off_the_network():
                giver.give_cue("ripe mango")
            for guesser in reversed(guessers):
                guesser.guess(near.pop())
        else:
            giver.skip()
        expect(guessers[0]["#interlude"]).to_be_visible()
        tv.do(lambda driver: driver.play_until(lambda: not driver.scene.revealing))
        expect(guessers[0]["#choice-name"]).to_contain_text(target.name)
        if number == 5:
            phones[0].page.evaluate(NOTE_FIRST_STAGES)
        guessers[0].next_round()
    tv.until(lambda driver: driver.view.standings.winners)
    tv.do(lambda driver: driver.wait(6))
    expect(phones[0]["#ending"]).to_be_visible()
    expect(phones[0]["#headline"]).to_have_text("You win!")
    assert phones[0].page.evaluate("firstStage.over") == "interlude"  # the TV names the winner
    expect(phones[1]["#headline"]).to_have_text("An thắng!")
    expect(phones[2]["#podium b"]).to_have_text(["12", "4", "4"])
    tv.until(lambda driver: "An wins!" in driver.text and driver.view.scores == (12, 4, 4))
    own = url.rpartition("/")[0]
    assert all(one.startswith(own) for phone in phones for one in phone.requests)


@pytest.mark.parametrize("locale", ["en-GB", "vi-VN"])
def test_every_screen_fits_the_smallest_phone_at_a_full_table(new_tv, new_phone, locale):
    others = [seat_for(f"Wilhelmina Wu {number}") for number in range(9)]
    tv, phone = new_tv(players=[seat_for(""), *others]), new_phone(locale=locale)

    def check(selector):
        expect(phone[selector]).to_be_visible()
        for size in (SIDEWAYS, UPRIGHT):
            phone.turn_to(size)
            assert phone.layout_faults() == [], (selector, size)

    phone.fill_in(tv.url, "W" * 16)
    check("#join")
    phone["#join-enter"].tap()
    phone["#lobby .colour-help"].tap()
    phone.page.evaluate("scrollTo(0, 0)")  # Playwright may scroll the long lobby before it taps
    check("#lobby .colour-help[aria-checked=true]")
    tv.start()
    check("#cover")
    phone["#cover"].tap()
    phone["#card button"].first.tap()
    check("#card")
    phone["#confirm"].tap()
    check("#target")
    phone.give_cue("blue")
    check("#question")
    phone["#question-yes"].tap()
    phone.wait_for("first_guess")
    tv.do(lambda: tv.game.files.preferences.change("rules.timer", 30))
    for square in sorted(SQUARES, key=tv.view(0).target.distance)[:9]:
        tv.play("guess", square.name)
    phone.wait_for("second_cue")
    phone["#peek"].tap()
    check("#cue-skip")
    phone.skip()
    check("#release")
    phone["#release"].tap()
    check("#next")
    phone[".open-scores:visible"].tap()
    check("#standings")
    phone["#scores .dismiss"].tap()
    phone.next_round()
    phone.wait_for("pick")
    tv.play("pick", tv.view(1).card[0].name)
    tv.play("cue", text="strawberry-milkshake-mug")
    for do in ["timeout"] * 9 + ["cue"]:
        tv.play(do, **({"text": "watermelon marshmallowww"} if do == "cue" else {}))
    phone.wait_for("second_guess")
    check("#confirm")
    tv.play("end")
    phone.wait_for("over")
    phone["#release"].evaluate("button => button.offsetParent && button.click()")
    check("#podium")


def test_the_secret_is_covered_until_the_giver_taps(new_tv, new_phone):
    tv, phone = new_tv(), new_phone()
    phone.join(tv.url, "An")
    tv.start(free_pick=True)
    expect(phone["#board"]).to_be_hidden()
    phone.pick_from_board("P30")
    assert tv.view(0).target.name == "P30"
    assert tv.hub.ghost is None
    expect(phone["#choice-name"]).to_have_text("P30")
    phone.page.reload()
    expect(phone["#cover"]).to_be_visible()
    assert "P30" not in phone.page.content()
    phone["#cover"].tap()
    phone.give_cue("darker")
    expect(phone["#question-text"]).to_contain_text("“darker”")
    phone["#question-no"].tap()
    phone["#cue"].fill("oce")
    tv.do(lambda: tv.game.table.play(Takeover(2, seat_for("B", "", Level.EASY))))
    expect(phone["#cue-aloud"]).to_be_hidden()
    phone.page.keyboard.type("an\n")  # what was typed outlasts news from the table
    phone.wait_for("first_guess")
    assert tv.view().cues == ("ocean",)
    assert "P30" not in phone.page.content()


def test_the_board_is_true_to_colour_and_pans_and_zooms(new_tv, new_phone):
    phone = new_phone(LARGE, scale=2)
    tv = guessing(new_tv, phone)
    for name in ("A1", "C12", "P30"):
        drawn = phone["#overview"].evaluate(
            """(canvas, [x, y]) => {
              const box = canvas.getBoundingClientRect();
              const at = [(x - box.left) * devicePixelRatio, (y - box.top) * devicePixelRatio];
              return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
            }""",
            list(phone.where_is(name)),
        )
        assert drawn == [*CLASSIC.colours[square_named(name)], 255]
    box = phone["#board"].bounding_box()
    x, y = box["x"] + 10 + box["width"] / 2, box["y"] + 10 + box["height"] / 2

    def tap_finds(offset, name):
        phone.page.touchscreen.tap(x + offset, y)
        tv.until(lambda: tv.hub.ghost == square_named(name))

    phone.point_at("H15")
    tap_finds(80, "H17")
    phone.touch(((x, y), (x - 120, y)))
    tap_finds(0, "H18")
    phone.touch(((x - 30, y), (x - 60, y)), ((x + 30, y), (x + 60, y)))
    tap_finds(80, "H19")
    phone["#board"].press("ArrowDown")
    phone["#play .open-settings"].tap()
    phone["#settings .colour-help"].tap()
    phone["#settings [lang=vi]"].tap()
    expect(phone["#choice-words"]).to_have_text(describe(CLASSIC, square_named("I19"), "vi"))


def test_names_and_cues_are_written_as_text(new_tv, new_phone):
    tv, phone = new_tv(players=[seat_for("<img src=x>{a}"), seat_for("Cy")]), new_phone()
    phone.join(tv.url, "<u>$&</u>")
    expect(phone["#lobby-title"]).to_have_text("You're in, <u>$&</u>!")
    tv.start(free_pick=True)
    expect(phone["#headline"]).to_have_text("<img src=x>{a} is picking a colour")
    tv.play("pick", "A1")
    tv.play("cue", text="<script>alert(1)</script>")
    expect(phone["#cues q"]).to_have_text("<script>alert(1)</script>")


def test_a_phone_follows_the_tv_through_a_pause_a_restart_and_a_reveal(new_tv, new_phone):
    phone = new_phone()
    tv = guessing(new_tv, phone)
    tv.do(lambda: tv.session.game.hold(Hold.PAUSE))
    expect(phone["#interlude-title"]).to_have_text("Paused")
    tv.close()
    expect(phone["#offline"]).to_be_visible()
    table = Table(tv.game.table.setup)
    for move in tv.game.table.moves:
        table.play(move)
    tv = new_tv(table=table)
    phone.point_at("H15")
    with phone.off_the_network():
        phone["#confirm"].tap()  # sent when the network is back
    tv.until(lambda: table.view().pawns)
    tv.play("timeout")
    tv.play("skip")
    expect(phone["#interlude-title"]).to_have_text("Look at the TV!")
    phone["#release"].tap()
    expect(phone["#headline"]).to_have_text("You get 3 points!")


def test_a_guest_types_the_code_asks_for_a_seat_and_is_removed(new_tv, new_phone):
    tv, phone = new_tv(), new_phone()
    tv.start()
    for wrong in ("BCFG", "BCFGHJ"):
        phone.page.goto(f"http://{tv.hub.short_address}/{wrong}")
        expect(phone["#code .problem"]).to_contain_text(f"this has {len(wrong)}")
    for code in ("aaaaa", f" {tv.hub.room.code.lower()}"):
        phone["#code-input"].fill("")
        phone["#code-input"].press_sequentially(code)
        phone["#code-enter"].tap()
        expect(phone["#code .problem" if code == "aaaaa" else "#join"]).to_be_visible()
    assert phone.layout_faults() == []  # the way to take a seat is in view
    phone.ask_for_seat(f"{tv.url}/", "Di", seat_name="Moon")
    tv.do(lambda: tv.game.allow(tv.hub.requests[0].id))
    expect(phone["#my-name"]).to_have_text("Di")
    tv.do(lambda: tv.hub.lock(True))
    tv.do(lambda: tv.hub.remove(tv.game.person("moon")))
    phone["#notice-button"].tap()
    expect(phone["#notice-title"]).to_have_text("The room is locked")
