"""Coming and going in the middle of a game."""

from functools import partial

from pygame import Rect

from game.engine.moves import Join
from game.engine.seats import Level, Seat
from game.engine.tidying import spare_pawns
from game.session import teams
from game.session.lobby import new_person_id
from game.tv.parts import people
from game.tv.render.layout import row
from game.tv.render.palette import GOLD, INK, MUTED
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import message
from game.tv.scenes.overlays.keyboard import ask_name
from game.tv.scenes.overlays.naming import absent_regulars, person_named
from game.tv.scenes.overlays.overlay import Overlay
from game.tv.scenes.overlays.seat_editor import SeatEditor
from game.tv.ui.form import ButtonCanvas

_LINE, _TILES = Rect(60, 138, 1800, 52), Rect(120, 206, 1680, 500)


class PlayersScene(Overlay, SessionScene):
    def page_shown(self) -> int:
        return len(self.game.view.in_play)

    def build(self, form: ButtonCanvas) -> None:
        ui, view = self.ui, self.game.view
        self.heading(form, self.t("pause.players"))
        form.text(self.t("players.text"), _LINE, 36, MUTED, bold=True)
        for seat, rect in zip(view.in_play, people.places(len(view.in_play), _TILES), strict=True):
            player = view.seats[seat]
            edit, connected = partial(self._edit, player), self.phones.connected(player)
            spot = people.tile(form, rect, player, edit, connected, editable=True)
            form.pawn(player.pawn, *spot)
            if seat in view.waiting and not player.members:
                form.icon("timer", (rect.right - 34, rect.top + 80), 40, INK)
        why_not = view.why_nobody_joins
        person, team, computer = row(3, 736, (544, 104))
        add = self._offer_team if why_not else partial(self._add, None)
        form.button("add", person, add, self.t("players.add"), "plus", style="sky", size=36)
        form.button("join_team", team, self._offer_team, self.t("players.team"), "team", size=36)
        add, label = partial(self._add, ui.settings.computer.level), self.t("players.add_computer")
        form.button("add_computer", computer, add, label, "robot", size=36, enabled=not why_not)
        note = self.t(f"players.{why_not or 'latecomers'}")
        form.text(note, Rect(60, 860, 1800, 56), 36, MUTED)
        self.done_button(form)

    def _edit(self, player: Seat) -> None:
        self.ui.stack.push(SeatEditor(self.ui, self.session, self.phones, player.id))

    def _add(self, computer: Level | None) -> None:
        ui, view = self.ui, self.game.view
        playing = (view.seats[seat] for seat in view.in_play)
        pawn = spare_pawns(view.seats, playing)[0]
        name = self.t(f"pawn.{pawn}")
        self.arrange(Join(len(view.seats), Seat(name, pawn, computer, id=new_person_id())))
        ui.speaker.play("join")

    def _offer_team(self) -> None:
        ui = self.ui
        if teams.with_room(self.session.seats):
            ui.stack.push(JoinTeamScene(ui, self.session, self.phones))
        else:
            ui.stack.push(message(ui, self.t("full.title"), self.t("full.no_team"), "team"))


class JoinTeamScene(Overlay, SessionScene):
    """A latecomer shares a seat, and so plays at once."""

    def build(self, form: ButtonCanvas) -> None:
        self.heading(form, self.t("players.which_team"))
        form.text(self.t("players.which_team_text"), _LINE, 36, GOLD, bold=True)
        roomy = teams.with_room(self.session.seats)
        seats = [seat for seat in self.session.seats if seat in roomy]
        area = Rect(_TILES.topleft, (_TILES.width, 700))
        for seat, rect in zip(seats, people.places(len(seats), area), strict=True):
            spot = people.tile(form, rect, seat, partial(self._ask_name, seat))
            form.pawn(seat.pawn, *spot, face="delighted")
        if roomy:
            rect, join = Rect(660, 940, 600, 112), partial(self._ask_name, roomy[0])
            label = self.t("players.smallest")
            form.button("smallest", rect, join, label, "team", style="main", default=True)

    def _ask_name(self, seat: Seat) -> None:
        number = sum(len(one.people) for one in self.session.seats) + 1
        ask_name(
            self.ui,
            self.t("teams.member", number=number),
            partial(self._join, seat),
            pawn=seat.pawn,
            regulars=[regular.name for regular in absent_regulars(self.session)],
        )

    def _join(self, chosen: Seat, name: str) -> None:
        view = self.game.view
        seat = view.seat_of(chosen.id)
        if seat is None or not teams.with_room([view.seats[seat]]):  # a phone came first
            self.ui.say(self.t("error.stale"))
            return
        self.arrange(
            teams.with_member_added(view, seat, person_named(self.session, name), self.t.language)
        )
        self.ui.speaker.play("join")
        self.close()
