"""Keeps the scenes in step with the session, and brings up what must be told or asked."""

from collections.abc import Hashable
from functools import partial

from game.engine.views import View
from game.session.holds import Countdown, Hold
from game.session.running_game import RunningGame, TvState
from game.session.shown_cues import load_counterparts
from game.tv.scene import Context, Scene
from game.tv.scenes.menu.starting import start_game
from game.tv.scenes.menu.which_game import WhichGameScene
from game.tv.scenes.menu.who_is_here import WhoIsHereScene
from game.tv.scenes.overlays.dialog import Dialog, tell_notices
from game.tv.scenes.overlays.pause import PauseScene
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.scenes.overlays.seat_request import SeatRequestScene
from game.tv.scenes.round.by_phase import show_turn
from game.words.i18n.notices import Notice


class Director:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._ui, self._session, self._phones = context
        self._game: RunningGame | None = None
        self._turn: Hashable = None
        self._last_view: View | None = None
        self._holds: set[Hold] = set()  # those of the overlays that are open
        self._overlays: list[Scene] = []  # as of the last update
        self._notices: list[Notice] = []
        self._notice_on_show: Dialog | None = None
        self._seconds_left: int | None = None
        self._session.listeners.append(self._session_changed)

    def update(self) -> None:
        ui, game = self._ui, self._session.game
        practised = self._game is not None and self._game.view.practice
        if game is not self._game:
            self._follow(game)
        view = game.view if game else None
        # A seat that a computer takes over in its own turn needs another scene.
        turn = (game and game.turn, view and not view.at_once and view.computers_turn)
        if turn != self._turn:
            self._turn = turn
            if game is None:
                ui.stack.set_base(menu := WhoIsHereScene(self._context))
                if practised:
                    start_game(menu)
            else:
                ui.worker.run(partial(load_counterparts, game.view, ui.settings.language))
                show_turn(self._context, game, self._last_view)
        self._last_view = view
        if game:
            self._follow_phones(game)
            self._tick(game.countdown)
        self._interrupt()
        if game:
            self._hold_for_overlays(game)
        self._overlays = ui.stack.scenes[1:]

    def _follow(self, game: RunningGame | None) -> None:
        """A game has begun or been left, perhaps from the host's phone."""
        if self._game and self._game.view.daily:  # an unfinished try counts too
            self._session.history.refresh()
        self._game, self._last_view, self._holds = game, None, set()
        for scene in self._overlays:
            if scene is not self._notice_on_show:
                self._ui.stack.pop(scene)
        if game:
            game.timeout_listeners.append(partial(self._time_is_up, game))

    def _session_changed(self) -> None:
        self._ui.changed = True

    def _tick(self, countdown: Countdown) -> None:
        before, self._seconds_left = self._seconds_left, countdown.seconds_left
        if countdown.is_short and self._seconds_left not in (before, 0):
            self._ui.speaker.play("tick")

    def _time_is_up(self, game: RunningGame, seats: list[int]) -> None:
        names = ", ".join(game.view.seats[seat].name for seat in seats)
        self._ui.speaker.play("miss")
        self._ui.say(self._ui.t("timer.out", name=names))

    def _follow_phones(self, game: RunningGame) -> None:
        """Closes what a phone has released, and shows a pause that a phone has asked for."""
        stack, released = self._ui.stack, self._holds - game.holds
        while any(scene.hold in released for scene in stack.scenes[1:]):
            stack.top.back()
        if Hold.PAUSE in game.holds - self._holds:
            stack.push(PauseScene(self._context))

    def _hold_for_overlays(self, game: RunningGame) -> None:
        stack = self._ui.stack
        before, self._holds = self._holds, {one.hold for one in stack.scenes[1:] if one.hold}
        for hold in self._holds - before:
            game.hold(hold)
        for hold in before - self._holds:
            game.release(hold)
        busy = Hold.PAUSE in self._holds and not isinstance(stack.top, PauseScene)
        shows_notice = stack.top is self._notice_on_show
        game.follow_tv(TvState(stack.top.room_looks_away, busy, shows_notice))

    def _interrupt(self) -> None:
        ui, phones, top = self._ui, self._phones, self._ui.stack.top
        self._notices += self._session.files.take_notices()
        requests = phones.hub.requests if phones.hub else ()
        news = self._notices or requests or phones.problem or phones.moved
        if top.shows_secret or top.revealing or not news:
            return

        no_overlay = len(ui.stack.scenes) == 1
        if not (no_overlay or isinstance(top, PhonesScene | PauseScene | WhichGameScene)):
            return
        if self._notices:
            sentence = self._notices.pop(0).sentence(ui.settings.language)
            self._notice_on_show = tell_notices(ui, sentence)
        elif requests:
            ui.stack.push(SeatRequestScene(ui, phones, requests[0]))
        elif no_overlay:
            ui.stack.push(PhonesScene(self._context))
