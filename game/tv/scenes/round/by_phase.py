"""Which scene shows which part of a game. Only the giver's scenes are handed the secret."""

from functools import partial

from game.engine.squares import Square
from game.engine.state import BEFORE_THE_GUESSES, CUE_PHASES, GUESS_PHASES, Phase
from game.engine.views import View
from game.session.holds import Hold
from game.session.running_game import RunningGame
from game.tv.context import Ui
from game.tv.scene import Context, Scene
from game.tv.scenes.round.board_scene import GiversSecret
from game.tv.scenes.round.cue import CueScene, WaitingScene
from game.tv.scenes.round.guess import GuessScene
from game.tv.scenes.round.ideas import IdeasScene
from game.tv.scenes.round.opening import OpeningScene
from game.tv.scenes.round.pick import PickScene
from game.tv.scenes.round.puzzle_results import PuzzleResultsScene
from game.tv.scenes.round.results import ResultsScene
from game.tv.scenes.round.score import ScoreScene
from game.tv.scenes.round.secret import PeekScene, SecretScene
from game.tv.scenes.round.tie import TieScene


def show_turn(context: Context, game: RunningGame, before: View | None) -> None:
    """`before` is the same game a moment ago, or None if the table has just sat down."""

    ui = context.ui

    def givers_view() -> View:
        return game.view_of(game.view.giver)

    def open_for_the_giver(kind: type[SecretScene]) -> SecretScene:
        ui.stack.push(scene := kind(context, givers_view))
        return scene

    def unhidden() -> Square | None:
        alone = not (game.has_onlookers or game.view.seats[view.giver].computer)
        return givers_view().target if alone else None

    view, last = game.view, ui.stack.scenes[0] if ui.stack.scenes else None
    same_round = before is not None and before.round_id == view.round_id
    same_turn = before is not None and before.turn_key == view.turn_key
    if same_turn and view.at_once and isinstance(last, GuessScene):
        return  # the computers have placed theirs, and people may be in the middle of a drag
    peek, ideas = (partial(open_for_the_giver, kind) for kind in (PeekScene, IdeasScene))
    secret = GiversSecret(peek, ideas, unhidden)
    in_view = last.pawns_drawn if isinstance(last, GuessScene) else ()
    new = view.pawns[len(before.pawns) :] if before and same_round else ()
    landed = tuple(pawn for pawn in new if pawn not in in_view)
    scene: Scene
    if view.phase is Phase.OVER:
        ui.stack.pop_overlays()
        scene = (PuzzleResultsScene if view.daily else ResultsScene)(context)
    elif view.phase is Phase.SCORED:
        scene = ScoreScene(context)
    elif view.phase in GUESS_PHASES:
        scene = GuessScene(context, landed, secret)
    elif view.seats[view.giver].computer:
        scene = WaitingScene(context, landed, secret)
    elif view.phase in CUE_PHASES:
        scene = CueScene(context, landed, secret)
    else:
        scene = PickScene(context, givers_view)
    ui.stack.set_base(scene)

    if isinstance(last, PickScene) and last.picked_here and isinstance(scene, CueScene):
        if scene.giver.is_a_child and ui.stack.top is scene:  # the room is still looking away
            ideas().show()
    elif not same_round and view.acting and (before or view.phase is Phase.PICK):
        _open_the_round(ui, game, scene)
    elif landed:
        ui.speaker.play("place")
    elif view.acting and view.phase not in BEFORE_THE_GUESSES:
        ui.speaker.play("turn")


def _open_the_round(ui: Ui, game: RunningGame, scene: Scene) -> None:
    view = game.view
    asks_to_look_away = game.has_onlookers and not view.computers_turn
    if (view.theme or any(view.cues)) and ui.stack.top is scene:
        ui.stack.push(OpeningScene(ui, view))
    elif view.last_regular_round and not asks_to_look_away:
        ui.say(ui.t("round.last_begins"))  # the opening and the warning announce it themselves
    if Hold.TIE in game.holds:
        ui.stack.push(TieScene(ui, game))
