"""Who a typed name means. An id carries a person's past games, so only a correction keeps it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.setup import Player
from game.session.game_session import GameSession
from game.session.lineup import new_person_id
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog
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
    corrected, other = replace(player, name=name), person_named(session, name)

    def correct() -> None:
        household = session.history.household
        known = household.person(player.id) if household and not player.computer else None
        if household and known and known.name != name and household.named(name) in (None, known):
            session.history.rename(known, name, lambda _: None)
        become(corrected)

    respelt = unmarked(fold(name)) == unmarked(fold(player.name))
    if respelt or player.members or player.computer or scene.phones.connected(player):
        correct()
    elif session.history.regular(other.id):
        become(other)
    elif player.name and session.history.regular(player.id):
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
    else:
        become(corrected if session.playing else replace(corrected, id=other.id))
