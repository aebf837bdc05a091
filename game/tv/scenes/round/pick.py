"""Picking the secret colour, which is all that the room looks away for."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from game.colour.board import board_of
from game.engine.deck import Card
from game.engine.moves import Pick
from game.engine.views import View
from game.session.commands import MoveOn
from game.tv.input.intents import Device
from game.tv.parts import card, side
from game.tv.parts.own_language import draw_said
from game.tv.parts.people import HUGE
from game.tv.parts.prompt import draw_picture_prompt, draw_prompt
from game.tv.parts.turn_card import draw_ready
from game.tv.render.captions import draw_bubble, draw_ribbon
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.motion import TRAVEL, between, ease_in_out, overshoot
from game.tv.render.palette import GOLD, INK
from game.tv.scene import Context
from game.tv.scenes.overlays.pause import PauseScene
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.scenes.round.choosing import Chooser
from game.tv.scenes.round.in_game import draw_corner, givers_t, said_to_giver
from game.tv.scenes.round.secret import SHOW_BUTTON, WARNING_SECONDS, SecretScene
from game.tv.ui.canvas import ButtonCanvas
from game.words.descriptions import describe

_TURNING_SECONDS = 0.45
_DEALT_FROM, _DEALT_TO, _DEALT_SIZE = (2040, 540), (1080, 540), (136, 212)
_CARD_PHONE_BUTTON = Rect(60, 840, 500, 100)
_ON_BUTTON = side.slot(876, 190)
_READY = Rect(1380, 816, 480, 150)


class PickScene(SecretScene):
    """Its button makes only keys wait. The colour can be changed until hiding it plays the pick."""

    def __init__(self, context: Context, givers_view: Callable[[], View]) -> None:
        super().__init__(context, givers_view)
        self.chooser = Chooser()
        self.picked_here = False
        self.mascot_place = (960 if self.view.free_pick else 870, 540)
        self._age_when_opened = 0.0

    @property
    def shown(self) -> bool:
        return super().shown and (self.opened or not self._phone_in_use)

    @property
    def room_looks_away(self) -> bool:
        return super().room_looks_away and (self.opened or not self._phone_in_use)

    @property
    def _is_dealt(self) -> bool:
        return self.progress(TRAVEL) >= 1

    @property
    def page(self) -> Hashable:
        return self.shown, self.room_looks_away

    def build(self, canvas: ButtonCanvas) -> None:
        canvas.watch(lambda: (self._is_dealt, self._turned < 1, self._phone_in_use))
        super().build(canvas)

    def back(self) -> None:
        self.open(PauseScene)

    def covered(self) -> None:
        """The card is dealt again once it can be seen."""
        self.opened, self.age, self._age_when_opened = False, 0, 0

    def hide(self) -> None:
        self.opened = False

    def show(self) -> None:
        # The same key has just ended the last round, and the room has not looked away yet.
        if self.ui.device in (Device.KEYS, Device.PAD) and self.age < WARNING_SECONDS:
            return
        super().show()
        self._age_when_opened = self.age

    def animate(self, canvas: DisplayList) -> None:
        super().animate(canvas)
        if self.view.free_pick:
            return
        if not (self.shown or self._is_dealt):
            place = between(_DEALT_FROM, _DEALT_TO, overshoot(self.progress(TRAVEL)))
            card.draw_back(canvas, around(place, *_DEALT_SIZE))
        elif self.shown and self._turned < 1 and (own := self.givers_view().card):
            card.draw_turning(canvas, self.view, own, ease_in_out(self._turned))

    def draw_warning(self, canvas: ButtonCanvas) -> None:
        view, t = self.view, givers_t(self)
        if key := self._phone_in_use:
            canvas.icon("phone", (960, 270), 200, GOLD)
            self.draw_giver(canvas, said_to_giver(self, key, name=self.giver.name))
            rect, use_tv = SHOW_BUTTON.inflate(-100, -28), partial(self.run, MoveOn(view.giver))
            canvas.button("use_tv", rect, use_tv, t("secret.use_tv"), "screen", default=True)
        elif self.game.has_onlookers:
            self.draw_look_away(canvas)
            label = t("secret.show_board" if view.free_pick else "secret.show_card")
            canvas.main_button("show", SHOW_BUTTON, self.show, label, "eye", size=52)
            self._draw_offer_of_a_card_phone(canvas)
        if self._is_dealt and not view.free_pick:
            card.draw_back(canvas, around(_DEALT_TO, *_DEALT_SIZE))
        draw_ready(canvas, self.t, view, _READY)
        draw_corner(self, canvas)
        if view.last_regular_round:
            draw_ribbon(canvas, self.t("round.last_begins"), (330, 72), 52, widest=480)

    def draw_secret(self, canvas: ButtonCanvas) -> None:
        chosen, own = self.chooser.square, self.givers_view().card
        if own:
            with canvas.in_greys():
                self._draw_card(canvas, own)
            canvas.pawn(self.giver.pawn, side.TURN_CARD.center, HUGE, face="thinking")
        else:
            self._draw_free_pick(canvas)
        if chosen:
            self.draw_heading(
                canvas, "secret.remember" if self.game.has_onlookers else "secret.yours"
            )
            self._draw_main_button(canvas)
        else:
            self.draw_heading(canvas, "secret.pick" if own else "secret.free", "pick")
        draw_corner(self, canvas)

    @property
    def _phone_in_use(self) -> str:
        """The key of what to say while the giver's own phone or the table's has the card."""
        if self.game.on_phone(self.view.giver):
            return "turn.wake_phone" if self.phones.naps(self.giver) else "secret.on_phone"
        passed = (
            self.phones.has_card
            and self.game.has_onlookers
            and self.game.giver_with_the_card is not None
        )
        return "secret.pass_the_card" if passed else ""

    @property
    def _turned(self) -> float:
        return self.progress(_TURNING_SECONDS, delay=self._age_when_opened)

    def _draw_main_button(self, canvas: ButtonCanvas) -> None:
        if self.giver.is_a_child:  # who goes on to the pictures, and hides the colour there
            face = canvas.main_button("confirm", _ON_BUTTON, self._pick)
            canvas.icon("right", face.center, 150, INK)
        else:
            self.draw_hide_button(canvas, self._pick)

    def _draw_offer_of_a_card_phone(self, canvas: ButtonCanvas) -> None:
        if not (self.phones.has_card or self.giver.is_a_child):
            offer, label = partial(self.open, PhonesScene), self.t("secret.card_phone")
            canvas.button("card_phone", _CARD_PHONE_BUTTON, offer, label, "phone", size=32)

    def _draw_card(self, canvas: ButtonCanvas, own: Card) -> None:
        chosen, t, view = self.chooser.square, givers_t(self), self.view
        help_in = t if self.giver.colour_help else None
        for index, (square, rect) in enumerate(zip(own, card.CHOICES, strict=True)):
            key, choose = f"swatch:{index}", partial(self.chooser.move_to, square)
            canvas.hotspot(key, rect, choose, default=not index, leads_to="confirm", on_focus=True)
        if self._turned < 1:
            card.draw_places(canvas, view, (), None, help_in)
            return
        card.draw_face(canvas, view, own, chosen, help_in)
        card.draw_places(canvas, view, own, chosen, help_in)
        if canvas.focus in canvas.buttons and canvas.focus:  # the card has covered its ring
            canvas.focus_ring(canvas.buttons[canvas.focus].rect)
        room = card.UNDER_THE_BOARD
        if chosen is None:
            bubble = room.inflate(-60, -100)
            draw_bubble(canvas, bubble)
            draw_said(
                canvas, said_to_giver(self, "secret.tap_colour"), bubble.inflate(-60, -20), 64, INK
            )
            return
        name = Rect(card.CARD_LENS.right + 24, room.top, room.width - 360, 220)
        canvas.text(side.square_name(chosen), name, 160, bold=True)
        words = describe(board_of(view), chosen, t.language) if help_in else ""
        canvas.paragraph(words, Rect(name.bottomleft, (name.width, 112)), 44)

    def _draw_free_pick(self, canvas: ButtonCanvas) -> None:
        canvas.drag_area = self.chooser
        self.draw_board(canvas, self.chooser.square)
        if self.chooser.square:
            return
        canvas.pawn(self.giver.pawn, side.TURN_CARD.center, HUGE, face="thinking")
        if self.giver.is_a_child:
            draw_picture_prompt(canvas, board_of(self.view), self.giver.pawn, "hand")
        else:
            draw_prompt(canvas, said_to_giver(self, "secret.tap_square"))

    def _pick(self) -> None:
        if self.chooser.square:
            self.picked_here = True
            self.submit(Pick(self.view.giver, self.chooser.square))
