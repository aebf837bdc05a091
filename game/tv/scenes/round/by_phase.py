"""Which scene shows which part of a game. Only the giver's scenes are handed the secret."""

from game.engine.state import CUE_PHASES, GUESS_PHASES, Phase
from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.game_session import TrustedSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.scene import Scene
from game.tv.scenes.round.cue import CueScene, WaitingScene
from game.tv.scenes.round.guess import GuessScene
from game.tv.scenes.round.results import ResultsScene
from game.tv.scenes.round.score import ScoreScene
from game.tv.scenes.round.secret import PeekScene, PickScene
from game.tv.scenes.round.tie import TieScene


def show_turn(
    ui: Ui,
    session: TrustedSession,
    phones: PhoneSwitch,
    before: View | None,
) -> None:
    """`before` is the same game a moment ago, or None if the table has just sat down."""

    def peek() -> None:
        ui.stack.push(PeekScene(ui, session, phones, session.givers_view))

    view = session.view
    landed = view.pawns[-1] if before and len(view.pawns) > len(before.pawns) else None
    scene: Scene
    if view.phase is Phase.OVER:
        ui.stack.pop_overlays()
        scene = ResultsScene(ui, session, phones)
    elif view.phase is Phase.SCORED:
        scene = ScoreScene(ui, session, phones)
    elif view.phase in GUESS_PHASES:
        scene = GuessScene(ui, session, phones, landed, peek)
    elif view.players[view.giver].computer:
        scene = WaitingScene(ui, session, phones, landed)
    elif view.phase in CUE_PHASES:
        scene = CueScene(ui, session, phones, landed, peek, eyes_closed=_eyes_were_closed(ui))
    else:
        scene = PickScene(ui, session, phones, session.givers_view)
    ui.stack.set_base(scene)
    if Hold.TIE in session.holds:
        ui.stack.push(TieScene(ui, session))
    elif landed:
        ui.speaker.play("place")
    elif view.acting and view.phase not in (Phase.PICK, Phase.FIRST_CUE):
        ui.speaker.play("turn")


def _eyes_were_closed(ui: Ui) -> bool:
    scenes = ui.stack.scenes
    return bool(scenes) and isinstance(scenes[0], PickScene) and scenes[0].asked_to_look_away
