"""Who a typed name means. An id carries a person's past games, so only a correction keeps it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.seats import Seat
from game.session.lobby import new_person_id
from game.session.session import Session
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog, message
from game.words.i18n.notices import Notice
from game.words.spelling import fold, unmarked


def absent_regulars(session: Session) -> list[Seat]:
    return session.history.regulars(session.seats)


def person_named(session: Session, name: str) -> Seat:
    """The regular of that name, unless they already have a seat, or else somebody new."""
    regular = session.history.regular_named(name)
    return regular if regular in absent_regulars(session) else Seat(name, id=new_person_id())


def give_name(
    scene: SessionScene, player: Seat, name: str, become: Callable[[Seat], object]
) -> None:
    """Calls `become` with whoever sits in the place of `player`, after asking if need be."""
    session, t = scene.session, scene.t
    renamed, other = replace(player, name=name), person_named(session, name)

    def correct() -> None:
        _correct_history(scene, player, name)
        become(renamed)

    if player.members or (player.computer and not _has_played(session, player)):
        become(renamed)
    elif player.computer:  # it may have taken over from a person
        become(replace(renamed, id=new_person_id()))
    elif unmarked(fold(name)) == unmarked(fold(player.name)):
        correct()
    elif session.history.regular(other.id):
        become(other)
    elif player.name and _has_played(session, player):
        question = Dialog(
            scene.ui,
            "person",
            t("naming.title", name=player.name),
            t("naming.text", old=player.name, new=name),
            Choice("other", t("naming.other"), "swap", partial(become, other), "main"),
            Choice("same", t("naming.same"), "pencil", correct),
            pawn=player.pawn,
        )
        scene.ui.stack.push(question)
    elif session.game or scene.phones.connected(player) is not None:
        become(renamed)  # the game and the phone know them by this id
    else:
        become(replace(renamed, id=other.id))


def _has_played(session: Session, player: Seat) -> bool:
    """In an earlier game, or as a person with a name of their own in a round of this one."""
    if session.history.regular(player.id):
        return True
    if not session.game or player.computer or not player.given_name:
        return False
    seats = (one.pawn.by for scored in session.game.view.history for one in scored.pawns)
    givers = (giver for scored in session.game.view.history for giver in scored.cues_by)
    return any(one.id == player.id for seat in (*seats, *givers) for one in seat.people)


def _correct_history(scene: SessionScene, player: Seat, name: str) -> None:
    def done(failure: Notice | None) -> None:
        if failure:
            sentence = failure.sentence(scene.t.language)
            scene.ui.stack.push(message(scene.ui, scene.t("notice.title"), sentence))

    household = scene.session.history.household
    known = household.person(player.id) if household else None
    if household and known and known.name != name and household.named(name) in (None, known):
        scene.session.history.rename(known, name, done)
