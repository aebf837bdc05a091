"""The single rules, one step behind the named games."""

from typing import Any

from pygame import Rect

from game.engine.rules import MOST_LAPS, Guessing
from game.session.named_games import game_of
from game.tv.render.palette import GOLD
from game.tv.scene import Context
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT
from game.tv.scenes.overlays.settings import OptionsScene
from game.tv.ui.canvas import ButtonCanvas
from game.tv.ui.options import Option


class HouseRulesScene(OptionsScene):
    title = "rules.title"

    def __init__(self, context: Context) -> None:
        super().__init__(context.ui)
        self._lobby = context.session.lobby

    def options(self) -> list[Option]:
        t = self.t
        laps = {0: t("option.usual"), **{n: str(n) for n in range(1, MOST_LAPS + 1)}}
        cues = {2: t("option.two_cues"), 1: t("option.one_cue")}
        ways = {way: t(f"option.{way}") for way in Guessing}
        scoring = {False: t("option.rivals"), True: t("game.coop")}
        return [
            self.drop_down("rules.laps", "laps", laps),
            self.drop_down("rules.cues", "speech", cues),
            self.drop_down("rules.guessing", "people", ways),
            self.drop_down("rules.coop", "heart", scoring),
            self.check_box("rules.themes", "bulb"),
            self.check_box("rules.doubles", "bolt"),
            self.timer(),
            self.check_box("rules.long_cues", "pencil"),
            self.check_box("rules.free_pick", "child"),
            self.check_box("rules.cues_ahead", "phone"),
        ]

    def build(self, canvas: ButtonCanvas) -> None:
        super().build(canvas)
        t, lobby = self.t, self._lobby
        game = t(f"game.{game_of(lobby.rules)}")
        length = f"{game} · {t('game.minutes', count=lobby.minutes(lobby.rules))}"
        canvas.text(length, Rect(60, BOTTOM_ROW, 640, BUTTON_HEIGHT), 44, GOLD, "left", bold=True)

    def value_of(self, key: str) -> Any:
        """The suggested game's rules are in no setting."""
        return getattr(self._lobby.rules, key.removeprefix("rules."), super().value_of(key))

    def choose(self, key: str, value: object) -> None:
        self._lobby.choose_rules({key.removeprefix("rules."): value})
        self.ui.speaker.play("tap")
