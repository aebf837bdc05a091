"""The announcement of an extra round."""

from pygame import Rect

from game.session.game_session import GameSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.parts.people import LARGE
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.layout import around, row
from game.tv.render.palette import GOLD, MUTED
from game.tv.scene import Scene
from game.tv.ui.form import Form

_MOST_NAMED = 6


class TieScene(Scene):
    tied_to_turn = True
    hold = Hold.TIE

    def __init__(self, ui: Ui, session: GameSession) -> None:
        super().__init__(ui)
        self.session = session
        ui.speaker.play("tie")

    def build(self, form: Form) -> None:
        view = self.session.view
        draw_wallpaper(form)
        form.text(self.t("tie.title"), Rect(100, 70, 1720, 200), 160, GOLD, bold=True)
        named = len(view.leaders) <= _MOST_NAMED
        places = row(len(view.leaders), 330, (290 if named else 150, 140), 16)
        for seat, rect in zip(view.leaders, places, strict=True):
            form.pawn(view.players[seat].pawn, rect.center, LARGE)
            if named:
                name = around((rect.centerx, rect.bottom + 36), rect.width, 60)
                form.text(view.players[seat].name, name, 44, bold=True)
        points = self.t("tie.points", count=view.scores[view.leaders[0]])
        form.text(points, Rect(100, 560, 1720, 70), 52, bold=True)
        rule = self.t("tie.rule", name=view.players[view.giver].name)
        form.paragraph(rule, Rect(260, 650, 1400, 190), 44, MUTED)
        rect = Rect(610, 880, 700, 140)
        label = self.t("tie.go")
        form.button("go", rect, self.close, label, "play", style="main", size=52, default=True)
