"""Which scene shows which part of a game. Only the giver's scenes are handed the secret."""

from functools import partial

from game.engine.squares import Square
from game.engine.state import CUE_PHASES, GUESS_PHASES, Phase
from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.holds import Hold
from game.session.session import Session
from game.tv.context import Ui
from game.tv.scene import Scene
from game.tv.scenes.round.cue import CueScene, WaitingScene
from game.tv.scenes.round.guess import GuessScene
from game.tv.scenes.round.in_game import GiversSecret, RoundScene, call_eyes_back, has_onlookers
from game.tv.scenes.round.pick import PickScene
from game.tv.scenes.round.puzzle_results import PuzzleResultsScene
from game.tv.scenes.round.results import ResultsScene
from game.tv.scenes.round.score import ScoreScene
from game.tv.scenes.round.secret import PeekScene
from game.tv.scenes.round.tie import TieScene


def show_turn(
    ui: Ui,
    session: Session,
    phones: PhoneSwitch,
    before: View | None,
) -> None:
    """`before` is the same game a moment ago, or None if the table has just sat down."""
    game = session.game
    assert game is not None

    def givers_view() -> View:
        return game.view_of(game.view.giver)

    def peek(warned: bool) -> None:
        ui.stack.push(PeekScene(ui, session, phones, givers_view, warned=warned))

    def unhidden() -> Square | None:
        alone = not (has_onlookers(game.view) or game.view.seats[view.giver].computer)
        return givers_view().target if alone else None

    view, secret = game.view, GiversSecret(peek, unhidden)
    last = ui.stack.scenes[0] if ui.stack.scenes else None
    if _carries_on(last, before, view):
        return
    eyes_closed = isinstance(last, RoundScene) and last.asked_to_look_away
    landed = view.pawns[len(before.pawns) :] if before else ()
    scene: Scene
    if view.phase is Phase.OVER:
        ui.stack.pop_overlays()
        scene = (PuzzleResultsScene if view.daily else ResultsScene)(ui, session, phones)
    elif view.phase is Phase.SCORED:
        scene = ScoreScene(ui, session, phones)
    elif view.phase in GUESS_PHASES:
        scene = GuessScene(ui, session, phones, landed, secret)
    elif view.seats[view.giver].computer:
        scene = WaitingScene(ui, session, phones, landed)
    elif view.phase in CUE_PHASES:
        scene = CueScene(ui, session, phones, landed, secret, eyes_closed=eyes_closed)
    else:
        leave = partial(show_turn, ui, session, phones, None)
        scene = PickScene(ui, session, phones, givers_view, leave)
    ui.stack.set_base(scene)
    if Hold.TIE in game.holds:
        ui.stack.push(TieScene(ui, session))
    elif eyes_closed and (view.phase is Phase.FIRST_CUE or ui.toast):
        ui.speaker.play("look_back")  # the screen says it, or has more pressing news
    elif eyes_closed and view.phase is not Phase.PICK:
        call_eyes_back(ui)
    elif landed:
        ui.speaker.play("place")
    elif view.acting and view.phase not in (Phase.PICK, Phase.FIRST_CUE):
        ui.speaker.play("turn")
    elif view.phase is Phase.PICK and view.last_round and not _asks_to_look_away(view):
        ui.say(ui.t("round.last_begins"))  # which that screen would announce


def _asks_to_look_away(view: View) -> bool:
    return has_onlookers(view) and not view.computers_turn


def _carries_on(scene: object, before: View | None, view: View) -> bool:
    """Whether the scene on show also serves what has just begun."""
    if before is None or before.round_id != view.round_id:
        return False
    if isinstance(scene, PickScene):
        return scene.stays_for_cue and view.phase is Phase.FIRST_CUE and not view.computers_turn
    # The computers have placed theirs, and people may be in the middle of a drag.
    return isinstance(scene, GuessScene) and view.at_once and before.turn_key == view.turn_key
