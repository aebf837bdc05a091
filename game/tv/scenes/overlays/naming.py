"""Who a typed name means. An id carries a person's past games, so only a correction keeps it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.setup import Player
from game.session.game_session import GameSession
from game.session.lineup import named_after_pawn, new_person_id
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog, message
from game.words.i18n.notices import Notice
from game.words.spelling import fold, unmarked


def absent_regulars(session: GameSession) -> list[Player]:
    return session.history.regulars(session.players)


def person_named(session: GameSession, name: str) -> Player:
    """The regular of that name, unless they already have a seat, or else somebody new."""
    regular = session.history.regular_named(name)
    return regular if regular in absent_regulars(session) else Player(name, id=new_person_id())


def give_name(
    scene: SessionScene, player: Player, name: str, become: Callable[[Player], object]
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
    elif session.playing or scene.phones.connected(player) is not None:
        become(renamed)  # the game and the phone know them by this id
    else:
        become(replace(renamed, id=other.id))


def _has_played(session: GameSession, player: Player) -> bool:
    """In an earlier game, or as a person with a name of their own in a round of this one."""
    if session.history.regular(player.id):
        return True
    if not session.playing or player.computer or named_after_pawn(player):
        return False
    seats = (one.pawn.by for scored in session.view.history for one in scored.pawns)
    givers = (giver for scored in session.view.history for giver in scored.cues_by)
    return any(one.id == player.id for seat in (*seats, *givers) for one in seat.people)


def _correct_history(scene: SessionScene, player: Player, name: str) -> None:
    def done(failure: Notice | None) -> None:
        if failure:
            sentence = failure.sentence(scene.t.language)
            scene.ui.stack.push(message(scene.ui, scene.t("notice.title"), sentence))

    household = scene.session.history.household
    known = household.person(player.id) if household else None
    if household and known and known.name != name and household.named(name) in (None, known):
        scene.session.history.rename(known, name, done)
