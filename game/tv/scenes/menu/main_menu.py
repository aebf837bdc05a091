"""The menu: who is playing, and how. It is the first frame, so it imports other scenes late."""

from dataclasses import replace
from functools import partial
from math import sin

from pygame import Rect

from game.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from game.engine.setup import Level, Player
from game.phones.switch import PhoneSwitch
from game.session.game_session import GameSession
from game.tv.context import Ui
from game.tv.parts import people
from game.tv.parts.title import draw_title
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, row
from game.tv.render.motion import overshoot
from game.tv.render.palette import MUTED
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import confirm, confirm_quit
from game.tv.scenes.overlays.settings import SettingsScene, next_timer, timer_text
from game.tv.ui.form import Form

_TILES = Rect(0, 296, 1920, 448)
_SWITCH_HEIGHT, _SWITCH_GAP = 80, 12
# A menu left on all evening should let the computer rest.
_LIVELY_SECONDS = 90


def _next_level(current: Level | None, first: Level) -> Level | None:
    """Round the levels from `first`, then None for a person."""
    if current is None:
        return first
    levels = list(Level)
    following = levels[(levels.index(current) + 1) % len(levels)]
    return None if following is first else following


class MenuScene(SessionScene):
    plays_tune = True

    def __init__(self, ui: Ui, session: GameSession, phones: PhoneSwitch) -> None:
        super().__init__(ui, session, phones)
        self._saved = session.unfinished
        self._pawns: list[tuple[str, Point]] = []
        self._pawn_size = people.LARGE

    def step(self) -> int:
        return len(self.session.lineup.players)  # the tiles shift when somebody comes or goes

    def build(self, form: Form) -> None:
        ui = self.ui
        draw_wallpaper(form)
        form.button(
            "language", Rect(32, 28, 290, 88), ui.next_language, self.t("language.name"), "globe",
            size=36,
        )  # fmt: skip
        form.button("settings", Rect(1660, 28, 104, 88), self._open_settings, icon="settings")
        form.button("quit", Rect(1784, 28, 104, 88), self.back, icon="power")
        missing = FEWEST_PLAYERS - len(self.session.lineup.players)
        line = self.t("menu.too_few", count=missing) if missing > 0 else self.t("menu.tagline")
        if missing <= 0 and ui.settings.rules.free_pick:
            line = self.t("menu.free_pick_text")
        form.text(line, Rect(100, 228, 1720, 56), 36, MUTED, bold=True)
        self._draw_players(form)
        self._draw_options(form)
        self._draw_start(form, enough=missing <= 0)

    def animate(self, canvas: DisplayList) -> None:
        ui = self.ui
        lively = not ui.reduced_motion and ui.now - ui.last_input < _LIVELY_SECONDS
        title = self.t("title").upper()
        arrivals = [self.progress(0.45, delay=0.15 + 0.05 * index) for index in range(len(title))]
        draw_title(canvas, title, (960, 128), self.age if lively else None, arrivals)
        for index, (pawn, (x, y)) in enumerate(self._pawns):
            hop = max(0, sin(self.age * 2.2 - index * 0.7) - 0.75) * 56 if lively else 0
            if arrived := self.progress(0.4, delay=0.2 + 0.06 * index):
                canvas.pawn(pawn, (x, y - hop - 90 * abs(1 - overshoot(arrived))), self._pawn_size)

    def back(self) -> None:
        confirm_quit(self.ui, playing=False)

    def _draw_players(self, form: Form) -> None:
        lineup = self.session.lineup.players
        slots = min(MOST_PLAYERS, len(lineup) + 1)
        places = people.places(slots, _TILES)
        self._pawn_size = people.pawn_size(places[0])
        self._pawns = []
        # One row of tiles leaves room for switches, and it is a small table that wants computers.
        if places[0].top == places[-1].top:
            places = [rect.move(0, -(_SWITCH_HEIGHT + _SWITCH_GAP) // 2) for rect in places]
            for player, rect in zip(lineup, places, strict=False):
                self._draw_switch(form, player, rect)
        for player, rect in zip(lineup, places, strict=False):
            spot = people.tile(
                form,
                rect,
                player,
                self.name_of(player),
                self.phones.connected(player),
                partial(self._edit, player.id),
            )
            people.editable_mark(form, rect)
            self._pawns.append((player.pawn, spot))
        if len(lineup) < MOST_PLAYERS:
            upper = places[-1].copy()
            upper.height = upper.height // 2 - 6
            lower = upper.move(0, upper.height + 12)
            add_computer = partial(self._add, self.ui.settings.computer.level)
            form.button("add", upper, partial(self._add, None), self.t("menu.add"), "plus", size=36)
            label = self.t("menu.add_computer")
            form.button("add_computer", lower, add_computer, label, "robot", size=36)

    def _draw_switch(self, form: Form, player: Player, tile: Rect) -> None:
        """Turns a person into a computer of each level in turn, and back."""
        ui = self.ui
        other = replace(player, computer=_next_level(player.computer, ui.settings.computer.level))
        form.button(
            f"switch:{player.pawn}",
            Rect(tile.left, tile.bottom + _SWITCH_GAP, tile.width, _SWITCH_HEIGHT),
            partial(self.session.lineup.change, player.id, other),
            self.t(f"player.{player.computer or 'person'}"),
            "swap",
            style="light" if player.computer else "plain",
            size=32,
            enabled=self.phones.connected(player) is None,  # a slip must not unseat a phone
        )

    def _draw_options(self, form: Form) -> None:
        ui, rules = self.ui, self.ui.settings.rules
        mode, timer, phones, help_ = row(4, 772, (431, 96))
        form.button(
            "mode",
            mode,
            partial(ui.change, "rules.free_pick", not rules.free_pick),
            self.t("menu.free_pick" if rules.free_pick else "menu.classic"),
            "grid" if rules.free_pick else "card",
            size=36,
        )
        label = self.t("menu.timer", time=timer_text(ui))
        change = partial(ui.change, "rules.timer", next_timer(rules.timer, 1))
        form.button("timer", timer, change, label, "timer", size=36)
        label = self.t("menu.phones_on" if self.phones.hub else "menu.phones")
        form.button("phones", phones, self._open_phones, label, "phone", size=36)
        form.button("help", help_, self._open_help, self.t("help.title"), "help", size=36)

    def _draw_start(self, form: Form, *, enough: bool) -> None:
        saved = self._saved
        *rest, play = row(2 if saved else 1, 904, (659 if saved else 886, 148), 24)
        form.button(
            "play",
            play,
            self._play,
            self.t("menu.new_game" if saved else "menu.play"),
            "play",
            style="main",
            size=64,
            enabled=enough,
            default=True,
        )
        if saved:
            label = self.t("menu.continue", number=saved.round_number)
            form.button(
                "continue",
                rest[0],
                self._resume,
                label,
                "replay",
                style="go",
                size=52,
                default=True,
            )

    def _resume(self) -> None:
        self.session.resume()
        self.phones.start_if_left_on()

    def _play(self) -> None:
        from game.tv.scenes.menu.first_giver import FirstGiverScene

        def choose_giver() -> None:
            self.ui.stack.push(
                FirstGiverScene(self.ui, self.session, self.phones, replacing=bool(self._saved))
            )

        if self._saved:
            confirm(self.ui, "new_game", "play", choose_giver)
        else:
            choose_giver()

    def _add(self, computer: Level | None) -> None:
        self.session.lineup.add(Player("", computer=computer))
        self.ui.speaker.play("join")

    def _edit(self, person: str) -> None:
        from game.tv.scenes.overlays.player import LineupEditor

        self.ui.stack.push(LineupEditor(self.ui, self.session, self.phones, person))

    def _open_settings(self) -> None:
        self.ui.stack.push(SettingsScene(self.ui))

    def _open_phones(self) -> None:
        from game.tv.scenes.overlays.phones import PhonesScene

        self.ui.stack.push(PhonesScene(self.ui, self.session, self.phones))

    def _open_help(self) -> None:
        from game.tv.scenes.overlays.help import HelpScene

        self.ui.stack.push(HelpScene(self.ui))
