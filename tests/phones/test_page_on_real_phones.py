"""The page under the settings and on the screens that guests really have, in Chromium."""

from contextlib import closing
from io import BytesIO

import pygame
import pytest
from playwright.sync_api import expect

from game.colour.board import BOARDS, CLASSIC
from game.engine.squares import square_named
from game.words.descriptions import describe
from game.words.i18n.locale import languages, translate
from tests.drivers.seats import seat_for
from tests.phones.browser import TouchPhone

SMALLEST = (320, 454)
DOUBLE_THE_TEXT = """() => {
  const double = (rules) => [...rules].forEach((rule) => {
    if (rule.style?.fontSize.endsWith("px"))
      rule.style.fontSize = `${2 * parseFloat(rule.style.fontSize)}px`;
    if (rule.cssRules) double(rule.cssRules);
  });
  for (const sheet of document.styleSheets) double(sheet.cssRules);
}"""
CUT_OFF = """(width) => [...document.querySelectorAll("button, input, h1, h2, p")]
  .filter((one) => one.getBoundingClientRect().right > width
    || (one.id === "cover" && one.scrollHeight > one.clientHeight))
  .map((one) => one.id || one.className)"""
LOSE_THE_CANVASES = """(event) => {
  for (const canvas of document.querySelectorAll("canvas")) {
    canvas.getContext("2d").reset();
    if (event === "contextrestored") canvas.dispatchEvent(new Event(event));
  }
  if (event === "visibilitychange") document.dispatchEvent(new Event(event));
}"""


def colour_at(phone, point):
    picture = pygame.image.load(BytesIO(phone.screenshot()))
    return tuple(picture.get_at([round(part) for part in point]))[:3]


def card_is_true_to_colour(phone, board=CLASSIC):
    squares = [one.get_attribute("value") for one in phone["#card button"].all()]
    shown = [colour_at(phone, phone.middle_of(f"#card [value={one}] .colour")) for one in squares]
    return len(shown) == 4 and shown == [board.colours[square_named(one)] for one in squares]


def test_colours_outlast_forced_colours_and_a_lost_canvas(new_tv, new_phone):
    tv, phone = new_tv(), new_phone((390, 750))
    phone.page.emulate_media(forced_colors="active")
    phone.join(tv.url, "An")
    tv.start()
    phone["#cover"].tap()
    assert card_is_true_to_colour(phone)
    phone.page.evaluate(LOSE_THE_CANVASES, "contextrestored")
    assert card_is_true_to_colour(phone)
    phone.page.emulate_media(forced_colors="none")
    tv.play("pick", tv.view(0).card[0].name)
    tv.play("cue", text="sunset")
    for event in ("contextrestored", "visibilitychange"):
        place = phone.where_is("C12")
        phone.page.evaluate(LOSE_THE_CANVASES, event)
        assert colour_at(phone, place) == CLASSIC.colours[square_named("C12")]
    assert phone["#cues q"].evaluate("cue => cue.translate") is False


def test_the_board_comes_with_the_game(new_tv, new_phone):
    tv, phone = new_tv(), new_phone()
    phone.join(tv.url, "An")
    phone["#lobby .colour-help"].tap()
    expect(phone["#lobby .colour-help"]).to_be_checked()
    for board in BOARDS[1:]:
        tv.start(board=board.name)
        phone["#cover"].tap()
        assert card_is_true_to_colour(phone, board)
        words = [describe(board, square, "en") for square in tv.view(0).card]
        expect(phone["#card small"]).to_have_text(words)
        tv.do(tv.session.leave)
        expect(phone["#lobby"]).to_be_visible()


def test_a_page_whose_scripts_fail_says_what_to_do(new_tv, browser):
    tv = new_tv()
    with closing(browser.new_context(java_script_enabled=False)) as context:
        page = context.new_page()
        page.goto(tv.url)
        advice = [translate(language, "phone.no_scripts") for language in languages()]
        expect(page.locator("main:visible p")).to_have_text(advice)


