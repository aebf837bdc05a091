"""The host's panel, in Chromium."""

from playwright.sync_api import expect


def test_two_games_are_run_from_the_hosts_phone(new_tv, new_phone):
    tv, phone = new_tv(), new_phone()
    phone.join(tv.url, "An")
    expect(phone[".open-host:visible"]).to_have_count(0)
    tv.do(lambda: tv.hub.host.appoint(next(iter(tv.hub.guests))))

    def press(label, within="#host"):
        phone[within].get_by_role("button", name=label).tap()

    press("Sea")
    expect(phone["#host [aria-pressed=true]"].last).to_have_text("Sea")
    assert phone.layout_faults() == []
    press("Start the game")
    expect(phone["#play"]).to_be_visible()
    phone[".open-host:visible"].tap()
    press("End the game")
    press("End the game", "#question")
    expect(phone["[data-phase=over]"]).to_be_visible()
    phone[".open-host.calling:visible"].tap()
    press("Play again")
    expect(phone["[data-phase=pick]"]).to_be_visible()
    assert tv.view().rules.board == "sea"


def test_the_hosts_phone_calls_when_somebody_waits_for_it(new_tv, new_phone):
    tv, host, late = new_tv(), new_phone(), new_phone()
    host.join(tv.url, "An")
    tv.do(lambda: tv.hub.host.appoint(next(iter(tv.hub.guests))))
    tv.start()
    host["#cover"].tap()
    before = host.page.evaluate("signs")
    late.ask_for_seat(tv.url, "Di")
    expect(host["#toast"]).to_have_text("Di would like to join. Tap the whistle.")
    signs = host.page.evaluate("signs")
    assert signs["notes"] > before["notes"] and signs["flashes"] > before["flashes"]
    expect(host["#card"]).to_be_visible()  # no panel opens under a finger
    host.page.get_by_role("button", name="The game is waiting for you").tap()
    host["#host"].get_by_role("button", name="Let them in").tap()
    expect(late["#play"]).to_be_visible()
