"""Somebody who comes in the middle of a game: who they are, and where they sit."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.seats import Person, Seat
from game.session import teams
from game.session.commands import AddSeat, JoinTeam
from game.session.who_is_who import absent_regulars, person_called, seated
from game.tv.parts import people
from game.tv.parts.person_picker import PersonPicker, Way
from game.tv.render.palette import GOLD
from game.tv.scene import Context, SessionScene
from game.tv.scenes.overlays.naming import ask_persons_name
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, draw_heading
from game.tv.ui.canvas import ButtonCanvas


class WhoIsItScene(SessionScene):
    """Calls `take` with the answer. Whoever usually has the `pawn` is offered first."""

    def __init__(
        self,
        context: Context,
        take: Callable[[Person], object],
        *,
        pawn: str = "",
        other_ways: Sequence[Way] = (),
    ) -> None:
        super().__init__(context)
        self._take, self._pawn, self._other_ways = take, pawn, other_ways
        self._picker = PersonPicker()

    def build(self, canvas: ButtonCanvas) -> None:
        session = self.session
        draw_heading(self, canvas, self.t("adding.who"))
        # Somebody who left their first game is no regular yet.
        known = [one for one in session.register.people if not seated(session, one.id)]
        absent = sorted([*absent_regulars(session), *known], key=lambda one: one.pawn != self._pawn)
        ways = [
            Way("new", "pencil", self._ask_name),
            Way("unnamed", "person", lambda: self._answer(session.register.stranger())),
            *(way._replace(action=partial(self._leave_for, way)) for way in self._other_ways),
        ]
        self._picker.draw(canvas, self.t, absent, (), self._answer, ways)

    def _ask_name(self) -> None:
        ask_persons_name(self, "", lambda name: self._answer(person_called(self.session, name)))

    def _answer(self, person: Person) -> None:
        self.close()
        self._take(person)

    def _leave_for(self, way: Way) -> None:
        self.close()
        way.action()


def seat_latecomer(scene: SessionScene, person: Person, *, in_a_team: bool) -> None:
    if in_a_team or scene.game.view.why_nobody_joins:
        scene.open(JoinTeamScene, person)
    else:
        scene.run(AddSeat(Seat.of(person)))
        scene.ui.speaker.play("join")


class JoinTeamScene(SessionScene):
    """A latecomer shares a seat, and so plays at once."""

    def __init__(self, context: Context, person: Person) -> None:
        super().__init__(context)
        self._person = person

    def build(self, canvas: ButtonCanvas) -> None:
        roomy = teams.with_room(self.session.seats)
        draw_heading(self, canvas, self.t("players.which_team"))
        line = self.t("players.which_team_text" if roomy else "full.no_team")
        canvas.text(line, Rect(60, 138, 1800, 52), 36, GOLD, bold=True)
        seats = [seat for seat in self.session.seats if seat in roomy]
        places = people.places(len(seats), Rect(120, 206, 1680, 700))
        for seat, rect in zip(seats, places, strict=True):
            spot = people.tile(canvas, rect, seat, partial(self._join, seat))
            canvas.pawn(seat.pawn, *spot, face="delighted")
        if roomy:
            rect, label = Rect(660, BOTTOM_ROW, 600, BUTTON_HEIGHT), self.t("players.smallest")
            join = partial(self._join, roomy[0])
            canvas.main_button("smallest", rect, join, label, "team")

    def _join(self, seat: Seat) -> None:
        self.close()
        self.run(JoinTeam(seat.pawn, self._person))
        self.ui.speaker.play("join")
