"""Chooses the scene from the view, and brings up what the players must be told or asked."""

from collections.abc import Hashable

from game.engine.table import Table
from game.engine.views import View
from game.tv.room import Room
from game.tv.scenes.menu.main_menu import MenuScene
from game.tv.scenes.overlays.dialog import message
from game.words.i18n.notices import Notice


class Director:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._turn: Hashable = "nothing yet"
        self._last: tuple[Table, View] | None = None
        self._notices: list[Notice] = []

    def update(self) -> None:
        room = self._room
        table = room.party.table
        turn = table and (table, table.view().turn_key, table.view().computers_turn)
        if turn != self._turn:
            self._turn = turn
            before = self._last[1] if self._last and self._last[0] is table else None
            if table is None:
                room.stack.set_base(MenuScene(room))
            else:
                from game.tv.scenes.round.by_phase import (
                    show_turn,  # not needed for the first frame
                )

                show_turn(room, table.view(), before)
        self._last = (table, table.view()) if table else None
        self._interrupt()

    def _interrupt(self) -> None:
        room, top = self._room, self._room.stack.top
        self._notices += room.files.take_notices()
        requests = room.phones.hub.requests if room.phones.hub else ()
        if top.shows_secret or top.revealing:
            return
        if not (self._notices or requests or room.phones.problem):
            return
        from game.tv.scenes.overlays.phones import PhonesScene, SeatRequestScene

        no_overlay = len(room.stack.scenes) == 1
        if not (no_overlay or isinstance(top, PhonesScene)):
            return
        if self._notices:
            sentence = self._notices.pop(0).sentence(room.settings.language)
            room.stack.push(message(room, room.t("notice.title"), sentence))
        elif requests:
            room.stack.push(SeatRequestScene(room, requests[0]))
        elif no_overlay:
            room.stack.push(PhonesScene(room))
