"""Chooses the scene from the view, and brings up what the players must be told or asked."""

from collections.abc import Hashable

from game.engine.state import CUE_PHASES, GUESS_PHASES, Phase
from game.engine.views import View
from game.notices import Notice
from game.table import Table
from game.tv.room import Room
from game.tv.scene import Scene
from game.tv.scenes.cue import CueScene, WaitingScene
from game.tv.scenes.dialog import message
from game.tv.scenes.guess import GuessScene
from game.tv.scenes.menu import MenuScene
from game.tv.scenes.phones import PhonesScene, SeatRequestScene
from game.tv.scenes.results import ResultsScene
from game.tv.scenes.score import ScoreScene
from game.tv.scenes.secret import PickScene
from game.tv.scenes.tie import TieScene


class Director:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._turn: Hashable = "nothing yet"
        self._last: tuple[Table, View] | None = None
        self._notices: list[Notice] = []

    def update(self) -> None:
        room = self._room
        table = room.party.table
        turn = table and _turn_of(table)
        if turn != self._turn:
            self._turn = turn
            before = self._last[1] if self._last and self._last[0] is table else None
            if table is None:
                room.stack.set_base(MenuScene(room))
            else:
                self._show(table.view(), before)
        self._last = (table, table.view()) if table else None
        self._interrupt()

    def _show(self, view: View, before: View | None) -> None:
        room = self._room
        landed = view.pawns[-1] if before and len(view.pawns) > len(before.pawns) else None
        scene: Scene
        if view.phase is Phase.OVER:
            room.stack.pop_overlays()
            scene = ResultsScene(room)
        elif view.phase is Phase.SCORED:
            scene = ScoreScene(room, landed)
        elif view.phase in GUESS_PHASES:
            scene = GuessScene(room, landed)
        elif view.players[view.giver].computer:
            scene = WaitingScene(room, landed)
        elif view.phase in CUE_PHASES:
            scene = CueScene(room, landed, eyes_closed=self._eyes_were_closed())
        else:
            scene = PickScene(room)
        room.stack.set_base(scene)
        new_round = before is None or before.cards_drawn != view.cards_drawn
        if view.tie_round and view.phase is Phase.PICK and new_round:
            room.stack.push(TieScene(room))
        elif landed:
            room.speaker.play("place")
        elif view.turn is not None and view.phase not in (Phase.PICK, Phase.FIRST_CUE):
            room.speaker.play("turn")

    def _eyes_were_closed(self) -> bool:
        scenes = self._room.stack.scenes
        return bool(scenes) and isinstance(scenes[0], PickScene) and scenes[0].asked_to_look_away

    def _interrupt(self) -> None:
        room, top = self._room, self._room.stack.top
        self._notices += room.home.take_notices()
        at_rest = len(room.stack.scenes) == 1 or isinstance(top, PhonesScene)
        if top.shows_secret or not at_rest:
            return
        if self._notices:
            sentence = self._notices.pop(0).sentence(room.settings.language)
            room.stack.push(message(room, room.t("notice.title"), sentence))
        elif room.phones.hub and room.phones.hub.requests:
            room.stack.push(SeatRequestScene(room, room.phones.hub.requests[0]))


def _turn_of(table: Table) -> Hashable:
    view = table.view()
    computer = view.turn is not None and view.players[view.turn].computer is not None
    return table, view.cards_drawn, view.phase, view.turn, computer
