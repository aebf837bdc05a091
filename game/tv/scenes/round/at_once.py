"""Placing pawns all at once. The screen shows only those that are being placed on it."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.engine.seats import Seat
from game.engine.squares import Square
from game.phones.presence import Presence
from game.tv.parts import banner, board, side
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.render.layout import grid
from game.tv.render.palette import INK, PANEL, WHITE
from game.tv.render.sprites import Face
from game.tv.scenes.round.guess import GuessScene
from game.tv.ui.form import ButtonCanvas

_MOST_NAMES = 5
_MOST_NAMED_TILES = 4  # more rows would be too low to tap


class AtOnceScene(GuessScene):
    """Each guesser has a tile. Tapping one takes up that pawn, and so does dragging it out."""

    confirm_size = (148, 84)
    _taken_up: int | None = None
    _thinking: frozenset[int] | None = None

    @property
    def seat(self) -> int | None:
        people = self._people
        if self._taken_up in people:
            return self._taken_up
        return next((seat for seat in people if not self.on_phone(self.view.seats[seat])), None)

    @property
    def player(self) -> Seat:
        return self.giver if self.seat is None else self.view.seats[self.seat]

    @property
    def ghost(self) -> Square | None:
        return self.chooser.square if self.chooser else None

    @property
    def hides_pawns(self) -> bool:
        return not self.ghosts()

    def ghosts(self) -> dict[int, Square]:
        squares = {seat: self.placers[seat].square for seat in self._people}
        return {seat: square for seat, square in squares.items() if square}

    def picture_depends_on(self) -> Hashable:
        return super().picture_depends_on(), self.seat

    def update(self) -> None:
        super().update()
        before, now = self._thinking or self.view.acting, self.view.acting
        self._thinking = now
        for seat in before - now:
            self.placers[seat].clear()
            self.ui.speaker.play("place")
        for seat in now - before:  # an undo
            self._taken_up = None if self.on_phone(self.view.seats[seat]) else seat

    def pawn_taken_up(self, seat: int) -> None:
        self._taken_up = seat

    def draw_players(self, form: ButtonCanvas) -> None:
        placing = None if self.seat is None else self.player
        if placing:
            banner.draw_turn(form, placing)
        timer = self.game.countdown.seconds_left
        banner.draw_message(form, placing, *self.task(), cues_of=self.view, timer=timer)
        guessers = self._guessers
        if len(guessers) <= _MOST_NAMED_TILES:
            height = min(94, (side.TURN_CARD.height + 4) // len(guessers) - 4)
            tiles = grid(len(guessers), 1, side.TURN_CARD, (side.WIDTH, height), 4)
        else:
            tiles = grid(len(guessers), 3, side.TURN_CARD, (98, 94), 7)
        for seat, rect in zip(guessers, tiles, strict=True):
            self._draw_tile(form, seat, rect)
        for seat, square in self.ghosts().items():
            if self.placers[seat].asking:
                form.grips.append((board.BOARD.square(square), self.placers[seat]))
        # Where two ghosts share a square, a finger takes the one in the banner.
        form.grips.sort(key=lambda grip: grip[1] is not self.chooser)

    def draw_confirm(self, form: ButtonCanvas, seat: int, rect: Rect) -> None:
        own, place = seat == self.seat, partial(self.place, seat)
        key = "confirm" if own else f"confirm:{seat}"
        face = form.button(key, rect, place, style="light", default=own, floats=True)
        form.pawn(self.view.seats[seat].pawn, (face.left + 44, face.centery), SMALL)
        form.icon("check", (face.right - 44, face.centery), 48, INK)

    def prompt(self) -> str:
        if self.seat is not None:
            return "\n".join(one.shown_name for one in self.player.members) or self.t(
                "guess.at_once"
            )
        thinking = [self.view.seats[seat] for seat in self._guessers if seat in self.view.acting]
        for player in thinking:
            if self.phones.presence(player) is Presence.NAPPING:
                return self.t("turn.wake_phone", name=player.name)
        names = [player.name for player in thinking]
        if len(names) > _MOST_NAMES:
            names[_MOST_NAMES - 1 :] = [self.t("guess.more", count=len(names) - _MOST_NAMES + 1)]
        return "\n".join([self.t("guess.thinking"), *names])

    @property
    def _guessers(self) -> list[int]:
        view = self.view
        after = view.in_play.index(view.giver)
        clockwise = view.in_play[after + 1 :] + view.in_play[:after]
        return [seat for seat in clockwise if seat not in view.waiting]

    @property
    def _people(self) -> list[int]:
        """Those who have yet to place, without the computers."""
        view = self.view
        return [s for s in self._guessers if s in view.acting and not view.seats[s].computer]

    def _draw_tile(self, form: ButtonCanvas, seat: int, rect: Rect) -> None:
        player, thinking, lit = self.view.seats[seat], seat in self.view.acting, seat == self.seat
        if seat in self._people:
            take_up = partial(self.pawn_taken_up, seat)
            face = form.button(f"seat:{seat}", rect, take_up, style="light" if lit else "plain")
            form.hotspot(f"seat:{seat}", rect, take_up, leads_to="board")
            form.grips.append((rect, self.placers[seat]))
        else:
            face = form.card(rect, PANEL, 28)
        size = MEDIUM if face.height >= MEDIUM else SMALL
        spot = (face.left + 11 + size / 2, face.centery + 2)
        look: Face = "dismayed" if self.hurried else "thinking"
        form.pawn(player.pawn, spot, size, face=look if thinking else "delighted")
        if rect.width == side.WIDTH:
            name = Rect(face.left + size + 18, face.top + 2, face.width - size - 32, face.height)
            write = form.paragraph if size == MEDIUM else form.text
            write(player.name, name, 32, INK if lit else WHITE, "left", bold=True)
        mark = "check" if not thinking else "phone" if self.on_phone(player) else None
        if mark:
            corner = (face.left + (78 if size == MEDIUM else 42), face.bottom - 14)
            form.disc(corner, 38, INK if thinking else WHITE, edge=INK)
            form.icon(mark, corner, 24, WHITE if thinking else INK)
