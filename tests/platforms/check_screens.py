"""The real window on two screens. `.ci/platforms screens` sets these up and runs them."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.platforms.desktops import LAPTOP, PATIENCE, TV, desktop_for, running, until

TOP = Path(__file__).resolve().parents[2]


@pytest.fixture
def desktop(system, tmp_path):
    with desktop_for(system) as desktop:
        desktop.variables |= {"HUES_HOME": str(tmp_path), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        yield desktop


@pytest.fixture
def hues(system, desktop):
    python = ["wine", os.environ["WINDOWS_PYTHON"]] if system == "wine" else [sys.executable]

    @contextmanager
    def start(*flags):
        command = [*python, "-m", "tests.platforms.steered_game", "--lang", "en", *flags]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with running(*command, cwd=TOP, env=desktop.variables, text=True, **pipes) as game:

            def ask(expression):
                print(expression, file=game.stdin, flush=True)
                return json.loads(game.stdout.readline() or pytest.fail(game.stderr.read()))

            ask("None")
            yield ask
            ask("tv.post(pygame.QUIT)")
            game.stdin.close()
            assert game.wait(PATIENCE) == 0

    return start


def fills(screen, desktop, ask):
    until(desktop.window, screen)
    until(lambda: ask("tv.window.size"), list(screen[2:]))


def shows(button, ask):
    until(lambda: button in ask("tv.buttons"))


@pytest.mark.parametrize("system", ["x11", "wayland", "wine"])
def test_the_first_start_asks_and_settings_move_the_game_both_ways(desktop, hues):
    desktop.plug_in()
    with hues() as ask:
        fills(LAPTOP, desktop, ask)
        ask("tv.tap('screen:2', 'keep')")
        fills(TV, desktop, ask)
    with hues() as ask:
        fills(TV, desktop, ask)
        ask("tv.set_options('settings', {'display.monitor': 1})")
        fills(LAPTOP, desktop, ask)
        ask("tv.set_options('settings', {'display.monitor': 2})")
        fills(TV, desktop, ask)


@pytest.mark.parametrize("system", ["x11", "wine"])
def test_f11_twice_gives_the_window_back(desktop, hues):
    with hues("--windowed", "--size", "1024x576") as ask:
        until(lambda: desktop.window()[2:], (1024, 576))
        desktop.key("F11")
        fills(LAPTOP, desktop, ask)
        desktop.key("F11")
        until(lambda: desktop.window()[2:], (1024, 576))
        x, y, width, height = desktop.window()
        assert 0 <= x <= LAPTOP[2] - width
        assert 0 <= y <= LAPTOP[3] - height
        across, down = ask("tv.app.layout.pixel(tv.centre_of('settings'))")
        desktop.click(x + across, y + down)
        until(lambda: ask("type(tv.scene).__name__"), "SettingsScene")


@pytest.mark.parametrize("system", ["x11", "wine"])
def test_the_pointer_comes_along_to_the_tv(desktop, hues):
    desktop.plug_in()
    desktop.run("xdotool", "mousemove", "100", "100")
    with hues() as ask:
        ask("tv.tap('screen:2')")
        until(lambda: desktop.pointer_x() >= TV[0])
        until(lambda: ask("pygame.event.get_grab()"), False)


@pytest.mark.parametrize("system", ["x11", "wayland"])
def test_a_tv_that_is_plugged_in_later_is_offered(desktop, hues):
    with hues() as ask:
        fills(LAPTOP, desktop, ask)
        desktop.plug_in()
        shows("move", ask)
        ask("tv.tap('move', 'keep')")
        fills(TV, desktop, ask)


@pytest.mark.parametrize("system", ["wayland"])
def test_the_game_follows_the_tv_out_and_in(desktop, hues):
    desktop.plug_in()
    with hues() as ask:
        ask("tv.tap('screen:2', 'keep')")
        fills(TV, desktop, ask)
        desktop.pull_out()
        fills(LAPTOP, desktop, ask)
        desktop.plug_in()
        fills(TV, desktop, ask)


@pytest.mark.parametrize("system", ["wayland"])
def test_a_screen_at_double_scale_is_drawn_in_its_own_pixels(desktop, hues):
    desktop.run("swaymsg", "output WL-1 mode 2560x1440 scale 2")
    with hues() as ask:
        until(desktop.window, (0, 0, 1280, 720))
        until(lambda: ask("tv.window.size"), [2560, 1440])
        ask("tv.wait()")
        x, y = ask("tv.app.layout.pixel(tv.centre_of('settings'))")
        for kind in ("MOUSEBUTTONDOWN", "MOUSEBUTTONUP"):
            ask(f"tv.post(pygame.{kind}, pos=({x // 2}, {y // 2}), button=1, touch=False)")
        until(lambda: ask("type(tv.scene).__name__"), "SettingsScene")


@pytest.mark.parametrize("system", ["wine"])
def test_windows_is_told_not_to_stretch_the_picture(hues):
    awareness = "user32.GetAwarenessFromDpiAwarenessContext(user32.GetThreadDpiAwarenessContext())"
    with hues() as ask:
        for_each_monitor = 2
        assert (
            ask(f"(user32 := __import__('ctypes').windll.user32) and {awareness}")
            == for_each_monitor
        )
