"""The single rules, one step behind the named games."""

from functools import partial

from pygame import Rect

from game.engine.rules import MOST_LAPS, Guessing
from game.session.named_games import game_of
from game.tv.render.layout import row
from game.tv.render.palette import GOLD, MUTED, PARTY
from game.tv.scenes.menu.before_game import BeforeGameScene
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.scenes.overlays.settings import timer_choices
from game.tv.ui.form import ButtonCanvas

_FIRST_ROW = Rect(60, 146, 1800, 106)
_CHOICES_WIDTH, _GAP = 780, 12
_ICONS = {
    "laps": "laps",
    "cues": "speech",
    "guessing": "people",
    "coop": "heart",
    "long_cues": "pencil",
    "free_pick": "child",
    "timer": "timer",
}


class HouseRulesScene(Overlay, BeforeGameScene):
    def build(self, form: ButtonCanvas) -> None:
        t = self.t
        self.heading(form, t("rules.title"))
        for index, (rule, icon) in enumerate(_ICONS.items()):
            face = form.card(_FIRST_ROW.move(0, 112 * index), radius=28, depth=4)
            form.icon(icon, (face.left + 56, face.centery), 56, PARTY[index % len(PARTY)])
            words = Rect(face.left + 104, face.top + 6, face.width - _CHOICES_WIDTH - 132, 50)
            form.text(t(f"rules.{rule}"), words, 44, align="left", bold=True)
            form.text(t(f"rules.{rule}_note"), words.move(0, 44), 32, MUTED, "left")
            self._draw_choices(form, rule, face)
        game, minutes = t(f"game.{game_of(self.rules)}"), self.minutes_with(self.rules)
        length = f"{game} · {t('game.minutes', count=minutes)}"
        form.text(length, Rect(60, BOTTOM_ROW, 640, BUTTON_HEIGHT), 44, GOLD, "left", bold=True)
        self.done_button(form)

    def _choices(self, rule: str) -> dict[object, str]:
        t = self.t
        match rule:
            case "laps":
                return {0: t("rules.usual"), **{n: str(n) for n in range(1, MOST_LAPS + 1)}}
            case "cues":
                return {2: t("rules.two_cues"), 1: t("rules.one_cue")}
            case "guessing":
                return {way: t(f"rules.{way}") for way in Guessing}
            case "coop":
                return {False: t("rules.rivals"), True: t("game.coop")}
            case "timer":
                times = timer_choices(self.ui.settings.rules.timer)
                return {n: t("settings.seconds", count=n) if n else t("off") for n in times}
        return {False: t("off"), True: t("on")}

    def _draw_choices(self, form: ButtonCanvas, rule: str, face: Rect) -> None:
        choices, now = self._choices(rule), getattr(self.ui.settings.rules, rule)
        size = ((_CHOICES_WIDTH + _GAP) // len(choices) - _GAP, 80)
        places = row(len(choices), face.top + 14, size, _GAP, face.right - 16 - _CHOICES_WIDTH // 2)
        for (value, label), rect in zip(choices.items(), places, strict=True):
            key, choose = f"{rule}:{str(value).lower()}", partial(self.choose_rules, {rule: value})
            form.button(key, rect, choose, label, size=36, chosen=value == now)
