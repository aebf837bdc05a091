"""What the board's window shows in each beat of the reveal."""

from collections import defaultdict
from collections.abc import Collection

from pygame import Rect

from game.colour.board import board_of
from game.engine.scoring import ScoredPawn
from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts import far_misses, frame
from game.tv.parts.camera import WHOLE_BOARD, WINDOW, Camera, close_on, cut_to_window, draw_board
from game.tv.parts.confetti import draw_burst
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.motion import arc, between, bounce, clamp, ease_in, ease_in_out, overshoot
from game.tv.render.sprites import Face
from game.tv.render.standing import StandingPawn, draw_crowd, draw_standing
from game.tv.scenes.round.reveal import Act, Beat, helped_pawns, hunting_path, shown_pawns
from game.words.i18n.locale import Translator

_LAST_PAWNS_DROP = (0.15, 0.55)  # as shares of the hunt
_SMALLEST_CELL_FOR_A_CROWD = 84
_ZOOM_STEPS = 4  # pawns grow in steps while the camera moves in, as each size needs its sprites


def _face(scored: ScoredPawn, beat: Beat) -> Face:
    if not beat.has_counted(scored.points):
        return "waiting"
    return "delighted" if scored.points else "dismayed"


class RevealBoard:
    def __init__(self, view: View, *, reduced_motion: bool) -> None:
        self._view, self._reduced_motion = view, reduced_motion
        self._target, pawns = view.history[-1].target, shown_pawns(view)
        self._on: dict[Square, list[ScoredPawn]] = defaultdict(list)
        for scored in sorted(pawns, key=lambda one: one.pawn.square):
            self._on[scored.pawn.square].append(scored)
        self._helped = list(dict.fromkeys(one.pawn.by.pawn for one in helped_pawns(view)))
        reach = view.rules.scoring_reach + bool(self._helped)
        self._near = close_on(self._target, reach)
        self._lit = frozenset((*self._target.within(reach), *self._on))
        self._in_view = [one for one in self._on if WINDOW.contains(self._near.square(one))]
        busy = [self._near.square(self._target, reach), *map(self._near.square, self._in_view)]
        self.pins = far_misses.pins(self._near, self._target, self._on.keys() - self._in_view, busy)
        self._path = [WHOLE_BOARD.centre(square) for square in hunting_path(view)]
        newest = [one for one in pawns if one.pawn.number == len(view.cues)]
        self._dropping = newest if view.rules.at_once else newest[-1:]

    def camera(self, beat: Beat, progress: float = 1) -> Camera:
        if self._reduced_motion or beat.act > Act.MOVE_IN:
            return self._near
        if beat.act is Act.MOVE_IN:
            return WHOLE_BOARD.toward(self._near, ease_in_out(progress))
        return WHOLE_BOARD

    def has_pawn_in(self, area: Rect) -> bool:
        """Whether a pawn stands in this area once the camera has moved in."""
        return any(
            self._near.square(square).inflate(-24, -24).colliderect(area)
            for square in self._in_view
        )

    def draw_every_pawn(self, canvas: DisplayList, beat: Beat) -> None:
        """Draws the pawns as at the end of this beat, those beyond the window too."""
        self._draw_pawns(canvas, self._on, beat, 1)

    def draw_still(self, canvas: DisplayList, t: Translator, beat: Beat) -> None:
        if beat.act is Act.MOVE_IN:
            return
        self._draw_ground(canvas, beat, self.camera(beat))
        seen = DisplayList(canvas.layout, canvas.mood)
        resting = [square for square in self._squares(beat) if not self._moves(square, beat)]
        self._draw_pawns(seen, resting, beat, 1)
        cut_to_window(canvas, seen)
        if beat.act > Act.MISSES or (beat.act is Act.MISSES and self._reduced_motion):
            self._draw_pins(canvas, t, beat, 1)

    def draw_worth_of_squares(self, canvas: DisplayList, beat: Beat) -> None:
        """What a pawn would have earned on each free square, as far as the points are told."""
        rules, target = self._view.rules, self._target
        for square in target.within(rules.scoring_reach):
            if square not in self._on and beat.has_counted(points := rules.points(square, target)):
                frame.draw_worth(canvas, self._near.centre(square), points, 52)

    def draw_moving(self, canvas: DisplayList, t: Translator, beat: Beat, progress: float) -> None:
        if self._reduced_motion or beat.act > Act.MISSES:
            return
        camera, seen = self.camera(beat, progress), DisplayList(canvas.layout, canvas.mood)
        if beat.act is Act.MOVE_IN:
            self._draw_ground(canvas, beat, camera)
        moving = [square for square in self._squares(beat) if self._moves(square, beat)]
        self._draw_pawns(seen, moving, beat, progress, self._lift(beat, progress))
        cut_to_window(canvas, seen)
        if beat.act is Act.MISSES:
            self._draw_pins(canvas, t, beat, clamp(progress * 2.5))
        self._draw_effects(canvas, beat, camera, progress)

    def _squares(self, beat: Beat) -> Collection[Square]:
        """The squares on which pawns are drawn. From near, a pawn is shown whole or as a pin."""
        return self._in_view if self.camera(beat, 0) == self._near else self._on

    def _figures(self, square: Square, beat: Beat, lift: float = 0) -> list[StandingPawn]:
        """No pawn has the badge of a second one, which would read as points here."""
        return [
            StandingPawn(self._view.seats[one.pawn.seat].pawn, face=_face(one, beat), lift=lift)
            for one in self._on[square]
        ]

    def _draw_pawns(
        self,
        canvas: DisplayList,
        squares: Collection[Square],
        beat: Beat,
        progress: float,
        lift: float = 0,
    ) -> None:
        camera = self.camera(beat, progress)
        cell = self.camera(beat, int(progress * _ZOOM_STEPS) / _ZOOM_STEPS).cell
        draw = draw_crowd if cell >= _SMALLEST_CELL_FOR_A_CROWD else draw_standing
        for square in squares:
            rect = around(camera.centre(square), round(cell))
            draw(canvas, rect, self._figures(square, beat, lift))
        for square in squares:
            earned = {one.points for one in self._on[square] if beat.has_counted(one.points)}
            frame.draw_points(canvas, camera.square(square).move(0, -lift), sorted(earned - {0}))

    def _draw_pins(self, canvas: DisplayList, t: Translator, beat: Beat, progress: float) -> None:
        for pin in self.pins:
            arriving = pin._replace(
                centre=pin.centre - pin.direction * 70 * (1 - overshoot(progress))
            )
            far_misses.draw_pin(canvas, t, self._view, arriving, self._figures(pin.square, beat))

    def _draw_ground(self, canvas: DisplayList, beat: Beat, camera: Camera) -> None:
        """The frame is not cut off, so at an edge it hangs over."""
        rules = self._view.rules
        draw_board(canvas, board_of(self._view), camera, self._lit if beat.found else None)
        if not beat.found:
            return
        frame.draw_landed(canvas, rules, camera, self._target)
        if self._helped and beat.act >= Act.HELPING_HAND:
            frame.draw_wider(canvas, rules, camera, self._target, self._helped)
        if self._target not in self._on:
            frame.draw_target(canvas, camera.centre(self._target), 64 if camera.cell > 80 else 32)

    def _moves(self, square: Square, beat: Beat) -> bool:
        if self._reduced_motion:
            return False
        match beat.act:
            case Act.HUNT:
                return all(one in self._dropping for one in self._on[square])
            case Act.POINTS:
                return any(one.points == beat.points for one in self._on[square])
        return beat.act in (Act.LANDED, Act.MOVE_IN)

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
