"""Placing pawns: one seat after another, or all at once with a tile for each."""

from collections.abc import Hashable
from contextlib import nullcontext
from functools import partial

from pygame import Rect

from game.colour.board import board_of
from game.engine.moves import Double, Guess
from game.engine.scoring import PlacedPawn
from game.engine.seats import Seat
from game.engine.squares import Square
from game.engine.views import Task, View
from game.session.holds import Hold
from game.session.shown_cues import shown_cues
from game.tv.input.intents import Device, Intent, Typed
from game.tv.parts import banner, board, guesser_tiles, side
from game.tv.parts.own_language import Said, own_translator, said_in
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.parts.prompt import ROOM, draw_picture_prompt, draw_prompt
from game.tv.parts.turn_card import draw_everyones_card, draw_ready, draw_thinking, first_few
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import INK, PANEL
from game.tv.render.sprites import Face
from game.tv.scene import Context
from game.tv.scenes.round.board_scene import BoardScene, GiversSecret
from game.tv.scenes.round.cue_entry import SpellingKeyboard
from game.tv.scenes.round.pawns_in_hand import PawnsInHand, Placer
from game.tv.ui.canvas import ButtonCanvas
from game.words.i18n.locale import Translator

_COMPUTERS_BUBBLE = Rect(140, 988, 1408, 80)
_CONFIRM_WITH_WORDS, _CONFIRM_WITH_MASCOT = (232, 84), (148, 84)
_DEVICE_ICONS = {Device.TOUCH: "hand", Device.MOUSE: "pointer"}
_MOST_NAMES = 5
_READY = side.slot(976, 94)


