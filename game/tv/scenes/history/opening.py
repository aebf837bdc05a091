"""The history's first screen: three tabs, for the people, the album and the games."""

from collections.abc import Hashable
from functools import partial
from typing import Protocol

from pygame import Rect

from game.history.household import Household, Regular
from game.session.session import Session
from game.tv.context import Ui
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.layout import row
from game.tv.scenes.history.album import AlbumTab
from game.tv.scenes.history.base import HistoryScene, draw_placeholder
from game.tv.scenes.history.games import GamesTab
from game.tv.scenes.history.pages import Pages
from game.tv.scenes.history.person import PersonScene
from game.tv.scenes.history.tiles import TILES_A_PAGE, draw_tiles
from game.tv.scenes.overlays.dialog import message
from game.tv.ui.form import ButtonCanvas

_ICONS = {"people": "people", "album": "album", "games": "trophy"}
_FEW_GAMES = 3


class _Tab(Protocol):
    def build(self, form: ButtonCanvas, household: Household) -> None: ...


class _PeopleTab:
    def __init__(self, scene: HistoryScene) -> None:
        self._scene, self._pages = scene, Pages(TILES_A_PAGE)

    def build(self, form: ButtonCanvas, household: Household) -> None:
        t = self._scene.t
        if household.people:
            shown = self._pages.turn(form, household.people, t("history.people_hint"))
            draw_tiles(form, shown, t, self._open)
        else:
            why = "history.no_names" if household.games else "history.no_people"
            draw_placeholder(form, t(why))

    def _open(self, person: Regular) -> None:
        scene = self._scene
        scene.ui.stack.push(PersonScene(scene.ui, scene.session, person))


class TabsScene(HistoryScene):
    def __init__(self, ui: Ui, session: Session) -> None:
        super().__init__(ui, session)
        self.album = AlbumTab(self)
        self.tabs: dict[str, _Tab] = {
            "people": _PeopleTab(self),
            "album": self.album,
            "games": GamesTab(self),
        }
        self.tab = "people"

    def picture_depends_on(self) -> Hashable:
        return super().picture_depends_on(), self.album.chooser.cue

    def build(self, form: ButtonCanvas) -> None:
        household = self.history.household
        has_room = self.tab != "album" and len(household.games if household else ()) <= _FEW_GAMES
        draw_wallpaper(form, festive=has_room)
        self.back_button(form)
        for (tab, icon), rect in zip(_ICONS.items(), row(3, 28, (400, 96)), strict=True):
            label, choose = self.t(f"history.tab.{tab}"), partial(setattr, self, "tab", tab)
            chosen = tab == self.tab
            form.button(tab, rect, choose, label, icon, chosen=chosen, default=chosen)
        if complaints := self.history.complaints:
            rect, count = Rect(1688, 28, 200, 96), str(len(complaints))
            form.button("skipped", rect, self._tell_of_skipped, count, "warning", style="pink")
        if household:
            self.tabs[self.tab].build(form, household)
        else:
            draw_placeholder(form, self.t("history.reading"), "thinking")

    def _tell_of_skipped(self) -> None:
        complaints = self.history.complaints
        sentences = [one.sentence(self.t.language) for one in complaints[:1]]
        if more := len(complaints) - 1:
            sentences.append(self.t("history.more_skipped", count=more))
        self.ui.stack.push(message(self.ui, self.t("notice.title"), " ".join(sentences)))


def open_history(ui: Ui, session: Session) -> None:
    session.history.refresh()  # records may have been added or removed by hand
    ui.stack.push(TabsScene(ui, session))
