"""The announcement of an extra round."""

from pygame import Rect

from game.session.game_session import GameSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.parts.people import HUGE, LARGE
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_ribbon
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around, grid
from game.tv.render.motion import STAGGER, TRAVEL, bounce
from game.tv.render.palette import GOLD
from game.tv.scene import Scene
from game.tv.ui.form import Form

_IN_A_ROW = 5
_RIVALS = Rect(0, 210, 1920, 390)


class TieScene(Scene):
    tied_to_turn = True
    hold = Hold.TIE

    def __init__(self, ui: Ui, session: GameSession) -> None:
        super().__init__(ui)
        self.session = session
        ui.speaker.play("tie")

    def _rivals(self) -> list[tuple[int, Rect]]:
        """Each with a square for the pawn, above the name."""
        leaders = self.session.view.leaders
        size = HUGE if len(leaders) <= _IN_A_ROW else LARGE
        across = len(leaders) if size == HUGE else -(-len(leaders) // 2)
        places = grid(len(leaders), across, _RIVALS, (320, size + 60), 12)
        squares = (around((rect.centerx, rect.top + size / 2), size) for rect in places)
        return list(zip(leaders, squares, strict=True))

    def build(self, form: Form) -> None:
        view = self.session.view
        draw_wallpaper(form, festive=True)
        draw_ribbon(form, self.t("tie.title"), (960, 112), 88)
        for seat, square in self._rivals():
            name = around((square.centerx, square.bottom + 30), 320, 56)
            form.text(view.players[seat].name, name, 52 if square.width == HUGE else 44, bold=True)
        face = form.card(Rect(330, 610, 1260, 240)).inflate(-80, 0)
        points = self.t("tie.points", count=view.scores[view.leaders[0]])
        form.text(points, Rect(face.left, face.top + 20, face.width, 70), 52, GOLD, bold=True)
        rule = self.t("tie.rule", name=view.players[view.giver].name)
        form.paragraph(rule, Rect(face.left, face.top + 94, face.width, 120), 44)
        rect = Rect(610, 936, 700, 124)
        label = self.t("tie.go")
        form.button("go", rect, self.close, label, "play", style="main", size=52, default=True)

    def animate(self, canvas: DisplayList) -> None:
        for index, (seat, square) in enumerate(self._rivals()):
            if landed := self.progress(TRAVEL, delay=0.2 + STAGGER * index):
                fall = 60 if square.width == HUGE else 16  # clear of the words above
                centre = (square.centerx, square.centery - fall * (1 - bounce(landed)))
                name = self.session.view.players[seat].pawn
                canvas.pawn(name, centre, square.width, face="thinking")
