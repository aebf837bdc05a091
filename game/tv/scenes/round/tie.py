"""The announcement of an extra round."""

from pygame import Rect

from game.session.holds import Hold
from game.session.running_game import RunningGame
from game.tv.context import Ui
from game.tv.parts.people import HUGE, MascotPlace, draw_tile, places
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_ribbon
from game.tv.render.display_list import DisplayList
from game.tv.render.motion import STAGGER, TRAVEL, bounce
from game.tv.render.palette import GOLD
from game.tv.scene import Scene
from game.tv.ui.canvas import ButtonCanvas

_RIVALS = Rect(130, 204, 1660, 444)


class TieScene(Scene):
    tied_to_turn = True
    hold = Hold.TIE

    def __init__(self, ui: Ui, game: RunningGame) -> None:
        super().__init__(ui)
        self.game = game
        self._mascots: dict[str, MascotPlace] = {}
        ui.speaker.play("tie")

    def build(self, canvas: ButtonCanvas) -> None:
        view = self.game.view
        draw_wallpaper(canvas, festive=True)
        draw_ribbon(canvas, self.t("tie.title"), (960, 100), 88)
        rivals = [view.seats[seat] for seat in view.leaders]
        self._mascots = {
            seat.pawn: draw_tile(canvas, canvas.card(rect, radius=28), seat)
            for seat, rect in zip(rivals, places(len(rivals), _RIVALS), strict=True)
        }
        face = canvas.card(Rect(330, 672, 1260, 240)).inflate(-80, 0)
        points = self.t("tie.points", count=view.scores[view.leaders[0]])
        canvas.text(points, Rect(face.left, face.top + 20, face.width, 70), 52, GOLD, bold=True)
        rule = self.t("tie.rule", name=view.seats[view.giver].name)
        canvas.paragraph(rule, Rect(face.left, face.top + 94, face.width, 120), 44)
        rect = Rect(610, 936, 700, 124)
        label = self.t("tie.go")
        canvas.main_button("go", rect, self.close, label, "play", size=52)

    def animate(self, canvas: DisplayList) -> None:
        for index, (pawn, ((x, y), size)) in enumerate(self._mascots.items()):
            if landed := self.progress(TRAVEL, delay=0.2 + STAGGER * index):
                fall = 60 if size == HUGE else 16  # clear of the words above
                canvas.pawn(pawn, (x, y - fall * (1 - bounce(landed))), size, face="thinking")