class GuessScene(BoardScene):
    """Ghosts and the magnifier are in the moving layer, so that moving a pawn builds nothing."""

    def __init__(
        self,
        context: Context,
        landed: tuple[PlacedPawn, ...],
        secret: GiversSecret,
    ) -> None:
        super().__init__(context, landed, secret)
        self._views: tuple[View, View] | None = None  # the public one, and what was made of it
        self._hand = PawnsInHand(self.ui, self.game, lambda: self.view, self._guess)
        self.pawns_drawn: tuple[PlacedPawn, ...] = ()
        self._doubled = self.view.doubled
        self._phone_ghost: Square | None = None
        self._region_names: list[Rect] = []
        self._arrows_left_the_board = False

    @property
    def view(self) -> View:
        """The public view, with the pawns that the room has watched being placed."""
        public = self.game.view
        if self._views is None or self._views[0] is not public:
            self._views = public, public._replace(pawns=self.game.pawns_on_tv)
        return self._views[1]

    @property
    def seat(self) -> int | None:
        """The one whose pawn the pointer and the keys move."""
        return self._hand.seat

    @property
    def on_turn(self) -> Seat:
        return super().on_turn if self.seat is None else self.view.seats[self.seat]

    @property
    def chooser(self) -> Placer | None:
        return None if self.seat is None else self._hand.placers[self.seat]

    @property
    def ghost(self) -> Square | None:
        """The square in the magnifier."""
        seat = self.view.turn if self.seat is None else self.seat
        return None if seat is None else self.ghosts().get(seat)

    def ghosts(self) -> dict[int, Square]:
        """The pawns that are held over a square."""
        decision = self.session.computers.pointing
        if decision and isinstance(decision.move, Guess) and decision.move.seat == self.view.turn:
            return {decision.move.seat: decision.move.square}
        return {} if self._arrows_left_the_board else self._hand.squares

    def _still_parts(self) -> Hashable:
        """What `build` shows of the things that change without a tap or a move."""
        rooms = (board.room_for(square) for square in self.ghosts().values())
        on_names = tuple(room.center for room in rooms if room.collidelist(self._region_names) >= 0)
        asking = tuple(self._hand.to_confirm.items())
        hand = self.seat, self.ghost is None, self._shows_who_is_ready, asking
        return hand, on_names, self.session.computers.remark

    def update(self) -> None:
        ghost = self.phones.hub.ghost if self.phones.hub else None
        if ghost != self._phone_ghost and self.chooser:
            self._phone_ghost = ghost
            self.chooser.square, self.chooser.asking = ghost, ghost is not None
        self._hand.update()
        for seat in self.view.doubled - self._doubled:
            self.ui.speaker.play("lead")
            self.ui.say(self.t("double.staked", name=self.view.seats[seat].name))
        self._doubled = self.view.doubled
        if Hold.SPELLING in self.game.holds:
            self.ui.stack.push(SpellingKeyboard(self.ui, self.game))

    def _type_a_square(self, intent: Intent) -> bool:
        return isinstance(intent, Typed) and bool(self.chooser and self.chooser.type(intent.text))

    def build(self, canvas: ButtonCanvas) -> None:
        view, canvas.drag_area = self.view, self.chooser
        canvas.text_field, canvas.on_key = side.LENS, self._type_a_square
        self._arrows_left_the_board = canvas.focus not in (None, Placer.key, Placer.leads_to)
        wordless = view.at_once or self._childs_turn
        confirms = self._hand.confirm_spots(
            _CONFIRM_WITH_MASCOT if wordless else _CONFIRM_WITH_WORDS
        )
        language = self._own_t.language if self._colour_help else None
        names = language and board.region_names(
            canvas, board_of(view), language, self.busy_places()
        )
        self._region_names = list(names.values()) if names else []
        canvas.watch(self._still_parts)
        busy = [*map(board.room_for, self.ghosts().values()), *confirms.values()]
        self.draw_board(canvas, regions=self._colour_help, busy=busy, language=language)
        self.draw_pawns(canvas)
        self.pawns_drawn = view.pawns
        self._draw_banner(canvas)
        self._draw_guessers(canvas)
        if not self._childs_turn:
            self.draw_peek(canvas)
            self.draw_undo(canvas)
        if self.ghost is None:
            self._draw_prompt(canvas)
        if self._shows_who_is_ready:
            draw_ready(canvas, self.t, view, _READY)
        with canvas.in_greys():
            for seat, rect in () if self._arrows_left_the_board else confirms.items():
                self._draw_confirm(canvas, seat, rect, wordless=wordless)

    def animate(self, canvas: DisplayList) -> None:
        view = self.view
        super().animate(canvas)
        for seat, square in self.ghosts().items():
            board.draw_ring(canvas, square)
            if all(pawn.square != square for pawn in view.pawns):
                board.draw_ghost(canvas, square, view.seats[seat].pawn)
        if ghost := self.ghost:
            board.draw_lit_labels(canvas, ghost)
            t, note = self._own_t, self._note(ghost)
            side.draw_lens(
                canvas, side.LENS, t, view, ghost, described=self._colour_help, note=note
            )
        elif self.on_turn.computer and not view.at_once:
            draw_thinking(canvas, side.LENS, None if self.ui.reduced_motion else self.age)

    @property
    def _language(self) -> str:
        return "" if self.seat is None else self.on_turn.language

    @property
    def _own_t(self) -> Translator:
        return own_translator(self.t, self._language)

    @property
    def _colour_help(self) -> bool:
        return self.seat is not None and self.on_turn.colour_help

    @property
    def _childs_turn(self) -> bool:
        return self.seat is not None and self.on_turn.is_a_child

    @property
    def _crowd(self) -> bool:
        return self.view.at_once and len(self.view.guessers) > guesser_tiles.MOST_AT_THE_SIDE

    @property
    def _shows_who_is_ready(self) -> bool:
        """Words under the magnifier take that place."""
        ghost = self.ghost
        return bool(self.view.ready) and not (ghost and (self._colour_help or self._note(ghost)))

    def _said(self, key: str, **values: object) -> Said:
        return said_in(self.t, self._language, key, **values)

    def _guess(self, seat: int, square: Square) -> None:
        self.submit(Guess(seat, square))

    def _draw_banner(self, canvas: ButtonCanvas) -> None:
        view, seat, room = self.view, self.seat, banner.STRIP.copy()
        banner.draw_timer(canvas, room, self.game)
        if seat is not None and Double.do in view.moves_of(seat):
            last_chance = seat in view.last_chance
            label = self._own_t("double.last_chance" if last_chance else "double.stake")
            stake = partial(self.submit, Double(seat))
            banner.draw_double_button(canvas, room, label, stake, last_chance=last_chance)
        banner.draw_theme_and_stakes(canvas, room, self._own_t, view)
        cues = shown_cues(view, self.t.language, "" if seat is None else self._own_t.language)
        said, hint = Said(""), ""
        if not view.cues[-1]:  # a typed cue has the banner to itself
            which = "second" if len(view.cues) > 1 else "first"
            said = self._said(f"guess.{which}", name=self.giver.name)
            if self.ui.settings.help.hints and seat is not None and not self._childs_turn:
                hint = self.t(f"hint.{which}_guess")
        banner.draw_cues(canvas, room, self.giver.pawn, cues, said, hint)

    def _draw_guessers(self, canvas: ButtonCanvas) -> None:
        """The turn card and the track, either of which gives its place to the tiles."""
        view = self.view
        tiled = view.guessers if view.at_once and len(view.guessers) > 1 else ()
        crowd = self._crowd
        if not crowd:
            self._draw_remark_or_track(canvas)
        if tiled:
            for seat, rect in zip(tiled, guesser_tiles.tile_places(len(tiled)), strict=True):
                with canvas.in_greys() if crowd else nullcontext():
                    self._draw_tile(canvas, seat, rect)
            for seat, square in self._hand.to_confirm.items():
                canvas.grips.append((board.BOARD.square(square), self._hand.placers[seat]))
            # Where two ghosts share a square, a finger takes the one that is taken up.
            chooser = self.chooser
            canvas.grips.sort(key=lambda grip: grip[1] is not chooser)
        if tiled and not crowd:
            return
        if self.seat is None and view.at_once:
            icon = "phone" if self._hand.seats else "robot"
            draw_everyones_card(canvas, icon, self.t(f"guess.everyone.{icon}"))
        else:
            self.draw_turn_card(canvas)

    def _draw_tile(self, canvas: ButtonCanvas, seat: int, rect: Rect) -> None:
        lit, thinking = seat == self.seat, self.view.tasks[seat] is Task.GUESS
        if seat in self._hand.seats:
            key, take_up = f"seat:{seat}", partial(self._hand.pawn_taken_up, seat)
            face = canvas.button(key, rect, take_up, style="light" if lit else "card")
            canvas.hotspot(key, rect, take_up, leads_to=Placer.key)
            canvas.grips.append((rect, self._hand.placers[seat]))
        else:
            face = canvas.card(rect, PANEL, 28)
        look: Face = (
            "delighted"
            if not thinking
            else "dismayed"
            if self.game.countdown.is_short
            else "thinking"
        )
        mark = "check" if not thinking else "phone" if self.game.on_phone(seat) else None
        guesser_tiles.draw_tile(canvas, face, self.view.seats[seat], look, mark, lit=lit)

    def _draw_remark_or_track(self, canvas: ButtonCanvas) -> None:
        remark = self.session.computers.remark
        if remark is None:
            self.draw_track(canvas)
            return
        pawn, spot = self.view.seats[remark.seat].pawn, (70, _COMPUTERS_BUBBLE.centery)
        canvas.pawn(pawn, spot, MEDIUM, face="delighted" if remark.pleased else "dismayed")
        with canvas.in_greys():
            draw_bubble(canvas, _COMPUTERS_BUBBLE, self.t(remark.key, cue=remark.cue), 44)

    def _draw_confirm(self, canvas: ButtonCanvas, seat: int, rect: Rect, *, wordless: bool) -> None:
        own, place = seat == self.seat, partial(self._hand.place, seat)
        key = Placer.leads_to if own else f"confirm:{seat}"
        label, icon = ("", "") if wordless else (self._own_t("guess.place"), "check")
        face = canvas.button(
            key, rect, place, label, icon, style="light", size=36, default=own, floats=True
        )
        if wordless:
            canvas.pawn(self.view.seats[seat].pawn, (face.left + 44, face.centery), SMALL)
            canvas.icon("check", (face.right - 44, face.centery), 48, INK)

    def _draw_prompt(self, canvas: ButtonCanvas) -> None:
        seat, on_turn, remark = self.seat, self.on_turn, self.session.computers.remark
        room = ROOM.move_to(h=_READY.top - ROOM.top) if self.view.ready else ROOM
        if remark and self._crowd:  # whose tiles have the remark's usual place
            draw_prompt(canvas, Said(self.t(remark.key, cue=remark.cue)))
            return
        if seat is None:
            if self.view.at_once:
                canvas.paragraph(self._who_is_awaited(), room, bold=True)
            return
        on_phone = self.game.on_phone(seat)
        if self._childs_turn:
            icon = "phone" if on_phone else _DEVICE_ICONS.get(self.ui.device, "arrows")
            draw_picture_prompt(canvas, board_of(self.view), on_turn.pawn, icon)
        elif self._arrows_left_the_board:
            draw_prompt(canvas, self._said("guess.off_the_board"), room)
        elif on_phone:
            key = "turn.wake_phone" if self.phones.naps(on_turn) else "guess.on_phone"
            draw_prompt(canvas, self._said(key, name=on_turn.name), room)
        else:
            several = len(self._hand.seats) > 1
            draw_prompt(
                canvas, self._said("guess.at_once" if several else "guess.tap_square"), room
            )

    def _who_is_awaited(self) -> str:
        view, t, placing = self.view, self.t, self._hand.seats
        awaited = [view.seats[seat] for seat in placing or sorted(view.acting)]
        if napping := next(filter(self.phones.naps, awaited), None):
            return t("turn.wake_phone", name=napping.name)
        lines = [t("guess.thinking"), *first_few(t, [one.name for one in awaited], _MOST_NAMES)]
        if any(seat not in placing and not view.seats[seat].computer for seat in view.acting):
            lines += ["", t("guess.phones_first")]
        return "\n".join(lines)

    def _note(self, square: Square) -> str:
        """The words under the magnifier."""
        view, t = self.view, self._own_t
        if self._childs_turn:
            return ""
        if self.seat is not None and (blocker := self._hand.blocker(self.seat, square)) is not None:
            return t("guess.taken", name=view.seats[blocker].name)
        there = [view.seats[pawn.seat].name for pawn in view.pawns if pawn.square == square]
        if there and not self._colour_help:
            return "\n".join(first_few(t, there, 3))
        return ""
