"""`hues` itself: wires the game together, and sees to it that a failure ends in a sentence."""

from contextlib import ExitStack
from datetime import date
from typing import TYPE_CHECKING

from game.cli import console
from game.engine.seats import Person, Seat
from game.history.live import History
from game.phones.switch import PhoneSwitch
from game.session.commands import StartGame, StartPuzzle
from game.session.session import Session
from game.storage.user_files import UserFiles
from game.system.signals import on_being_told_to_stop
from game.words.i18n.locale import translate

if TYPE_CHECKING:
    from game.tv.app import App


def play(
    files: UserFiles,
    *,
    lineup: tuple[Seat, ...],
    seed: int | None,
    phones: bool,
    daily: date | None = None,
) -> int:
    """Returns the exit status. With a `lineup` or a `daily` puzzle there is no menu."""
    from game.tv import CannotOpenError, loop

    signals = ExitStack()  # handled until the files are closed
    try:
        with loop.video():
            app = open_app(files, lineup=lineup, seed=seed, phones=phones, daily=daily)
            signals.enter_context(on_being_told_to_stop(app.ask_to_quit))
            return loop.run(app, on_crash=lambda error: _report_crash(files, error))
    except CannotOpenError as error:
        console.complain(translate(files.preferences.settings.language, f"launch.{error}"))
    except KeyboardInterrupt:
        return 0
    except Exception as error:
        _report_crash(files, error)
    finally:
        with signals:
            for unsaved in files.close():
                console.complain(unsaved.sentence(files.preferences.settings.language))
    return 1


def open_app(
    files: UserFiles,
    *,
    lineup: tuple[Seat, ...] = (),
    seed: int | None = None,
    phones: bool = False,
    daily: date | None = None,
    now: float | None = None,
) -> "App":
    from game.tv.app import App
    from game.tv.scenes.overlays.phones import PhonesScene

    session = Session(files, History(files.folder), lineup, seed)
    switch = PhoneSwitch(session)
    app = App(session, switch, now)
    if daily:
        session.run(
            StartPuzzle(daily, session.lobby.seats[: len(lineup)] or (_lone_guesser(session),))
        )
    elif lineup:
        session.run(StartGame(0, rules=session.settings.rules.of_a_new_game))
    if phones:
        switch.start()
        if switch.hub:
            console.say(switch.hub.join_url)
        elif problem := switch.problem:
            console.complain(app.ui.t(problem.key, **problem.values))
    app.follow_game()
    if switch.hub and not session.game:  # the director brings up a problem by itself
        app.ui.stack.push(PhonesScene(app.context))
    return app


def _lone_guesser(session: Session) -> Seat:
    """The line-up's only named person. Among several, it could be any of them, so it is nobody."""
    named = [person for person in session.lobby.people if person.name]
    return Seat.of(named[0] if len(named) == 1 else Person())


def _report_crash(files: UserFiles, error: Exception) -> str:
    log = files.write_crash_log(error)
    topic = "unsaved.crash" if files.saves.writer.try_now() else "crash"
    key = f"{topic}.log" if log else f"{topic}.no_log"
    sentence = translate(files.preferences.settings.language, key, file=log, error=repr(error))
    console.complain(sentence)
    return sentence
