"""Picking the secret colour, and giving the first cue while it is still in view."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from game.engine.moves import Pick
from game.engine.squares import Square
from game.engine.state import Phase
from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.refusal import Refusal
from game.session.session import Session
from game.tv.context import Ui
from game.tv.parts.card import SWATCHES, draw_card
from game.tv.render.captions import draw_ribbon
from game.tv.render.palette import GOLD
from game.tv.scenes.round.choosing import Chooser
from game.tv.scenes.round.secret import SecretScene
from game.tv.ui.form import Action, ButtonCanvas


class PickScene(SecretScene):
    """The pick is played only with the cue, or on hiding it. Until then it can be changed."""

    def __init__(
        self,
        ui: Ui,
        session: Session,
        phones: PhoneSwitch,
        givers_view: Callable[[], View],
        leave: Action,
    ) -> None:
        super().__init__(ui, session, phones, givers_view)
        self.chooser = Chooser()
        self.chooser.leads_to = "type" if self.view.has_computer else "said"
        self.stays_for_cue = False  # until `leave` brings up the public screen
        self._leave = leave
        self._wants_tv = False

    @property
    def shown(self) -> bool:
        unwatched = not (self.onlookers or self._on_phone) and self.ui.stack.top is self
        return super().shown or unwatched

    @property
    def colour(self) -> Square | None:
        return super().colour or self.chooser.square

    def page_shown(self) -> Hashable:
        return super().page_shown(), self._on_phone

    def update(self) -> None:
        super().update()
        if self.onlookers and not self.asked_to_look_away and not self._on_phone:
            self.ask_to_look_away()
        if self._picked and not super().shown:  # back from the keyboard, or left alone
            self.confirm()

    def show(self) -> None:
        self._wants_tv = True
        super().show()

    def heading(self) -> tuple[str, str]:
        if self.colour:
            return self.controls.task, self.hint("first_cue")
        return self.t("secret.free" if self.view.free_pick else "secret.pick"), self.hint("pick")

    def prepare(self, give_cue: Action) -> None:
        if self._picked:
            give_cue()
        elif self.colour:
            self.stays_for_cue = True
            self.show()
            pick = Pick(self.view.giver, self.colour)
            self.game.submit(pick, self.game.turn, partial(self._after_pick, give_cue))

    def confirm(self) -> None:
        self.hide()
        self.stays_for_cue = False
        if self._picked:
            self._leave()
        elif self.colour:
            self.submit(Pick(self.view.giver, self.colour))

    def draw_secret(self, form: ButtonCanvas) -> None:
        card = self.givers_view().card
        if card is None:
            super().draw_secret(form)
            form.drag_area = None if self._picked else self.chooser
            return
        leads_to = self.chooser.leads_to
        for index, square in enumerate(() if self._picked else card):
            choose = partial(self.chooser.move_to, square)
            key, rect = f"swatch:{index}", SWATCHES[index]
            form.hotspot(key, rect, choose, default=not index, leads_to=leads_to, on_focus=True)
        draw_card(form, self.t, self.view, card, self.colour, described=self.giver_wants_help)

    def draw_look_away(self, form: ButtonCanvas, label: str = "secret.show_card") -> None:
        if self._on_phone:
            form.icon("phone", (960, 250), 150, GOLD)
            self.draw_giver(form, self.phone_text(self.giver, "secret.on_phone"))
            rect, text = Rect(660, 800, 600, 112), self.t("secret.use_tv")
            form.button("use_tv", rect, self._use_tv, text, "screen", default=True)
        else:
            super().draw_look_away(form, "secret.show_board" if self.view.free_pick else label)
        if self.view.last_round and not self.view.tie_round:
            draw_ribbon(form, self.t("round.last_begins"), (960, 56), 52)

    @property
    def _picked(self) -> bool:
        return self.view.phase is not Phase.PICK

    @property
    def _on_phone(self) -> bool:
        return self.on_phone(self.giver) and not self._wants_tv

    def _use_tv(self) -> None:
        self._wants_tv = True

    def _after_pick(self, give_cue: Action, refusal: Refusal | None) -> None:
        self.ui.report(refusal)
        if refusal is None:
            give_cue()
