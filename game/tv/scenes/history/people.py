"""The tab with everybody who has played."""

from game.history.household import Household, Regular
from game.tv.scenes.history.base import HistoryScene, draw_placeholder
from game.tv.scenes.history.pages import Pages
from game.tv.scenes.history.person import PersonScene
from game.tv.scenes.history.tiles import TILES_A_PAGE, draw_tiles
from game.tv.ui.form import ButtonCanvas


class PeopleTab:
    def __init__(self, scene: HistoryScene) -> None:
        self._scene, self._pages = scene, Pages(TILES_A_PAGE)

    def build(self, form: ButtonCanvas, household: Household) -> None:
        t = self._scene.t
        if household.people:
            shown = self._pages.turn(form, household.people, t("history.people_hint"))
            draw_tiles(form, shown, t, self._open)
        else:
            draw_placeholder(
                form, t("history.no_names" if household.games else "history.no_people")
            )

    def _open(self, person: Regular) -> None:
        scene = self._scene
        scene.ui.stack.push(PersonScene(scene.ui, scene.session, person))
