"""Which scene shows which part of a game."""

from game.engine.state import CUE_PHASES, GUESS_PHASES, Phase
from game.engine.views import View
from game.tv.room import Room
from game.tv.scene import Scene
from game.tv.scenes.round.cue import CueScene, WaitingScene
from game.tv.scenes.round.guess import GuessScene
from game.tv.scenes.round.results import ResultsScene
from game.tv.scenes.round.score import ScoreScene
from game.tv.scenes.round.secret import PickScene
from game.tv.scenes.round.tie import TieScene


def show_turn(room: Room, view: View, before: View | None) -> None:
    """`before` is the same game a moment ago, or None if the table has just sat down."""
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
        scene = CueScene(room, landed, eyes_closed=_eyes_were_closed(room))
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


def _eyes_were_closed(room: Room) -> bool:
    scenes = room.stack.scenes
    return bool(scenes) and isinstance(scenes[0], PickScene) and scenes[0].asked_to_look_away
