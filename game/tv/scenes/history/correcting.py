"""Renaming, merging and forgetting a person, in the history and in the line-up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.seats import Seat
from game.history.household import Person
from game.history.live import Done
from game.session.session import Session
from game.tv.context import Ui
from game.tv.scenes.history.base import HistoryScene
from game.tv.scenes.history.pages import Pages
from game.tv.scenes.history.tiles import TILES_A_PAGE, draw_tiles
from game.tv.scenes.overlays.dialog import confirm
from game.tv.scenes.overlays.keyboard import ask_name
from game.tv.ui.form import ButtonCanvas
from game.words.i18n.notices import Notice


class MergeScene(HistoryScene):
    """Asks who else this person is."""

    def __init__(
        self, ui: Ui, session: Session, person: Person, chosen: Callable[[Person], object]
    ) -> None:
        super().__init__(ui, session)
        self._person, self._chosen, self._pages = person, chosen, Pages(TILES_A_PAGE)

    def build(self, form: ButtonCanvas) -> None:
        self.heading(form, self.t("history.merge_title", name=self._person.name))
        household = self.history.household
        people = household.people if household else []
        if others := [one for one in people if self._person.id not in one.ids]:
            draw_tiles(form, self._pages.turn(form, others), self.t, self._choose)
            form.default = "person:0"

    def _choose(self, other: Person) -> None:
        self.close()
        self._chosen(other)


class Correcting:
    def __init__(self, scene: HistoryScene) -> None:
        self._scene, self._ui, self._history = scene, scene.ui, scene.history
        self._lineup = scene.session.lobby

    def rename(self, person: Person) -> None:
        ask_name(self._ui, person.name, partial(self._rename, person))

    def merge(self, person: Person) -> None:
        ask = partial(self._ask_to_merge, into=person)
        self._ui.stack.push(MergeScene(self._ui, self._scene.session, person, ask))

    def forget(self, person: Person) -> None:
        def forget() -> None:
            done = self._then(self._seated(person), lambda one: self._lineup.remove(one.id))
            self._history.forget(person, self._scene.session.unfinished, done)

        games = self._ui.t("history.games", count=len(person.finished))
        confirm(self._ui, "forget_person", "trash", forget, name=person.name, games=games)

    def _rename(self, person: Person, typed: str) -> None:
        name, household = clean_text(typed, NAME_LIMIT), self._history.household
        if not name or name == person.name:
            return
        namesake = household and household.named(name)
        if namesake and person.id not in namesake.ids:
            self._ask_to_merge(person, namesake)
        else:
            done = self._then(self._seated(person), partial(self._seat_as, person.id, name))
            self._history.rename(person, name, done)

    def _ask_to_merge(self, person: Person, into: Person) -> None:
        def merge() -> None:
            seated = self._seated(into) + self._seated(person)

            def keep_one(one: Seat) -> None:
                if one is seated[0]:
                    self._seat_as(into.id, into.name, one)
                else:
                    self._lineup.remove(one.id)

            self._history.merge(person, into, self._then(seated, keep_one))

        shared = person.games_with(into)
        topic = "merge_table_mates" if shared else "merge_people"
        games = self._ui.t("history.games", count=shared)
        confirm(self._ui, topic, "merge", merge, name=into.name, other=person.name, games=games)

    def _seated(self, person: Person) -> list[Seat]:
        household = self._history.household
        return [
            one
            for one in self._lineup.people
            if household and not one.computer
            if (known := household.recognise(one)) and person.id in known.ids
        ]

    def _seat_as(self, person: str, name: str, seated: Seat) -> None:
        self._lineup.change(seated.id, replace(seated, id=person, name=name))

    def _then(self, seated: list[Seat], change: Callable[[Seat], object]) -> Done:
        def done(failure: Notice | None) -> None:
            if failure:
                self._scene.tell(failure)
            else:
                for one in seated:
                    change(one)

        return done
