"""The standings and the track in each beat of the reveal."""

from pygame import Rect

from game.engine.views import View
from game.tv.parts import standings, track
from game.tv.render.display_list import DisplayList
from game.tv.render.motion import ease_in_out
from game.tv.render.sprites import Face
from game.tv.scenes.round.reveal import Act, Beat, shown_pawns, track_before
from game.words.i18n.locale import Translator

_ROWS = Rect(1432, 112, 472, 690)


class RevealScores:
    def __init__(self, view: View) -> None:
        self._view, self._scored = view, view.history[-1]
        scores = (score - self._scored.points(seat) for seat, score in enumerate(view.scores))
        self._earlier = view._replace(scores=tuple(scores))
        self._track_before, self._track_after = track_before(view), track.scores_of(view)
        self._race = track.Race(track.ON_STAGE, view, self._track_before, self._track_after)
        rows = standings.row_places(len(view.in_play) + view.rules.coop, _ROWS)
        self._table_row = rows.pop(0) if view.rules.coop else None
        orders = standings.order(self._earlier), standings.order(view)
        self._places = {seat: [rows[one.index(seat)] for one in orders] for seat in orders[1]}

    def gained(self, seat: int, beat: Beat) -> int | None:
        """So far. None until there is something to tell."""
        if seat in self._view.waiting:
            return None
        if seat == self._scored.giver:
            counted = beat.act >= Act.GIVER and not self._view.rules.coop
            return self._scored.points(seat) if counted else None
        own = (one.points for one in shown_pawns(self._view) if one.pawn.seat == seat)
        total = sum(points for points in own if beat.has_counted(points))
        return total if total or beat.has_counted(0) else None

    def face(self, seat: int, beat: Beat) -> Face:
        gained = self.gained(seat, beat)
        if self._view.rules.coop and seat == self._scored.giver and beat.act >= Act.GIVER:
            gained = self._scored.best_guesser_points
        return "waiting" if gained is None else "delighted" if gained else "dismayed"

    def draw_still(self, canvas: DisplayList, t: Translator, beat: Beat) -> None:
        raced, sorting = beat.act > Act.RACE, beat.act is Act.SORT
        view, scores = self._view, self._track_after if raced else self._track_before
        if self._table_row:
            gained = self._scored.best_guesser_points if beat.act >= Act.GIVER else None
            standings.draw_table_row(canvas, t, view, self._table_row, max(scores.values()), gained)
        for seat, (before, after) in self._places.items():
            if not sorting or before == after:
                standings.draw_row(
                    canvas, after if beat.act > Act.SORT else before, self._row(seat, beat)
                )
        if beat.act is Act.RACE:
            track.draw_lane(canvas, track.ON_STAGE, view, scores)
        else:
            track.draw_track(canvas, t, view, track.ON_STAGE, scores, self._faces(beat))

    def draw_moving(self, canvas: DisplayList, beat: Beat, progress: float) -> None:
        if beat.act is Act.RACE:
            self._race.draw(canvas, progress, self._faces(beat))
        if beat.act is not Act.SORT:
            return
        along = ease_in_out(progress)
        for seat, (before, after) in reversed(self._places.items()):
            if before != after:
                rect = before.move(0, (after.top - before.top) * along)
                standings.draw_row(canvas, rect, self._row(seat, beat))

    def _row(self, seat: int, beat: Beat) -> standings.Row:
        row = standings.row_of(self._view if beat.act > Act.RACE else self._earlier, seat)
        gained, face = self.gained(seat, beat), self.face(seat, beat)
        return row._replace(place=None, gained=gained, face=face, gives=seat == self._scored.giver)

    def _faces(self, beat: Beat) -> dict[int, Face]:
        return {seat: self.face(seat, beat) for seat in self._view.in_play}
