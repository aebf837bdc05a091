"""Who gives the first cue."""

from functools import partial

from pygame import Rect

from game.engine.rules import FEWEST_PLAYERS
from game.phones.switch import PhoneSwitch
from game.session.game_session import GameSession
from game.tv.context import Ui
from game.tv.parts import people
from game.tv.render.palette import MUTED, PARTY
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import Form


class FirstGiverScene(Overlay, SessionScene):
    def __init__(
        self, ui: Ui, session: GameSession, phones: PhoneSwitch, *, replacing: bool
    ) -> None:
        """`replacing`: the players have agreed to give up an unfinished game."""
        super().__init__(ui, session, phones)
        self._replacing = replacing

    def build(self, form: Form) -> None:
        self.heading(form, self.t("first.title"))
        for index, colour in enumerate(PARTY):
            form.icon("shirt", (960 + (index - 2) * 130, 220), 120, colour)
        form.text(self.t("first.text"), Rect(100, 310, 1720, 60), 44, MUTED)
        lineup = self.session.lineup.players
        places = people.places(len(lineup), Rect(0, 400, 1920, 500))
        for seat, (player, rect) in enumerate(zip(lineup, places, strict=True)):
            spot = people.tile(
                form,
                rect,
                player,
                self.name_of(player),
                self.phones.connected(player),
                partial(self._start, seat),
            )
            form.pawn(player.pawn, spot, people.pawn_size(rect))
        rect = Rect(660, BOTTOM_ROW, 600, BUTTON_HEIGHT)
        label = self.t("first.random")
        form.button("random", rect, self._at_random, label, "dice", style="main", default=True)

    def _at_random(self) -> None:
        self._start(self.session.dice.randrange(len(self.session.lineup.players)))

    def _start(self, seat: int) -> None:
        if len(self.session.lineup.players) >= FEWEST_PLAYERS:
            self.session.start(seat, replacing=self._replacing)
        self.close()
