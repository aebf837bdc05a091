"""The standings and the track in each beat of the reveal."""

from pygame import Rect

from game.engine.standings import Standings
from game.engine.views import View
from game.tv.parts import standings, track
from game.tv.render.display_list import DisplayList
from game.tv.render.motion import ease_in_out
from game.tv.render.sprites import Face
from game.tv.scenes.round.reveal import Act, Beat, shown_pawns
from game.words.i18n.locale import Translator

_ROWS = Rect(1432, 112, 472, 690)


class RevealScores:
    def __init__(self, view: View) -> None:
        self._view, self._scored = view, view.history[-1]
        self._before, self._after = view.standings_before_reveal, view.standings
        self._pawns = shown_pawns(view)
        self._race = track.Race(track.ON_STAGE, view)
        self._table_row, rows = standings.places_in(_ROWS, self._after)
        self._places = {
            seat: [rows[one.order.index(seat)] for one in (self._before, self._after)]
            for seat in self._after.order
        }

    def gained(self, seat: int, beat: Beat) -> int | None:
        """The points that the reveal has told for this seat so far, or None before the first."""
        if seat in self._view.waiting:
            return None
        if seat == self._scored.giver:
            counted = beat.act >= Act.GIVER and not self._table_row
            return self._scored.points(seat) if counted else None
        if beat.act >= Act.DOUBLE:
            return self._scored.points(seat)
        own = (one.points for one in self._pawns if one.pawn.seat == seat)
        total = sum(points for points in own if beat.has_counted(points))
        return total if total or beat.has_counted(0) else None

    def face(self, seat: int, beat: Beat) -> Face:
        """A giver with no score of their own feels for the guessers."""
        gained = self.gained(seat, beat)
        unranked = self._after.place(seat) is None
        if seat == self._scored.giver and unranked and beat.act >= Act.GIVER:
            gained = self._scored.best_guesser_points
        return "waiting" if gained is None else "delighted" if gained else "dismayed"

    def draw_rows(self, canvas: DisplayList, t: Translator, beat: Beat) -> None:
        view, now = self._view, self._standings(beat)
        if self._table_row:
            gained = self._scored.best_guesser_points if beat.act >= Act.GIVER else None
            standings.draw_table_row(canvas, t, view, self._table_row, now.table_score or 0, gained)
        for seat, (before, after) in self._places.items():
            if beat.act is not Act.SORT or before == after:
                rect = after if beat.act > Act.SORT else before
                standings.draw_row(canvas, rect, self._row(seat, beat))

    def draw_track(self, canvas: DisplayList, t: Translator, beat: Beat) -> None:
        view, now = self._view, self._standings(beat)
        if beat.act is Act.RACE:
            track.draw_lane(canvas, track.ON_STAGE, view, now)
        else:
            track.draw_track(canvas, t, view, track.ON_STAGE, now, self._faces(beat))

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

    def _standings(self, beat: Beat) -> Standings:
        return self._after if beat.act > Act.RACE else self._before

    def _row(self, seat: int, beat: Beat) -> standings.Row:
        return standings.rows_of(self._view, self._standings(beat))[seat]._replace(
            place=None,
            gained=self.gained(seat, beat),
            face=self.face(seat, beat),
            gives=seat == self._scored.giver,
            doubles=seat in self._scored.doubled,
        )

    def _faces(self, beat: Beat) -> dict[int, Face]:
        return {seat: self.face(seat, beat) for seat in self._after.order}
