"""Opens the game, runs its loop, and sees to it that a failure ends in a sentence."""

import gc
import os
import sys
import time
from typing import TYPE_CHECKING

from game.cli import console
from game.engine.moves import Player
from game.session.party import Party
from game.storage.user_files import UserFiles
from game.words.i18n.locale import translate

if TYPE_CHECKING:
    from game.tv.app import App

_FRAME_SECONDS = 1 / 60
_RESTING_FRAME_SECONDS = 1 / 25
_RESTING_AFTER_SECONDS = 5
# Python's default of 5 ms would let a thinking computer or a busy server hold up frames.
_THREAD_SWITCH_SECONDS = 0.0005


def play(
    files: UserFiles, *, lineup: tuple[Player, ...] | None, seed: int | None, phones: bool
) -> int:
    """Returns the exit status. With a `lineup` the game starts without the menu."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.disable()  # until the first frame is up: importing makes much, and little of it garbage
    import pygame

    if not getattr(pygame, "IS_CE", False):
        return _fail(files, "launch.wrong_pygame")

    from game.tv.window import NoDisplayError

    try:
        return _play(open_app(files, lineup=lineup, seed=seed, phones=phones))
    except NoDisplayError:
        return _fail(files, "launch.no_display")
    except KeyboardInterrupt:
        return 0
    except Exception as error:
        console.complain(_crash_sentence(files, error))
        return 1
    finally:
        gc.enable()
        pygame.quit()


def open_app(
    files: UserFiles,
    *,
    lineup: tuple[Player, ...] | None = None,
    seed: int | None = None,
    phones: bool = False,
    now: float | None = None,
) -> "App":
    from game.tv.app import App
    from game.tv.room import Room
    from game.tv.window import start_video

    start_video()
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    party = Party(lineup or files.preferences.lineup(), seed)
    room = Room(files, party, time.monotonic() if now is None else now)
    app = App(room)
    if lineup:
        room.start_game(first_giver=0, replacing=False)
    if phones:
        room.phones.start()
        if room.phones.hub:
            console.say(room.phones.hub.join_url)
        elif room.phones.problem:
            console.complain(room.phones.problem(room.settings.language))
    app.follow_game()
    if room.phones.hub and not lineup:  # the director brings up a problem by itself
        from game.tv.scenes.overlays.phones import PhonesScene

        room.stack.push(PhonesScene(room))
    return app


def _play(app: "App") -> int:
    from game.tv.warm_up import load_ahead

    try:
        app.frame(time.monotonic())
        app.start_devices()
        load_ahead(app.room.background)
        gc.freeze()
        gc.enable()
        _loop(app)
    except Exception as error:
        from game.tv.crash_screen import show_crash

        sentence = _crash_sentence(app.room.files, error)
        console.complain(sentence)
        show_crash(app.room.t("crash.title"), sentence, app.room.t("crash.close"))
        return 1
    finally:
        app.close()
    return 0


def _loop(app: "App") -> None:
    room = app.room
    while not room.quitting:
        started = time.monotonic()
        room.phones.wake.clear()
        drew = app.frame(started)
        resting = not drew and started - room.last_input > _RESTING_AFTER_SECONDS
        pause = _RESTING_FRAME_SECONDS if resting else _FRAME_SECONDS
        # A phone may cut the pause short, but a flood of messages may not spin the loop.
        time.sleep(max(0, started + _FRAME_SECONDS / 4 - time.monotonic()))
        room.phones.wake.wait(max(0, started + pause - time.monotonic()))


def _crash_sentence(files: UserFiles, error: Exception) -> str:
    log = files.write_crash_log(error)
    language = files.preferences.settings.language
    if log is None:
        return translate(language, "crash.no_log", error=repr(error))
    return translate(language, "crash.log", file=log)


def _fail(files: UserFiles, key: str) -> int:
    console.complain(translate(files.preferences.settings.language, key))
    return 1
