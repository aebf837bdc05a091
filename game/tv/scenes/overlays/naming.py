"""Asking for a person's name, and whether a new name is still the same person."""

from collections.abc import Callable
from functools import partial

from game.engine.seats import Person, people_of
from game.session.commands import ChangePerson
from game.session.who_is_who import absent_regulars, after_naming, must_ask, seated
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog
from game.tv.scenes.overlays.keyboard import NameKeyboard
from game.tv.ui.canvas import Action
from game.words.typing.telex import TELEX_LANGUAGE


def ask_persons_name(
    scene: SessionScene,
    current: str,
    on_done: Callable[[str], object],
    *,
    title: str = "",
    pawn: str = "",
    on_next: Action | None = None,
) -> None:
    """The keyboard suggests the regulars who have no seat."""
    people = people_of(scene.session.seats)
    scene.ui.vietnamese_keys_wanted |= any(one.language == TELEX_LANGUAGE for one in people)
    regulars = [person.name for person in absent_regulars(scene.session)]
    keyboard = NameKeyboard(
        scene.ui, current, on_done, pawn=pawn, title=title, regulars=regulars, on_next=on_next
    )
    scene.ui.stack.push(keyboard)


def put_name_over(
    scene: SessionScene, person: Person, name: str, then: Callable[[Person], object] | None = None
) -> None:
    """`then` is given whoever has the place afterwards."""
    session, t = scene.session, scene.t
    # A phone may have changed or unseated them while the name was being typed.
    if (now := seated(session, person.id)) is None or name == now.shown_name:
        return

    def put(*, same_person: bool) -> None:
        successor = after_naming(session, now, name, same_person=same_person)

        scene.run(ChangePerson(now.id, successor), then and partial(then, successor))

    if not must_ask(session, now, name):
        put(same_person=False)
        return
    question = Dialog(
        scene.ui,
        "person",
        t("naming.title", name=now.name),
        t("naming.text", old=now.name, new=name),
        Choice("other", t("naming.other"), "swap", partial(put, same_person=False), "main"),
        Choice("same", t("naming.same"), "pencil", partial(put, same_person=True)),
        pawn=now.pawn,
    )
    scene.ui.stack.push(question)
