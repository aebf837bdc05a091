"""The history's first screen: three tabs, for the people, the album and the games."""

from functools import partial

from pygame import Rect

from game.history.household import Regular
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.layout import row
from game.tv.scene import Context
from game.tv.scenes.history.album import AlbumTab
from game.tv.scenes.history.base import HistoryScene, draw_placeholder
from game.tv.scenes.history.games import GamesTab
from game.tv.scenes.history.person import PersonScene
from game.tv.scenes.history.tiles import draw_tiles
from game.tv.scenes.overlays.dialog import tell_notices
from game.tv.scenes.overlays.overlay import draw_back_button
from game.tv.ui.canvas import ButtonCanvas
from game.tv.ui.pages import Pages

_ICONS = {"people": "people", "album": "album", "games": "trophy"}
_FEW_GAMES = 3


class TabsScene(HistoryScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history.refresh()  # records may have been added or removed by hand
        self.album, self.games, self._people_pages = AlbumTab(self), GamesTab(self), Pages()
        self.tab = "people"

    def build(self, canvas: ButtonCanvas) -> None:
        household = self.history.household
        has_room = self.tab != "album" and len(household.games if household else ()) <= _FEW_GAMES
        draw_wallpaper(canvas, festive=has_room)
        draw_back_button(self, canvas)
        for (tab, icon), rect in zip(_ICONS.items(), row(3, 28, (400, 96)), strict=True):
            label, choose = self.t(f"history.tab.{tab}"), partial(setattr, self, "tab", tab)
            chosen = tab == self.tab
            canvas.button(tab, rect, choose, label, icon, chosen=chosen, default=chosen)
        if complaints := self.history.complaints:
            rect, count = Rect(1688, 28, 200, 96), str(len(complaints))
            canvas.button("skipped", rect, self._tell_of_skipped, count, "warning", style="pink")
        if household is None:
            draw_placeholder(canvas, self.t("history.reading"), "thinking")
        elif self.tab == "album":
            self.album.build(canvas)
        elif self.tab == "games":
            self.games.build(canvas, household)
        elif household.people:
            show, hint = self._show_person, self.t("history.people_hint")
            draw_tiles(canvas, household.people, self._people_pages, self.t, show, hint)
        else:
            why = "history.no_names" if household.games else "history.no_people"
            draw_placeholder(canvas, self.t(why))

    def _show_person(self, person: Regular) -> None:
        self.open(PersonScene, person)

    def _tell_of_skipped(self) -> None:
        complaints = self.history.complaints
        sentences = [one.sentence(self.t.language) for one in complaints[:1]]
        if more := len(complaints) - 1:
            sentences.append(self.t("history.more_skipped", count=more))
        tell_notices(self.ui, *sentences)
