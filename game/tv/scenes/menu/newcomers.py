"""Giving people seats before a game: one by one, in teams once the seats run out, and by name."""

from collections.abc import Callable
from functools import partial

from game.engine.rules import MOST_PLAYERS
from game.engine.seats import Seat
from game.engine.tidying import free_pawns
from game.session import teams
from game.session.lobby import Lobby
from game.tv.scenes.menu.before_game import BeforeGameScene
from game.tv.scenes.overlays.dialog import Choice, Dialog, message
from game.tv.scenes.overlays.keyboard import ask_name
from game.tv.scenes.overlays.naming import absent_regulars, give_name, person_named

Seating = Callable[[Seat], object]


def add_person(scene: BeforeGameScene, person: Seat) -> None:
    _make_room(scene, lambda seat: seat(person))


def seat_regular(scene: BeforeGameScene, regular: Seat) -> None:
    """In the place of a computer that took over from them, or of somebody without a name."""
    lineup = scene.session.lobby
    nameless = sorted(_nameless(lineup), key=lambda one: one.pawn != regular.pawn)
    if replaced := lineup.find(regular.id) or next(iter(nameless), None):
        lineup.hand_over(replaced.id, regular)
        scene.ui.speaker.play("join")
    else:
        add_person(scene, regular)


def type_names(scene: BeforeGameScene) -> None:
    """Asks for each name that is missing, and then for those of more people."""
    session, lineup = scene.session, scene.session.lobby

    def ask(on_done: Callable[[str], object], number: int, pawn: str | None) -> None:
        last = number >= teams.MOST_PEOPLE and len(_nameless(lineup)) <= 1
        ask_name(
            scene.ui,
            "",
            on_done,
            pawn=pawn,
            title=scene.t("naming.number", number=number),
            regulars=[regular.name for regular in absent_regulars(session)],
            on_next=None if last else partial(type_names, scene),
        )

    def ask_newcomer(seat: Seating) -> None:
        pawn = None if lineup.has_teams else next(iter(free_pawns(lineup.seats)), None)
        ask(lambda name: seat(person_named(session, name)), len(lineup.people) + 1, pawn)

    if (player := next(iter(_nameless(lineup)), None)) is None:
        _make_room(scene, ask_newcomer)
        return
    become, seat = partial(lineup.hand_over, player.id), lineup.seat_of(player.id) or player
    number = lineup.people.index(player) + 1
    ask(lambda name: give_name(scene, player, name, become), number, seat.pawn)


def _nameless(lineup: Lobby) -> list[Seat]:
    return [person for person in lineup.people if not person.name]


def _make_room(scene: BeforeGameScene, then: Callable[[Seating], object]) -> None:
    """Calls `then` with the way to seat one more. An eleventh person is offered a team first."""
    ui, t, lineup = scene.ui, scene.t, scene.session.lobby
    seat = partial(_seat, scene)

    def seat_and_split(person: Seat) -> None:
        seat(person)
        teams.make_teams(lineup, scene.rules.fewest_players)
        ui.say(t("teams.made"))

    if len(lineup.seats) >= MOST_PLAYERS and not teams.with_room(lineup.seats):
        ui.stack.push(message(ui, t("full.title"), t("full.no_team"), "team"))
    elif len(lineup.seats) < MOST_PLAYERS or lineup.has_teams:
        then(seat)
    else:
        choices = (
            Choice("no", t("go_back"), "left"),
            Choice("share", t("full.share"), "plus", partial(then, seat), "sky"),
            Choice("teams", t("menu.make_teams"), "team", partial(then, seat_and_split), "main"),
        )
        ui.stack.push(Dialog(ui, "team", t("full.title"), t("full.offer"), *choices))


def _seat(scene: BeforeGameScene, person: Seat) -> None:
    lineup = scene.session.lobby
    roomy = teams.with_room(reversed(lineup.seats))
    one_alone_among_teams = lineup.has_teams and sum(not seat.members for seat in roomy) == 1
    if (stand_in := lineup.find(person.id)) and stand_in.computer:
        lineup.hand_over(stand_in.id, person)
    elif len(lineup.seats) < MOST_PLAYERS and not one_alone_among_teams:
        lineup.add(person)
    elif roomy:
        member = lineup.add_to_team(roomy[0].id, person)
        team = lineup.seat_of(member.id) or member
        scene.ui.say(scene.t("teams.joins", name=scene.name_of(member), team=scene.name_of(team)))
    else:  # a phone took the last place meanwhile
        scene.ui.say(scene.t("error.table_full"))
        return
    scene.ui.speaker.play("join")
