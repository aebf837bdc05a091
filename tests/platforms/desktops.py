"""Unseen desktops with a laptop's screen and a TV, which report where the game's window is."""

import json
import os
import re
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.words.i18n.locale import translate

LAPTOP, TV = (0, 0, 1366, 768), (1366, 0, 1920, 1080)
TITLE = translate("en", "title")
PATIENCE = 15

_XORG_SETTINGS = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 65536
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  SubSection "Display"
    Virtual 3286 1080
  EndSubSection
EndSection
"""
_SWAY_FRAMES = """
output * mode 1920x1080
for_window [title="WL-1"] floating enable, border none, resize set 1366 768
for_window [title="WL-[23]"] floating enable, border none, resize set 1920 1080
"""
_SWAY_SCREENS = """
output WL-1 mode 1366x768 position 0 0
output WL-2 mode 1920x1080 position 1366 0
output WL-3 mode 1920x1080 position 1366 0
"""
_NOBODY = 65534


def until(condition, wanted=True):
    deadline = time.monotonic() + PATIENCE
    while (found := condition()) != wanted:
        assert time.monotonic() < deadline, f"{found} never became {wanted}"
        time.sleep(0.1)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


class Desktop(ExitStack):
    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        ours = ("DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK", "SDL_VIDEODRIVER")
        self.variables = {name: value for name, value in os.environ.items() if name not in ours}
        self.variables |= {"SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}

    def start(self, *command, **options):
        options = {"env": self.variables, "stderr": subprocess.DEVNULL, "text": True} | options
        return self.enter_context(running(*command, **options))

    def run(self, *command):
        return subprocess.run(command, env=self.variables, capture_output=True, text=True).stdout


class X11(Desktop):
    """Xorg's dummy driver, since SDL sees Xvfb's monitors as one. Its TV cannot be pulled out."""

    def boot(self):
        (settings := self.folder / "xorg.conf").write_text(_XORG_SETTINGS)
        files = ["-config", settings, "-logfile", self.folder / "xorg.log"]
        flags = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-novtswitch", "-sharevts"]
        server = self.start("Xorg", *files, *flags, stdout=subprocess.PIPE)
        self.variables["DISPLAY"] = f":{server.stdout.readline().strip()}"
        self.variables["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        self._switch_on("DUMMY0", LAPTOP, "--primary")
        self.start("openbox")
        until(lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))

    def _switch_on(self, output, place, *more):
        x, y, width, height = place
        timings = [width, width + 8, width + 16, width + 24, height, height + 1, height + 2]
        clock = (width + 24) * (height + 3) * 60 / 1e6
        self.run("xrandr", "--newmode", output, *map(str, [clock, *timings, height + 3]))
        self.run("xrandr", "--addmode", output, output)
        self.run("xrandr", "--output", output, "--mode", output, "--pos", f"{x}x{y}", *more)

    def plug_in(self):
        self._switch_on("DUMMY1", TV)
        self.run("xrandr", "--query")  # only now does the server call it connected

    def window(self):
        found = re.findall(r"0x\w+", self.run("xprop", "-root", "_NET_CLIENT_LIST"))
        report = self.run("xwininfo", "-id", found[0]) if found else ""
        facts = dict(line.strip().partition(":")[::2] for line in report.splitlines())
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(facts.get(name, 0)) for name in names)

    def key(self, *names):
        for name in names:
            self.run("xdotool", "key", name)
            time.sleep(0.7)  # the game drops what looks like a double press

    def pointer_x(self):
        return int(re.match(r"x:(\d+)", self.run("xdotool", "getmouselocation"))[1])

    def click(self, x, y):
        self.run("xdotool", "mousemove", str(x), str(y), "click", "1")


class Wayland(Desktop):
    """A sway inside another, where each screen is a window that can be closed."""

    def boot(self):
        self.variables |= {"XDG_RUNTIME_DIR": str(self.folder), "WLR_RENDERER": "pixman"}
        self._start_sway(1, "headless", _SWAY_FRAMES)
        self._start_sway(2, "wayland", _SWAY_SCREENS)
        self.variables["SDL_VIDEODRIVER"] = "wayland"

    def _start_sway(self, number, backend, settings):
        (file := self.folder / f"{backend}.conf").write_text(f"xwayland disable\n{settings}")
        self.variables["SWAYSOCK"] = str(self.folder / f"{backend}.sock")
        user = {}
        if os.geteuid() == 0:  # which sway refuses
            user = {"user": _NOBODY, "group": _NOBODY}
            os.chown(self.folder, _NOBODY, _NOBODY)
        self.start("sway", "--config", file, env=self.variables | {"WLR_BACKENDS": backend}, **user)
        until(self._screen_count, 1)
        self.variables["WAYLAND_DISPLAY"] = f"wayland-{number}"

    def _screen_count(self):
        return len(json.loads(self.run("swaymsg", "-t", "get_outputs") or "[]"))

    def plug_in(self):
        self.run("swaymsg", "create_output")
        until(self._screen_count, 2)

    def pull_out(self):
        self.run("swaymsg", "--socket", self.folder / "headless.sock", '[title="WL-2"] kill')
        until(self._screen_count, 1)

    def window(self):
        nodes = [json.loads(self.run("swaymsg", "-t", "get_tree"))]
        for node in nodes:
            if node["name"] == TITLE:
                return tuple(node["rect"][side] for side in ("x", "y", "width", "height"))
            nodes += node["nodes"] + node["floating_nodes"]
        return None


@contextmanager
def desktop_for(system):
    """With the laptop's screen alone. `system` is x11, wayland or wine."""
    with Wayland() if system == "wayland" else X11() as desktop:
        desktop.boot()
        try:
            yield desktop
        finally:
            if system == "wine":  # whose server would hold on to this display
                subprocess.run(["wineserver", "--wait"], timeout=PATIENCE)
