"""The reveal: the frame finds the target, and each pawn's points go to the track."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.colour.board import board_colours
from game.engine.moves import (
    Next,
)
from game.engine.scoring import PlacedPawn
from game.engine.squares import SQUARES
from game.phones.switch import PhoneSwitch
from game.session.game_session import GameSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.parts import banner, board, frame, side, track
from game.tv.parts.close_up import CloseUp
from game.tv.parts.confetti import draw_burst
from game.tv.parts.people import LARGE, SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.motion import arc, between, clamp, ease_in_out, overshoot
from game.tv.render.palette import GOLD, INK, MUTED, PANEL, WHITE
from game.tv.scenes.round.in_game import BoardScene
from game.tv.scenes.round.reveal import Act, Beat, beats, hunting_path, shown_pawns
from game.tv.ui.form import Form
from game.words.descriptions import describe

_SOUNDS = {Act.HUNT: "hunt", Act.LANDED: "slam", Act.HOP: "hop", Act.LEAD: "lead"}
_FLYING_ZOOM = 1.35
_FLIGHT_SECONDS = 0.35
_MOST_NAMED_ROWS = 5


class ScoreScene(BoardScene):
    def __init__(
        self, ui: Ui, session: GameSession, phones: PhoneSwitch, landed: PlacedPawn | None
    ) -> None:
        super().__init__(ui, session, phones, landed)
        self._scored = self.view.history[-1]
        self._seats = self.view.in_play
        self._beats = beats(self.view, reduced_motion=ui.reduced_motion)
        self._path = [board.BOARD.square(square).center for square in hunting_path(self.view)]
        self._close_up = CloseUp(self._scored.target, [pawn.square for pawn in self.view.pawns])
        self._lit = {pawn.square for pawn in self.view.pawns}
        self._lit |= {
            square for square in SQUARES if self.view.rules.points(square, self._scored.target)
        }
        self._paused_at: float | None = None
        self._index, self._beat_started = 0, ui.now
        self._sound()

    @property
    def beat(self) -> Beat:
        return self._beats[self._index]

    @property
    def revealing(self) -> bool:
        return self.beat.act is not Act.DONE

    def step(self) -> Hashable:
        return self.revealing

    def moment(self) -> Hashable:
        return self.entering, self._index

    def covered(self) -> None:
        if self._paused_at is None:
            self._paused_at = self.ui.now

    def update(self) -> None:
        if self._paused_at is not None:
            self._beat_started += self.ui.now - self._paused_at
            self._paused_at = None
        if self._seats != self.view.in_play:
            self._seats, self._beats = self.view.in_play, beats(self.view, reduced_motion=True)
            self.tapped()
        if Hold.REVEAL not in self.session.holds:
            self.tapped()
        index = self._index
        while self.ui.now - self._beat_started >= self.beat.seconds:
            self._beat_started += self.beat.seconds
            self._index += 1
        if index != self._index:
            self._sound()
        if not self.revealing:
            self.tapped()

    def tapped(self) -> None:
        self._index = len(self._beats) - 1
        if Hold.REVEAL in self.session.holds:
            self.session.release(Hold.REVEAL)

    def build(self, form: Form) -> None:
        beat, target = self.beat, self._scored.target
        found = beat.found
        if not found:
            self.draw_board(form, regions=False)
        else:
            board.draw_spotlit(form, self._lit)
            board.draw_labels(form, target)
            self.draw_corner(form)
            frame.draw_landed(
                form, self.view.rules, target, {pawn.square for pawn in self.view.pawns}
            )
        self.draw_pawns(form)
        if beat.pawn:
            board.draw_ring(form, beat.pawn.pawn.square)
        if found and beat.act is not Act.LANDED:
            self._close_up.draw(form, self.view, shown_pawns(self.view)[: beat.counted])
        self._draw_banner(form)
        if beat.act is Act.HOP:
            track.draw_rail(form)
        else:
            track.draw_standing(form, beat.scores, self.view.players)
        self._draw_target(form, found)
        self._draw_tally(form)
        if self.revealing:
            form.paragraph(self.t("score.skip"), side.MAIN_BUTTON, 32, MUTED)
        else:
            self._draw_next_button(form)

    def animate(self, canvas: DisplayList) -> None:
        self.animate_landing(canvas)
        beat, elapsed = self.beat, self.ui.now - self._beat_started
        progress = clamp(elapsed / beat.seconds)
        if beat.act is Act.LEAD and beat.seat is not None:
            text = self.t("score.lead", name=self.view.players[beat.seat].name)
            self._draw_headline(canvas, beat.seat, text, "trophy", elapsed)
        if self.ui.reduced_motion:
            return
        target = self._path[-1]
        if beat.act is Act.HUNT:
            leg, along = divmod(min(progress, 0.999) * (len(self._path) - 1), 1)
            spot = between(self._path[int(leg)], self._path[int(leg) + 1], ease_in_out(along))
            frame.draw_flying(canvas, self.view.rules, spot, _FLYING_ZOOM)
        elif beat.act is Act.SLAM:
            frame.draw_flying(
                canvas, self.view.rules, target, _FLYING_ZOOM - (_FLYING_ZOOM - 1) * progress**2
            )
        elif beat.act is Act.LANDED:
            draw_burst(canvas, target, progress, 260)
        elif beat.act is Act.POINTS and beat.points:
            self._draw_flying_points(canvas, elapsed)
        elif beat.act is Act.POINTS and beat.pawn:
            x, y = self._close_up.shown_at(beat.pawn.pawn.square)
            canvas.badge("0", (x, y - 44 * overshoot(clamp(elapsed / 0.2))), 44, INK, WHITE)
        elif beat.act is Act.HOP:
            after = self._beats[self._index + 1].scores
            track.draw_hopping(canvas, beat.scores, after, self.view.players, progress)

    def _sound(self) -> None:
        beat = self.beat
        if beat.act is Act.POINTS:
            hit = "bullseye" if beat.pawn and beat.points == self.view.rules.bullseye else "point"
            self.ui.speaker.play(hit if beat.points else "miss")
        elif beat.act in _SOUNDS:
            self.ui.speaker.play(_SOUNDS[beat.act])

    def _draw_banner(self, form: Form) -> None:
        beat = self.beat
        if beat.seat is None or beat.act is Act.LEAD:
            text = self.t(
                "score.it_was" if beat.found else "score.hunt",
                square=side.square_name(self._scored.target),
            )
            hint = "" if self.revealing else self.hint("score")
            banner.draw_message(form, None, text, hint, cues_of=self.view)
            return
        player = self.view.players[beat.seat]
        if beat.pawn:
            text = self.t(f"score.pawn{beat.points}")
        else:
            inside = sum(scored.giver_points > 0 for scored in self._scored.pawns)
            key = "score.giver_double" if beat.points > inside else "score.giver"
            text = self.t(key, count=inside, points=beat.points)
        banner.draw_turn(form, player)
        banner.draw_message(form, player, text)

    def _draw_target(self, form: Form, found: bool) -> None:
        target, swatch = self._scored.target, side.slot(114, 150)
        form.panel(swatch, board_colours()[target] if found else PANEL)
        if not found:
            form.icon("help", swatch.center, 96, MUTED)
            return
        form.badge(side.square_name(target), (swatch.centerx, swatch.bottom), 44, WHITE, INK)
        if any(self.view.players[seat].colour_help for seat in self.view.in_play):
            form.paragraph(describe(target, self.ui.settings.language), side.slot(294, 82))

    def _draw_tally(self, form: Form) -> None:
        """Each player's sum, written out as its points appear."""
        view, counted = self.view, shown_pawns(self.view)[: self.beat.counted]
        seats = [seat for seat in view.in_play if seat not in view.waiting]
        named = len(seats) <= _MOST_NAMED_ROWS
        step = 104 if named else min(72, 540 // len(seats))
        for index, seat in enumerate(sorted(seats, key=lambda seat: seat == view.giver)):
            rect = side.slot(382 + index * step, step - 4)
            form.panel(rect, PANEL, 16)
            line = Rect(rect.left + 10, rect.bottom - 52, rect.width - 24, 50)
            if named:
                form.text(view.players[seat].name, line.move(2, -44), 32, MUTED, "left")
            else:
                line.centery = rect.centery
            form.pawn(view.players[seat].pawn, (line.left + SMALL / 2, line.centery), SMALL)
            parts = [scored.points for scored in counted if scored.pawn.seat == seat]
            working = Rect(line.left + 60, line.top, 130, line.height)
            if seat == view.giver:
                form.icon("speech", (working.left + 24, line.centery), 40, MUTED)
                parts = [self._scored.points(seat)] if self.beat.giver_counted else []
            else:
                form.text(" + ".join(map(str, parts)), working, 36, align="left")
            if parts:
                total = Rect(line.right - 80, line.top, 80, line.height)
                colour = GOLD if sum(parts) else MUTED
                form.text(f"+{sum(parts)}", total, 44, colour, "right", bold=True)

    def _draw_next_button(self, form: Form) -> None:
        view = self.view
        form.button(
            "next",
            side.MAIN_BUTTON,
            partial(self.submit, Next(view.in_play[0])),
            self.t("score.results" if view.decided else "score.next"),
            "trophy" if view.decided else "right",
            style="main",
            default=True,
        )

    def _draw_flying_points(self, canvas: DisplayList, elapsed: float) -> None:
        beat = self.beat
        assert beat.seat is not None
        square = beat.pawn.pawn.square if beat.pawn else self._scored.target
        source = self._close_up.cell(square)
        popped = (source.centerx, source.centery - 64 * overshoot(clamp(elapsed / 0.2)))
        flight = clamp(1 - (beat.seconds - elapsed) / _FLIGHT_SECONDS)
        x, y = between(popped, track.pawn_places(beat.scores)[beat.seat], flight**2)
        text = f"+{beat.points}"
        if beat.pawn and beat.points == self.view.rules.bullseye and not flight:
            draw_burst(canvas, source.center, elapsed / 1.1, 620)
            self._draw_headline(canvas, beat.seat, self.t("score.bullseye"), "target", elapsed)
        width = canvas.measure(text, 64, True) + 32
        spot = around((x, y - 60 * arc(flight)), width, 80).clamp(Rect(8, 108, 1580, 968))
        canvas.panel(spot.inflate(14, 14), INK, 47)
        canvas.badge(text, spot.center, 64, GOLD, INK)

    def _draw_headline(
        self, canvas: DisplayList, seat: int, text: str, icon: str, elapsed: float
    ) -> None:
        entrance = 1 if self.ui.reduced_motion else clamp(elapsed / 0.35)
        rect = around((798 - 1500 * (1 - overshoot(entrance)), 860), 1240, 170)
        if not self.ui.reduced_motion:
            draw_burst(canvas, rect.center, elapsed / 1.1, 760)
        canvas.panel(rect.inflate(16, 16), INK, 56)
        canvas.panel(rect, GOLD, 48)
        canvas.pawn(self.view.players[seat].pawn, (rect.left + 100, rect.centery), LARGE)
        canvas.icon(icon, (rect.right - 100, rect.centery), 96, INK)
        canvas.text(text, rect.inflate(-350, 0), 120, INK, bold=True)
