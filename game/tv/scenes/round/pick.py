"""Picking the secret colour, which is all that the room looks away for."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from game.colour.board import board_of
from game.engine.deck import Card
from game.engine.moves import Pick
from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.commands import MoveOn
from game.session.session import Session
from game.tv.context import Ui
from game.tv.input.intents import Device
from game.tv.parts import card, side
from game.tv.parts.own_language import draw_said
from game.tv.parts.people import HUGE
from game.tv.parts.prompt import draw_picture_prompt, draw_prompt
from game.tv.parts.ready import draw_ready
from game.tv.render.captions import draw_bubble, draw_ribbon
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.motion import TRAVEL, between, ease_in_out, overshoot
from game.tv.render.palette import GOLD, INK
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.scenes.round.choosing import Chooser
from game.tv.scenes.round.giving import givers_t, said_to_giver
from game.tv.scenes.round.secret import SHOW_BUTTON, WARNING_SECONDS, SecretScene
from game.tv.ui.form import ButtonCanvas
from game.words.descriptions import describe

_TURNING_SECONDS = 0.45
_DEALT_FROM, _DEALT_TO, _DEALT_SIZE = (2040, 540), (1080, 540), (136, 212)
_CARD_PHONE_BUTTON = Rect(60, 840, 500, 100)
_ON_BUTTON = side.slot(876, 190)
_READY = Rect(1380, 816, 480, 150)


class PickScene(SecretScene):
    """The colour can be changed until it is hidden, which plays the pick."""

    def __init__(
        self, ui: Ui, session: Session, phones: PhoneSwitch, givers_view: Callable[[], View]
    ) -> None:
        super().__init__(ui, session, phones, givers_view)
        self.chooser = Chooser()
        self.picked_here = False
        self.mascot_place = (960 if self.view.free_pick else 870, 540)
        self._was_covered = False
        self._opened_at = float("-inf")

    @property
    def shown(self) -> bool:
        return super().shown and (self.opened or not self._phone_in_use)

    @property
    def room_looks_away(self) -> bool:
        return super().room_looks_away and (self.opened or not self._phone_in_use)

    @property
    def _is_dealt(self) -> bool:
        return self.progress(TRAVEL) >= 1

    def page_shown(self) -> Hashable:
        return self.shown, self.room_looks_away

    def picture_depends_on(self) -> Hashable:
        return super().picture_depends_on(), self._is_dealt, self._turned < 1, self._phone_in_use

    def update(self) -> None:
        super().update()
        if self._was_covered:  # the card is dealt where it can be seen
            self.born, self._was_covered = self.ui.now, False

    def covered(self) -> None:
        super().covered()
        self._was_covered = True

    def show(self) -> None:
        # The same key has just ended the last round, and the room has not looked away yet.
        if self.ui.device in (Device.KEYS, Device.PAD) and self.age < WARNING_SECONDS:
            return
        super().show()
        self._opened_at = self.ui.now

    def animate(self, canvas: DisplayList) -> None:
        super().animate(canvas)
        if self.view.free_pick:
            return
        if not (self.shown or self._is_dealt):
            place = between(_DEALT_FROM, _DEALT_TO, overshoot(self.progress(TRAVEL)))
            card.draw_back(canvas, around(place, *_DEALT_SIZE))
        elif self.shown and self._turned < 1 and (own := self.givers_view().card):
            card.draw_turning(canvas, self.view, own, ease_in_out(self._turned))

    def draw_warning(self, form: ButtonCanvas) -> None:
        view, t = self.view, givers_t(self)
        if key := self._phone_in_use:
            form.icon("phone", (960, 270), 200, GOLD)
            self.draw_giver(form, said_to_giver(self, key, name=self.giver.name))
            rect, use_tv = SHOW_BUTTON.inflate(-100, -28), partial(self.run, MoveOn(view.giver))
            form.button("use_tv", rect, use_tv, t("secret.use_tv"), "screen", default=True)
        elif self.onlookers:
            super().draw_warning(form)
            label = t("secret.show_board" if view.free_pick else "secret.show_card")
            form.button(
                "show", SHOW_BUTTON, self.show, label, "eye", style="main", size=52, default=True
            )
            self._draw_offer_of_a_card_phone(form)
        if self._is_dealt and not view.free_pick:
            card.draw_back(form, around(_DEALT_TO, *_DEALT_SIZE))
        draw_ready(form, self.t, view, _READY)
        self.draw_corner(form)
        if view.last_regular_round:
            draw_ribbon(form, self.t("round.last_begins"), (330, 72), 52, widest=480)

    def draw_secret(self, form: ButtonCanvas) -> None:
        chosen, own = self.chooser.square, self.givers_view().card
        if own:
            with form.in_greys():
                self._draw_card(form, own)
            form.pawn(self.giver.pawn, side.TURN_CARD.center, HUGE, face="thinking")
        else:
            self._draw_free_pick(form)
        if chosen:
            self.draw_heading(form, "secret.remember" if self.onlookers else "secret.yours")
            self._draw_main_button(form)
        else:
            self.draw_heading(form, "secret.pick" if own else "secret.free", "pick")
        self.draw_corner(form)

    @property
    def _phone_in_use(self) -> str:
        """The key of what to say while the giver's own phone or the table's has the card."""
        if self.game.on_phone(self.view.giver):
            return "turn.wake_phone" if self.naps(self.giver) else "secret.on_phone"
        passed = (
            self.phones.has_card and self.onlookers and self.game.giver_with_the_card is not None
        )
        return "secret.pass_the_card" if passed else ""

    @property
    def _turned(self) -> float:
        return self.progress(_TURNING_SECONDS, delay=max(0, self._opened_at - self.born))

    def _draw_main_button(self, form: ButtonCanvas) -> None:
        if self.giver.is_a_child:  # who goes on to the pictures, and hides the colour there
            face = form.button("confirm", _ON_BUTTON, self._pick, style="main", default=True)
            form.icon("right", face.center, 150, INK)
        else:
            self.draw_hide_button(form, self._pick)

    def _draw_offer_of_a_card_phone(self, form: ButtonCanvas) -> None:
        if not (self.phones.has_card or self.giver.is_a_child):
            offer, label = partial(self.open, PhonesScene), self.t("secret.card_phone")
            form.button("card_phone", _CARD_PHONE_BUTTON, offer, label, "phone", size=32)

    def _draw_card(self, form: ButtonCanvas, own: Card) -> None:
        chosen, t, view = self.chooser.square, givers_t(self), self.view
        help_in = t if self.giver.colour_help else None
        for index, (square, rect) in enumerate(zip(own, card.CHOICES, strict=True)):
            key, choose = f"swatch:{index}", partial(self.chooser.move_to, square)
            form.hotspot(key, rect, choose, default=not index, leads_to="confirm", on_focus=True)
        if self._turned < 1:
            card.draw_places(form, view, (), None, help_in)
            return
        card.draw_face(form, view, own, chosen, help_in)
        card.draw_places(form, view, own, chosen, help_in)
        if form.focus in form.buttons and form.focus:  # the card has covered its ring
            form.focus_ring(form.buttons[form.focus].rect)
        room = card.UNDER_THE_BOARD
        if chosen is None:
            bubble = room.inflate(-60, -100)
            draw_bubble(form, bubble)
            draw_said(
                form, said_to_giver(self, "secret.tap_colour"), bubble.inflate(-60, -20), 64, INK
            )
            return
        name = Rect(card.CARD_LENS.right + 24, room.top, room.width - 360, 220)
        form.text(side.square_name(chosen), name, 160, bold=True)
        words = describe(board_of(view), chosen, t.language) if help_in else ""
        form.paragraph(words, Rect(name.bottomleft, (name.width, 112)), 44)

    def _draw_free_pick(self, form: ButtonCanvas) -> None:
        form.drag_area = self.chooser
        self.draw_board(form, self.chooser.square)
        if self.chooser.square:
            return
        form.pawn(self.giver.pawn, side.TURN_CARD.center, HUGE, face="thinking")
        if self.giver.is_a_child:
            draw_picture_prompt(form, board_of(self.view), self.giver.pawn, "hand")
        else:
            draw_prompt(form, said_to_giver(self, "secret.tap_square"))

    def _pick(self) -> None:
        if self.chooser.square:
            self.picked_here = True
            self.submit(Pick(self.view.giver, self.chooser.square))
