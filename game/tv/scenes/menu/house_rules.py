"""The single rules, one step behind the named games."""

from pygame import Rect

from game.engine.rules import MOST_LAPS, Guessing
from game.session.named_games import game_of
from game.tv.render.palette import GOLD
from game.tv.scenes.menu.before_game import BeforeGameScene
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT
from game.tv.scenes.overlays.settings import OptionsScene
from game.tv.ui.form import ButtonCanvas
from game.tv.ui.options import Option


class HouseRulesScene(OptionsScene):
    title = "rules.title"

    def __init__(self, menu: BeforeGameScene) -> None:
        super().__init__(menu.ui)
        self._menu = menu

    def options(self) -> list[Option]:
        t = self.t
        laps = {0: t("option.usual"), **{n: str(n) for n in range(1, MOST_LAPS + 1)}}
        cues = {2: t("option.two_cues"), 1: t("option.one_cue")}
        return [
            self.drop_down("rules.laps", "laps", laps),
            self.drop_down("rules.cues", "speech", cues),
            self.drop_down(
                "rules.guessing", "people", {way: t(f"option.{way}") for way in Guessing}
            ),
            self.drop_down(
                "rules.coop", "heart", {False: t("option.rivals"), True: t("game.coop")}
            ),
            self.check_box("rules.long_cues", "pencil"),
            self.check_box("rules.free_pick", "child"),
            self.timer(),
        ]

    def build(self, form: ButtonCanvas) -> None:
        super().build(form)
        t, rules = self.t, self._menu.rules
        minutes = t("game.minutes", count=self._menu.minutes_with(rules))
        length = Rect(60, BOTTOM_ROW, 640, BUTTON_HEIGHT)
        form.text(f"{t(f'game.{game_of(rules)}')} · {minutes}", length, 44, GOLD, "left", bold=True)

    def choose(self, key: str, value: object) -> None:
        self._menu.choose_rules({key.removeprefix("rules."): value})
        self.ui.speaker.play("tap")
