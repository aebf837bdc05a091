"""The page's link to the game, on phones that make it hard, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.phones.browser import TouchPhone

# As on Safari 26, where the page loads and its socket then fails or hangs.
FAILING_SOCKET = """window.WebSocket = class {
  constructor() { setTimeout(() => this.onclose?.()); }
  close() {}
}"""
HANGING_SOCKET = "window.WebSocket = class { close() {} }"
IPHONE = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
# After a sleep the socket looks open and carries nothing. Timers are run by hand and added up, so
# that the page's own delay is measured and not this computer's.
WAKE_WITH_A_DEAD_SOCKET = """() => {
  const [dead, timers, { setTimeout }] = [sockets.at(-1), [], window];
  dead.send = () => {};
  dead.onmessage = null;
  window.setTimeout = (act, delay) => void timers.push({ act, delay });
  document.dispatchEvent(new Event("visibilitychange"));
  let waited = 0;
  while (sockets.at(-1) === dead) {
    const { act, delay } = timers.pop();
    waited += delay;
    act();
  }
  window.setTimeout = setTimeout;
  return waited;
}"""


@pytest.fixture
def phone_with(browser):
    phones = []

    def make(script):
        phones.append(TouchPhone(browser))
        phones[-1].page.add_init_script(script)
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
        assert phone.errors == []


@pytest.mark.parametrize("socket", [FAILING_SOCKET, HANGING_SOCKET], ids=["failing", "hanging"])
def test_a_guest_plays_although_the_socket_never_opens(new_tv, phone_with, socket):
    tv, phone = new_tv(), phone_with(socket)
    phone.join(tv.url, "An")
    tv.start()
    phone.pick_from_card()
    phone.give_cue("lemon")
    tv.until(lambda: tv.game.table.view().cues == ("lemon",))
    expect(phone["#offline"]).to_be_hidden()


def test_an_iphone_gets_no_video_and_is_back_soon_after_waking(new_tv, phone_with):
    tv, phone = new_tv(), phone_with(IPHONE)
    phone.join(tv.url.replace(f"/{tv.hub.room.code}", f"//{tv.hub.room.code}/x"), "An")
    assert phone.page.evaluate(WAKE_WITH_A_DEAD_SOCKET) <= 500
    tv.start()
    phone.wait_for("pick", my_turn=True)
    assert phone.page.evaluate("signs.videos") == 0