def test_only_samsung_internet_is_warned_of_its_dark_mode(new_tv, new_phone, browser):
    tv, other = new_tv(), new_phone()
    samsung = TouchPhone(browser, user_agent="Mozilla/5.0 (Android 14) SamsungBrowser/26.0")
    with closing(samsung.context):
        samsung.join(tv.url, "An")
        other.join(tv.url, "Bo")
        tv.start()
        expect(samsung["#cover"]).to_contain_text("Dark mode", use_inner_text=True)
        other.wait_for("pick")
        assert other["#dark-mode"].get_attribute("hidden") is not None


@pytest.mark.parametrize("large_text", [False, True])
def test_the_board_and_the_card_get_their_room_first(new_tv, new_phone, large_text):
    others = [seat_for(f"Wilhelmina Wu {number}") for number in range(9)]
    tv = new_tv(players=[seat_for("An"), *others], **{"rules.timer": 30})
    phone = new_phone(SMALLEST, "vi-VN")
    phone.fill_in(tv.url, "Di")
    phone["#join-team"].tap()
    phone["#seat-list button"].first.tap()
    expect(phone["#lobby"]).to_be_visible()
    if large_text:
        phone.page.evaluate(DOUBLE_THE_TEXT)
    tv.start()
    phone["#cover"].tap()
    assert min(one.bounding_box()["height"] for one in phone["#card .colour"].all()) >= 45
    phone["#card button"].first.tap()
    phone["#confirm"].tap()
    phone.give_cue("sunset")
    phone.wait_for("first_guess")
    tv.play("guess", tv.view(0).target.name)
    for do in ["timeout"] * 8 + ["skip", "next"]:
        tv.play(do)
    tv.play("pick", tv.view(1).card[0].name)
    tv.play("cue", text="strawberry-milkshake")
    tv.play("guess", "A1")
    for _ in range(7):
        tv.play("timeout")
    phone.wait_for("first_guess", my_turn=True)
    box = phone["#board"].bounding_box()
    assert box["width"] >= 300 and box["height"] >= 215  # the whole board, at the screen's width
    assert large_text or phone.layout_faults() == []
    phone.page.touchscreen.tap(*phone.where_is("A1"))
    expect(phone["#toast"]).to_contain_text("A1")
    clock = phone["#clock"].bounding_box()
    assert phone["#toast"].bounding_box()["y"] >= clock["y"] + clock["height"]
    phone.guess("P30")


def test_large_text_cuts_nothing_off_the_form_the_hosts_panel_or_the_cover(new_tv, new_phone):
    tv, phone = new_tv(players=[seat_for("An"), seat_for("Cy")]), new_phone(SMALLEST, "vi-VN")

    def cut_off():
        phone.wait_for_drawing()
        return phone.page.evaluate(CUT_OFF, SMALLEST[0])

    phone.fill_in(tv.url, "Nguyễn Thị Hương")
    phone.page.evaluate(DOUBLE_THE_TEXT)
    assert cut_off() == []
    phone["#join-enter"].tap()
    tv.until(lambda: tv.hub.guests)
    tv.do(lambda: tv.hub.host.appoint(next(iter(tv.hub.guests))))
    expect(phone["#host"]).to_be_visible()
    assert cut_off() == []
    tv.start()
    expect(phone["#cover"]).to_be_visible()
    assert cut_off() == []


def test_a_guests_own_row_is_in_sight_on_the_final_list(new_tv, new_phone):
    tv, phone = new_tv(players=[seat_for(f"Guest {n}") for n in range(9)]), new_phone(SMALLEST)
    phone.join(tv.url, "Di")
    tv.start()
    tv.play("end")
    phone.page.reload()
    expect(phone["#podium li"].last).to_contain_text("Di")
    expect(phone["#podium .me"]).to_be_in_viewport(ratio=0.99)
