"""Adding to the line-up: regulars, new people, computers and phones."""

from collections.abc import Callable
from functools import partial

from game.engine.rules import MOST_PLAYERS
from game.engine.seats import Person, Seat
from game.session import teams
from game.session.commands import AddSeat, HandOver, JoinTeam, RemovePerson
from game.session.lobby import MOST_PEOPLE
from game.session.who_is_who import absent_regulars, person_called, seated
from game.tv.parts.person_picker import PersonPicker, Way
from game.tv.scene import Context, SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog, go_back, tell
from game.tv.scenes.overlays.naming import ask_persons_name, put_name_over
from game.tv.scenes.overlays.overlay import draw_done_button, draw_heading
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.ui.canvas import ButtonCanvas


class AddScene(SessionScene):
    """Stays open while regulars are tapped, since several of them usually come together."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picker = PersonPicker()

    def build(self, canvas: ButtonCanvas) -> None:
        draw_heading(self, canvas, self.t("adding.title"))
        ways = [
            Way("person", "person", partial(self._leave_for, _add_stranger)),
            Way("names", "pencil", partial(self._leave_for, type_names)),
            Way("computer", "robot", partial(self._leave_for, _add_computer)),
            Way("phones", "phone", partial(self._leave_for, lambda _: self.open(PhonesScene))),
        ]
        here = {person.id for person in self.session.lobby.people}
        self._picker.draw(canvas, self.t, absent_regulars(self.session), here, self._toggle, ways)
        draw_done_button(self, canvas)

    def _toggle(self, regular: Person) -> None:
        if seated(self.session, regular.id):
            self.run(RemovePerson(regular.id))
        else:
            seat_person(self, regular)

    def _leave_for(self, way: Callable[[SessionScene], object]) -> None:
        self.close()
        way(self)


def seat_person(scene: SessionScene, person: Person, *, ask: bool = True) -> None:
    """Somebody with a name takes the place of somebody without one.

    An eleventh person needs a team. Unless the host is to be asked, everybody is put into one.
    """
    ui, t, lobby = scene.ui, scene.t, scene.session.lobby
    computers = [seat for seat in lobby.seats if seat.computer]
    if person.name and lobby.open_places:
        lobby.welcome(person)
    elif len(lobby.people) >= MOST_PEOPLE:
        tell(ui, t("full.people_title"), t("full.people"), "team")
        return
    elif lobby.has_teams and teams.with_room(lobby.seats):
        _join_smallest_team(scene, person)
    elif len(lobby.seats) < MOST_PLAYERS:
        scene.run(AddSeat(Seat.of(person)))
    elif computers:
        scene.run(HandOver(computers[-1].pawn, Seat.of(person)))
    elif ask:
        _offer_teams(scene, person)
        return
    else:
        _make_teams_with(scene, person)
    ui.speaker.play("join")


def type_names(scene: SessionScene) -> None:
    """Asks for each name that is missing, and then for those of more people."""
    session, lobby = scene.session, scene.session.lobby
    unnamed = next((person for person in lobby.people if not person.name), None)
    seat = lobby.seat_of(unnamed.id) if unnamed else None
    number = lobby.people.index(unnamed) + 1 if unnamed else len(lobby.people) + 1

    def take(name: str) -> None:
        if unnamed:
            put_name_over(scene, unnamed, name)
        else:
            seat_person(scene, person_called(session, name), ask=False)

    ask_persons_name(
        scene,
        "",
        take,
        title=scene.t("naming.number", number=number),
        pawn=seat.pawn if seat else "",
        on_next=partial(type_names, scene) if number < MOST_PEOPLE else None,
    )


def _add_stranger(scene: SessionScene) -> None:
    seat_person(scene, scene.session.register.stranger())


def _add_computer(scene: SessionScene) -> None:
    ui = scene.ui
    if len(scene.session.lobby.seats) >= MOST_PLAYERS:
        tell(ui, ui.t("full.title"), ui.t("full.no_seat"), "robot")
    else:
        scene.run(AddSeat(Seat(computer=ui.settings.computer.level)))
        ui.speaker.play("join")


def _join_smallest_team(scene: SessionScene, person: Person) -> None:
    lobby = scene.session.lobby
    if roomy := teams.with_room(reversed(lobby.seats)):
        scene.run(JoinTeam(roomy[0].pawn, person))
    if (member := seated(scene.session, person.id)) and (team := lobby.seat_of(member.id)):
        scene.ui.say(scene.t("teams.joins", name=member.shown_name, team=team.name))


def _make_teams_with(scene: SessionScene, person: Person) -> None:
    _join_smallest_team(scene, person)
    teams.make_teams(scene.session.lobby)
    scene.ui.say(scene.t("teams.made"))


def _offer_teams(scene: SessionScene, person: Person) -> None:
    t = scene.t
    share, split = (partial(way, scene, person) for way in (_join_smallest_team, _make_teams_with))
    choices = (
        go_back(scene.ui),
        Choice("share", t("full.share"), "plus", share, "sky"),
        Choice("teams", t("menu.make_teams"), "team", split, "main"),
    )
    scene.ui.stack.push(Dialog(scene.ui, "team", t("full.title"), t("full.offer"), *choices))
