"""Coming and going in the middle of a game."""

from functools import partial

from pygame import Rect

from game.engine.seats import Seat
from game.session.commands import AddSeat
from game.tv.parts import people
from game.tv.parts.person_picker import Way
from game.tv.render.layout import row
from game.tv.render.palette import INK, MUTED
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.latecomer import WhoIsItScene, seat_latecomer
from game.tv.scenes.overlays.overlay import draw_done_button, draw_heading
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.scenes.overlays.player import PlayerEditor
from game.tv.ui.canvas import ButtonCanvas

_LINE, _TILES = Rect(60, 138, 1800, 52), Rect(120, 206, 1680, 500)


class PlayersScene(SessionScene):
    @property
    def page(self) -> int:
        return len(self.game.view.in_play)

    def build(self, canvas: ButtonCanvas) -> None:
        t, view = self.t, self.game.view
        draw_heading(self, canvas, t("pause.players"))
        canvas.text(t("players.text"), _LINE, 36, MUTED, bold=True)
        numbers = view.rivals if view.practice or view.daily else view.in_play
        for number, rect in zip(numbers, people.places(len(numbers), _TILES), strict=True):
            seat = view.seats[number]
            edit = partial(self.open, PlayerEditor, seat)
            spot = people.tile(canvas, rect, seat, edit, self.phones.connected(seat), editable=True)
            canvas.pawn(seat.pawn, *spot)
            if number in view.waiting and not seat.members:
                canvas.icon("timer", (rect.right - 34, rect.top + 80), 40, INK)
        person, team, phones = row(3, 736, (544, 104))
        add, add_to_team = (partial(self._ask_who, in_a_team=one) for one in (False, True))
        canvas.button("add", person, add, t("players.add"), "plus", style="sky", size=36)
        canvas.button("join_team", team, add_to_team, t("players.team"), "team", size=36)
        open_phones = partial(self.open, PhonesScene)
        canvas.button("phones", phones, open_phones, t("phones.title"), "phone", size=36)
        note = t(f"players.{view.why_nobody_joins or 'latecomers'}")
        canvas.text(note, Rect(60, 860, 1800, 56), 36, MUTED)
        draw_done_button(self, canvas)

    def _ask_who(self, *, in_a_team: bool) -> None:
        computer = AddSeat(Seat(computer=self.ui.settings.computer.level))
        has_own_pawn = not (in_a_team or self.game.view.why_nobody_joins)
        ways = [Way("computer", "robot", partial(self.run, computer))] if has_own_pawn else []
        seat = partial(seat_latecomer, self, in_a_team=in_a_team)
        self.open(WhoIsItScene, seat, other_ways=ways)
