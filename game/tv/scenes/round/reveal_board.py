"""What the board's window shows in each beat of the reveal."""

from functools import lru_cache, partial

from game.colour.board import board_of
from game.engine.scoring import ScoredPawn
from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts import frame, guesses
from game.tv.parts.camera import WHOLE_BOARD, Camera, cut_to_window, draw_board, framing
from game.tv.parts.confetti import draw_burst
from game.tv.render.display_list import DisplayList
from game.tv.render.motion import arc, between, bounce, clamp, ease_in, ease_in_out, ease_out
from game.tv.render.sprites import Face
from game.tv.scenes.round.reveal import Act, Beat, hunting_path, shown_pawns
from game.words.i18n.locale import Translator

_LAST_PAWNS_DROP = (0.15, 0.55)  # as shares of the hunt
_TRAVELLING = (Act.MOVE_IN, Act.MOVE_OUT)


def _face(scored: ScoredPawn, beat: Beat) -> Face:
    if not beat.has_counted(scored.points):
        return "waiting"
    return "delighted" if scored.points else "dismayed"


class RevealBoard:
    def __init__(self, view: View, *, reduced_motion: bool) -> None:
        self._view, self._reduced_motion = view, reduced_motion
        self._pawns, self._target = shown_pawns(view), view.history[-1].target
        (row, column), reach = self._target, view.rules.scoring_reach
        corners = [Square(row - reach, column - reach), Square(row + reach, column + reach)]
        self._taken = {scored.pawn.square for scored in self._pawns}
        self._misses = {scored.pawn.square for scored in self._pawns if not scored.points}
        self._near, self._all_pawns = framing(corners), framing([*corners, *self._taken])
        self._lit = frozenset((*self._target.within(reach), *self._taken))
        self._path = [WHOLE_BOARD.centre(square) for square in hunting_path(view)]
        newest = [one for one in self._pawns if one.pawn.number == len(view.cues)]
        self._spots = lru_cache(maxsize=1)(partial(guesses.spots, pawns=self._pawns))
        self._dropping = newest if view.rules.at_once else newest[-1:]

    def camera(self, beat: Beat, progress: float = 1) -> Camera:
        if self._reduced_motion or beat.act > Act.MOVE_OUT:
            return self._all_pawns
        if beat.act is Act.MOVE_IN:
            return WHOLE_BOARD.toward(self._near, ease_in_out(progress))
        if beat.act is Act.MOVE_OUT:
            return self._near.toward(self._all_pawns, ease_in_out(progress))
        return WHOLE_BOARD if beat.act < Act.MOVE_IN else self._near

    def draw_pawns_in_every_size(self, canvas: DisplayList, beat: Beat) -> None:
        """The sizes are those that the pawns pass through in this beat."""
        for progress in (0, 0.25, 0.5, 0.75, 1) if beat.act in _TRAVELLING else (1,):
            for spot in guesses.spots(self.camera(beat, progress), self._pawns):
                guesses.draw_pawn(canvas, self._view, spot, _face(spot.scored, beat))

    def draw_still(self, canvas: DisplayList, t: Translator, beat: Beat) -> None:
        if beat.act in _TRAVELLING:
            return
        camera, seen = self.camera(beat), DisplayList(canvas.layout, canvas.mood)
        self._draw_ground(canvas, beat, camera)
        lines_drawn = beat.act > Act.MISSES or (beat.act is Act.MISSES and self._reduced_motion)
        for square in self._misses if lines_drawn else ():
            guesses.draw_line(seen, self._view, camera, square)
        spots = self._spots(camera)
        resting = [spot for spot in spots if not self._moves(spot.scored, beat)]
        for spot in resting:
            guesses.draw_pawn(seen, self._view, spot, _face(spot.scored, beat))
        counted = [spot for spot in resting if beat.has_counted(spot.scored.points)]
        guesses.draw_points(seen, camera, counted)
        if lines_drawn:
            guesses.draw_miss_labels(seen, t, self._view, camera, spots)
        cut_to_window(canvas, seen)

    def draw_moving(self, canvas: DisplayList, beat: Beat, progress: float) -> None:
        if self._reduced_motion or beat.act > Act.MISSES:
            return
        camera, seen = self.camera(beat, progress), DisplayList(canvas.layout, canvas.mood)
        if beat.act in _TRAVELLING:
            self._draw_ground(canvas, beat, camera)
        for square in self._misses if beat.act is Act.MISSES else ():
            guesses.draw_line(seen, self._view, camera, square, ease_out(clamp(progress * 1.5)))
        lift = self._lift(beat, progress)
        spots = self._spots(camera)
        moving = [spot for spot in spots if self._moves(spot.scored, beat)]
        for spot in moving:
            guesses.draw_pawn(seen, self._view, spot, _face(spot.scored, beat), lift)
        if beat.act is Act.POINTS:
            guesses.draw_points(seen, camera, moving, lift * 1.4)
        cut_to_window(canvas, seen)
        self._draw_effects(canvas, beat, camera, progress)

    def _draw_ground(self, canvas: DisplayList, beat: Beat, camera: Camera) -> None:
        """The frame is not cut off, so at an edge it hangs over."""
        draw_board(canvas, board_of(self._view), camera, self._lit if beat.found else None)
        if beat.found:
            frame.draw_landed(canvas, self._view.rules, camera, self._target)
        if beat.found and self._target not in self._taken:
            frame.draw_target(canvas, camera.centre(self._target), 64 if camera.cell > 80 else 32)

    def _moves(self, scored: ScoredPawn, beat: Beat) -> bool:
        if self._reduced_motion:
            return False
        match beat.act:
            case Act.HUNT:
                return scored in self._dropping
            case Act.POINTS:
                return scored.points == beat.points
            case Act.MISSES:
                return not scored.points
        return beat.act in (Act.LANDED, *_TRAVELLING)

    def _lift(self, beat: Beat, progress: float) -> float:
        match beat.act:
            case Act.HUNT:
                start, end = _LAST_PAWNS_DROP
                return 110 * (1 - bounce(clamp((progress - start) / (end - start))))
            case Act.LANDED:  # the frame shakes the table
                return 14 * arc(progress)
            case Act.POINTS:
                return 16 * beat.points * arc(clamp(progress * beat.seconds / 0.36))
        return 0

    def _draw_effects(
        self, canvas: DisplayList, beat: Beat, camera: Camera, progress: float
    ) -> None:
        rules, path = self._view.rules, self._path
        if beat.act is Act.HUNT:
            leg, along = divmod(min(progress, 0.999) * (len(path) - 1), 1)
            spot = between(path[int(leg)], path[int(leg) + 1], ease_in_out(along))
            frame.draw_flying(canvas, rules, spot, camera.cell, 1)
        elif beat.act is Act.DROP:
            frame.draw_flying(canvas, rules, path[-1], camera.cell, 1 - ease_in(progress))
        elif beat.act is Act.LANDED:
            draw_burst(canvas, path[-1], progress, 240)
        elif beat.points == rules.bullseye:
            draw_burst(canvas, camera.centre(self._target), progress, 480)
