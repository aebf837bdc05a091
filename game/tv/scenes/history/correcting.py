"""Renaming, merging and forgetting a person."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.seats import Person
from game.history.household import Regular
from game.tv.scene import Context
from game.tv.scenes.history.base import HistoryScene
from game.tv.scenes.history.tiles import draw_tiles
from game.tv.scenes.overlays.dialog import confirm, tell_notices
from game.tv.scenes.overlays.keyboard import NameKeyboard
from game.tv.ui.canvas import ButtonCanvas
from game.tv.ui.pages import Pages
from game.words.i18n.notices import Notice


class MergeScene(HistoryScene):
    """Asks who else this person is."""

    def __init__(
        self, context: Context, person: Regular, chosen: Callable[[Regular], object]
    ) -> None:
        super().__init__(context)
        self._person, self._chosen, self._pages = person, chosen, Pages()

    def build(self, canvas: ButtonCanvas) -> None:
        self.heading(canvas, self.t("history.merge_title", name=self._person.name))
        household = self.history.household
        people = household.people if household else []
        if others := [one for one in people if one.id != self._person.id]:
            draw_tiles(canvas, others, self._pages, self.t, self._choose)
            canvas.default = "person:0"

    def _choose(self, other: Regular) -> None:
        self.close()
        self._chosen(other)


class Correcting:
    """It changes the register, which the history, the line-up and the saved game all follow."""

    def __init__(self, scene: HistoryScene) -> None:
        self._scene, self._ui, self._history = scene, scene.ui, scene.history
        self._register = scene.history.register

    def rename(self, regular: Regular) -> None:
        if self._can_be_kept():
            self._ui.stack.push(
                NameKeyboard(self._ui, regular.name, partial(self._rename, regular))
            )

    def merge(self, regular: Regular) -> None:
        def ask(other: Regular) -> None:
            self._ask_to_merge(other.person, regular.person)

        if self._can_be_kept():
            self._scene.open(MergeScene, regular, ask)

    def forget(self, regular: Regular) -> None:
        games = self._ui.t("history.games", count=len(regular.finished))
        forget = partial(self._history.forget, regular)
        if self._can_be_kept():
            confirm(self._ui, "forget_person", "trash", forget, name=regular.name, games=games)

    def _can_be_kept(self) -> bool:
        file = self._history.people_file
        if file.fault:
            notice = Notice("people_not_changed", file=file.path, cause=file.fault)
            tell_notices(self._ui, notice.sentence(self._ui.t.language))
        return not file.fault

    def _rename(self, regular: Regular, typed: str) -> None:
        if not (name := clean_text(typed, NAME_LIMIT)):
            return
        person, namesake = regular.person, self._register.called(name)
        if namesake and namesake.id != person.id:
            self._ask_to_merge(person, namesake)
        else:
            self._register.keep(replace(person, name=name))

    def _ask_to_merge(self, person: Person, into: Person) -> None:
        one, other = map(self._history.wait_until_read().person, (person.id, into.id))

        def merge() -> None:
            # Somebody without games has no needs on record, so the other person's are kept.
            kept, gone = (into, person) if other else (person, into)
            self._register.merge(gone.id, kept.id)
            self._register.keep(replace(kept, name=into.name))

        shared = one.games_with(other) if one and other else 0
        topic = "merge_table_mates" if shared else "merge_people"
        games = self._ui.t("history.games", count=shared)
        confirm(self._ui, topic, "merge", merge, name=into.name, other=person.name, games=games)
