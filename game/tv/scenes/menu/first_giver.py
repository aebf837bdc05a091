"""Who gives the first cue."""

from functools import partial

from pygame import Rect

from game.engine.rules import Rules
from game.phones.switch import PhoneSwitch
from game.session.session import Session
from game.tv.context import Ui
from game.tv.parts import people
from game.tv.render.captions import draw_bubble
from game.tv.render.palette import PARTY
from game.tv.scenes.menu.before_game import BeforeGameScene
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import ButtonCanvas


class FirstGiverScene(Overlay, BeforeGameScene):
    def __init__(
        self,
        ui: Ui,
        session: Session,
        phones: PhoneSwitch,
        *,
        replacing: bool,
        rules: Rules | None = None,
    ) -> None:
        """`replacing`: the players have agreed to give up an unfinished game.

        A rematch gives its `rules`, which after Continue need not be the chosen ones.
        """
        super().__init__(ui, session, phones)
        self._replacing, self._rules = replacing, rules

    @property
    def rules(self) -> Rules:
        return self._rules or super().rules

    def build(self, form: ButtonCanvas) -> None:
        self.heading(form, self.t("first.title"))
        for index, colour in enumerate(PARTY):
            form.icon("shirt", (960 + (index - 2) * 130, 210), 120, colour)
        draw_bubble(form, Rect(400, 290, 1120, 88), self.t("first.text"), 44, tail="bottom")
        seats = self.seats
        places = people.places(len(seats), Rect(120, 424, 1680, 480))
        for seat, (player, rect) in enumerate(zip(seats, places, strict=True)):
            start = partial(self._start, seat)
            spot = people.tile(form, rect, player, start, self.phones.connected(player))
            form.pawn(player.pawn, *spot)
        rect = Rect(660, BOTTOM_ROW, 600, BUTTON_HEIGHT)
        label = self.t("first.random")
        form.button("random", rect, self._at_random, label, "dice", style="main", default=True)

    def _at_random(self) -> None:
        self._start(self.session.dice.randrange(max(1, len(self.session.lobby.seats))))

    def _start(self, seat: int) -> None:
        if not self.seats_missing:
            self.session.start(seat, replacing=self._replacing, rules=self.rules)
        self.close()
