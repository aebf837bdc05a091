"""Emulated touch phones in Chromium. They use the page as a guest does, by tapping and typing."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from game.engine.squares import COLUMNS, ROWS, square_named

UPRIGHT, SIDEWAYS = (320, 568), (568, 320)
PATIENCE_MS = 15_000
_BOARD_GUTTER, _BOARD_FOOT = 20, 46
# The shell is the same engine without the browser around it, and takes far less time.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
_NO_OUTSIDE_TRAFFIC = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# The page reads the time between taps from its events. Here it is `tapGap`, however busy we are.
_TAP_CLOCK = """{
  let now = 0;
  window.tapGap = 1000;
  addEventListener("pointerdown", () => (now += window.tapGap), true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""
# Sound, video and animation are counted but not played, as they take most of a test's time.
_SIGNS = """{
  window.signs = { notes: 0, flashes: 0, videos: 0 };
  Element.prototype.animate = () => signs.flashes++;
  HTMLMediaElement.prototype.play = async () => signs.videos++;
  HTMLCanvasElement.prototype.captureStream = () => new MediaStream();
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 1, 8000); }
    get state() { return "running"; }
    async resume() {}
  };
  OscillatorNode.prototype.start = () => signs.notes++;
  OscillatorNode.prototype.stop = () => {};
}"""
_DROPPABLE = """{
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) { super(window.away ? url + "-gone" : url); sockets.push(this); }
  };
}"""
FINGER_RADIUS = 12

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    """The browser on PATH. Without one the test is skipped, except in CI, where it fails."""
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        reason = "the phone page needs Chromium on PATH (apt install chromium-headless-shell)"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with sync_playwright() as playwright:
        arguments = [*_NO_OUTSIDE_TRAFFIC, *_NO_GPU, "--force-color-profile=srgb"]
        browser = playwright.chromium.launch(executable_path=program, args=arguments)
        yield browser
        browser.close()


class TouchPhone:
    """`errors` collects script errors and breaches of the content security policy."""

    def __init__(self, browser, size=UPRIGHT, locale="en-GB", scale=1, **options):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=True,
            locale=locale,
            reduced_motion="reduce",
            **options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.add_init_script(_TAP_CLOCK + _SIGNS + _DROPPABLE)
        self.errors = []
        self.requests = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_console)
        self.page.on("request", lambda request: self.requests.append(request.url))

    def _note_console(self, message):
        if message.type == "error" and "net::ERR_" not in message.text:
            self.errors.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def put_away(self):
        """Ready for another test, which saves starting another renderer."""
        self.page.goto("about:blank")
        self.context.set_offline(False)
        session = self.context.new_cdp_session(self.page)
        for origin in {"/".join(url.split("/")[:3]) for url in self.requests}:
            session.send(
                "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"}
            )
        session.detach()
        self.errors, self.requests = [], []

    def turn_to(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.wait_for_drawing()

    def wait_for_drawing(self):
        self.page.evaluate(
            "async () => { await document.fonts.ready;"
            " for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); }"
        )

    def screenshot(self, path=None):
        self.wait_for_drawing()
        return self.page.screenshot(path=path)

    def fill_in(self, url, name, pawn=None):
        self.page.goto(url)
        self["#name"].fill(name)
        if pawn:
            self[f"#pawns [value={pawn}]"].tap()

    def join(self, url, name, pawn=None):
        """Join the line-up in the menu."""
        self.fill_in(url, name, pawn)
        self["#join-enter"].tap()
        expect(self["#lobby"]).to_be_visible()

    def ask_for_seat(self, url, name, seat_name=None):
        """Ask to take over a seat in a running game, or to come as a latecomer."""
        self.fill_in(url, name)
        self["#join-seat" if seat_name else "#join-enter"].tap()
        if seat_name:
            self["#seat-list button"].filter(has_text=seat_name).tap()
        expect(self["#notice-pawn"]).to_be_visible()

    def wait_for(self, phase, my_turn=None):
        """`phase` is one of the engine's, or "revealing"."""
        turn = "" if my_turn is None else f"[data-turn={str(my_turn).lower()}]"
        expect(self[f"#play[data-phase={phase}]{turn}"]).to_be_visible()

    def pick_from_card(self, index=0):
        """Returns the name of the square."""
        self["#cover"].tap()
        colour = self["#card button"].nth(index)
        name = colour.get_attribute("value")
        colour.tap()
        self["#confirm"].tap()
        self.wait_for("first_cue")
        return name

    def pick_ahead(self, index=0):
        """From the card of a round to come. Returns the name of the square."""
        self["#cover"].tap()
        colour = self["#card button"].nth(index)
        name = colour.get_attribute("value")
        colour.tap()
        self["#confirm"].tap()
        expect(self["#target"]).to_be_visible()
        return name

    def pick_from_board(self, name):
        self["#cover"].tap()
        self.point_at(name)
        self["#confirm"].tap()
        self.wait_for("first_cue")

    def give_cue(self, text):
        """With None, the cue is said aloud."""
        if text is None:
            self["#cue-aloud"].tap()
        else:
            self["#cue"].fill(text)
            self["#cue-send"].tap()

    def skip(self):
        self["#cue-skip"].tap()
        self["#question-yes"].tap()

    def where_is(self, name):
        """The middle of a square on the page, in a view of the whole board."""
        expect(self["#board"]).to_be_visible()
        self.wait_for_drawing()
        self["#stage"].scroll_into_view_if_needed()
        if self["#overview"].is_visible():
            box, gutter, foot = self["#overview"].bounding_box(), 0, 0
        else:
            for _ in range(4):
                self["#zoom-out"].tap()
            box, gutter, foot = self["#board"].bounding_box(), _BOARD_GUTTER, _BOARD_FOOT
        width, height = box["width"] - gutter, box["height"] - gutter - foot
        size, square = min(width / COLUMNS, height / ROWS), square_named(name)
        return (
            box["x"] + gutter + width / 2 + (square.column + 0.5 - COLUMNS / 2) * size,
            box["y"] + gutter + height / 2 + (square.row + 0.5 - ROWS / 2) * size,
        )

    def point_at(self, name):
        self.page.touchscreen.tap(*self.where_is(name))
        expect(self["#choice-name"]).to_have_text(name)

    def guess(self, name):
        """Waits for this phone's turn."""
        expect(self["#play[data-phase$=guess][data-turn=true]"]).to_be_visible()
        self.point_at(name)
        self["#confirm"].tap()
        expect(self["#choice-name"]).not_to_have_text(name)

    def next_round(self):
        self["#next"].tap()

    def middle_of(self, selector):
        box = self[selector].bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_twice(self, point, between, gap_ms):
        """`between` waits for what the first tap brings up."""
        self.page.touchscreen.tap(*point)
        between()
        self.page.evaluate(f"tapGap = {gap_ms}")
        self.page.touchscreen.tap(*point)
        self.page.evaluate("tapGap = 1000")
        self.wait_for_drawing()

    def tap_with_a_fingertip(self, x, y):
        session = self.context.new_cdp_session(self.page)
        point = {"x": x, "y": y, "radiusX": FINGER_RADIUS, "radiusY": FINGER_RADIUS}
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.detach()

    def touch(self, *strokes):
        """Move one finger along each (start, end) pair of points, all at once."""
        session = self.context.new_cdp_session(self.page)
        for step in range(6):
            points = [
                {"id": finger, "x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5}
                for finger, ((x, y), (to_x, to_y)) in enumerate(strokes)
            ]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    @contextmanager
    def off_the_network(self):
        # Chromium's offline mode leaves open WebSockets alone, so they are closed here.
        self.context.set_offline(True)
        self.page.evaluate("() => { window.away = true; sockets.forEach((one) => one.close()); }")
        expect(self["#offline"]).to_be_visible()
        yield
        self.page.evaluate("() => { window.away = false; }")
        self.context.set_offline(False)
        expect(self["#offline"]).to_be_hidden()

    def layout_faults(self):
        """Controls and texts that stick out of the screen, or controls too small for a finger."""
        self.wait_for_drawing()
        return self.page.evaluate(
            """() => {
              const scrolls = (one) => one.closest("#lobby, dialog, .standings");
              return [...document.querySelectorAll("button, input, canvas, h1, q, li, em")]
                .filter((one) => {
                  const box = one.getBoundingClientRect();
                  const control = one.matches("button, input");
                  const room = one.matches("q, em") && one.closest("#banner, li, #strip > span");
                  const inside = room ? room.getBoundingClientRect() : box;
                  return box.width && (box.right > inside.right + 1 || box.top < inside.top - 1
                    || box.bottom > inside.bottom + 1
                    || box.left < 0 || box.right > innerWidth + 0.5
                    || (!scrolls(one) && (box.top < 0 || box.bottom > innerHeight + 0.5))
                    || (control && Math.min(box.width, box.height) < 38));
                })
                .map((one) => one.id || one.outerHTML.slice(0, 80));
            }"""
        )
