"""A whole game at the real TV, with one seat in WebKit and one in Firefox. Not part of the suite.

    python -m tests.phones.other_browsers [FOLDER_FOR_A_SCREENSHOT]

Needs Xvfb, WebKitWebDriver, Firefox and geckodriver on PATH. Everything stays on loopback.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from game.engine.moves import Cue, Guess, Pick, Skip
from game.engine.squares import COLUMNS, ROWS, SQUARES
from game.phones.net import site
from tests.phones.real_tv import RealTvOnAThread

PATIENCE = 30
BETWEEN_TAPS = 0.5  # or the page takes two for a double tap
CUES = ["sunset", "cà chua", "ocean", "moss", "plum", "lemon"]
FIREFOX = {"moz:firefoxOptions": {"prefs": {"network.dns.disabled": True}}}

# Loopback is a secure context and a home network is not, so this runs before the page.
AS_ON_A_HOME_NETWORK = b"""
Object.defineProperty(window, "isSecureContext", { value: false });
for (const name of ["wakeLock", "clipboard", "serviceWorker", "share", "storage", "locks",
  "mediaDevices", "credentials", "vibrate"]) delete Navigator.prototype[name];
for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
delete window.caches;
window.faults = [];
addEventListener("click", (event) => (window.clicked = event.target), true);
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.1)
    return found


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Browser:
    """The few WebDriver commands that a guest needs."""

    def __init__(self, stack, driver, capabilities, left):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port, self.session = free.getsockname()[1], "/session"
        command = (driver, "--host=127.0.0.1", f"--port={self.port}")
        stack.enter_context(running(*command, stdout=subprocess.DEVNULL))
        until(lambda: listening(self.port), driver)
        begun = self.call("", capabilities={"alwaysMatch": capabilities})
        self.session += f"/{begun['sessionId']}"
        self.name = "{browserName} {browserVersion}".format(**begun["capabilities"])
        stack.callback(self.call, "", "DELETE")
        self.call("/window/rect", x=left, y=0, width=500, height=960)

    def call(self, path, method="POST", **fields):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=2 * PATIENCE)) as http:
            body = json.dumps(fields) if method == "POST" else None
            http.request(method, self.session + path, body, {"Content-Type": "application/json"})
            response = http.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def run(self, script, *arguments):
        return self.call("/execute/sync", script=script, args=arguments)

    def find(self, selector, text=""):
        """Waits until it is shown, and returns its box."""
        script = """const one = document.querySelector(arguments[0]);
            const box = one?.textContent.includes(arguments[1]) && one.getBoundingClientRect();
            const moving = document.getAnimations().some((animation) =>
              animation.playState === "running" && animation.effect.target.contains(one));
            return box?.width && !one.disabled && !moving
              && [box.x, box.y, box.width, box.height];"""
        return until(lambda: self.run(script, selector, text), f"{selector} {text} in {self.name}")

    def tap(self, selector, across=0.5, down=0.5):
        time.sleep(BETWEEN_TAPS)
        x, y, width, height = self.find(selector)
        move = {"type": "pointerMove", "x": int(x + width * across), "y": int(y + height * down)}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.call("/actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])
        hit = "return window.clicked?.closest(arguments[0]) && !(window.clicked = null)"
        until(lambda: self.run(hit, selector), f"the tap land on {selector} in {self.name}")

    def type(self, selector, text):
        self.find(selector)
        (element,) = self.call("/element", using="css selector", value=selector).values()
        self.call(f"/element/{element}/value", text=text)

    def guess(self, square):
        self.find("[data-phase$=guess][data-turn=true]")
        self.tap("#overview", (square.column + 0.5) / COLUMNS, (square.row + 0.5) / ROWS)
        self.find("#confirm", square.name)
        self.tap("#confirm")


def remove_secure_apis():
    files, script = site.files(), b'<head><script src="/insecure.js"></script>'
    page = files["/index.html"].plain.replace(b"<head>", script)
    for path, body in (("/index.html", page), ("/insecure.js", AS_ON_A_HOME_NETWORK)):
        files[path] = site._file(path, body)


def play_round(tv, phones, number, photograph):
    """Seat 2 is played at the TV. Seat 0 finds the target, and so wins."""
    giver, phone = number % 3, phones.get(number % 3)

    def at_the_tv(move):
        tv.until(lambda driver: move.seat in driver.view.acting)
        tv.do(lambda driver: driver.session.game.submit(move))

    if phone:
        for selector in ("#cover", "#card button", "#confirm"):
            phone.tap(selector)
        phone.type("#cue", CUES[number])
        phone.tap("#cue-send")
    else:
        tv.until(lambda driver: driver.view.giver == giver)
        at_the_tv(
            Pick(
                giver,
                tv.do(
                    lambda driver: driver.session.game.view_of(driver.session.game.view.giver).card[
                        0
                    ]
                ),
            )
        )
        at_the_tv(Cue(giver, CUES[number]))
    tv.until(lambda driver: driver.view.cues == (CUES[number],))
    near = sorted(SQUARES, key=tv.do(lambda driver: driver.target).distance)
    for seat in ((giver + 1) % 3, (giver + 2) % 3):
        square = near[0] if seat == 0 else near.pop()
        phones[seat].guess(square) if seat in phones else at_the_tv(Guess(seat, square))
    if phone:
        phone.tap("#cue-skip")
        phone.tap("#question-yes")
    else:
        at_the_tv(Skip(giver))
    phones[number % 2].tap("#release")
    for one in phones.values():
        one.find("#choice-name", near[0].name)
    photograph()
    phones[number % 2].tap("#next")


def main(pictures=None):
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "1020x980x24", "-nolisten", "tcp")
        display = stack.enter_context(running(*screen, stdout=subprocess.PIPE, text=True))
        os.environ |= {"HOME": home, "HUES_HOME": home, "SDL_VIDEODRIVER": "dummy"}
        os.environ |= {
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "SDL_AUDIODRIVER": "dummy",
        }

        def photograph():  # WebKit's own screenshots hang
            if pictures:
                subprocess.run(
                    ["import", "-window", "root", f"{pictures}/browsers.png"], check=True
                )

        remove_secure_apis()
        tv = stack.enter_context(closing(RealTvOnAThread(Path(home))))
        tv.tap("add", "phones")
        webkit = Browser(stack, "WebKitWebDriver", {}, 0)
        phones = {0: webkit, 1: Browser(stack, "geckodriver", FIREFOX, 510)}
        for phone, name in zip(phones.values(), ("An", "Bình"), strict=True):
            phone.call("/url", url=tv.do(lambda driver: driver.phones.hub.join_url))
            phone.type("#name", name)
            phone.tap("#join-enter")
            phone.find("#lobby-title", name)
            phone.call("/refresh")
            phone.find("#lobby-title", name)
        stack.push(lambda failure, *_: failure and photograph())
        tv.tap("done")
        tv.do(lambda driver: driver.start_game("star"))
        for number in range(len(CUES)):
            play_round(tv, phones, number, photograph)
        for phone, headline in zip(phones.values(), ("You win!", "An wins!"), strict=True):
            phone.find("#headline", headline)
            assert phone.run("return [isSecureContext, 'wakeLock' in navigator]") == [False, False]
            assert (faults := phone.run("return faults")) == [], faults
            print(f"{phone.name} played {len(CUES)} rounds with no fault")


if __name__ == "__main__":
    main(*sys.argv[1:])
