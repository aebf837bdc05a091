"""The base of every screen."""

from game.engine.moves import Move
from game.engine.setup import Player
from game.phones.switch import PhoneSwitch
from game.session.game_session import GameSession
from game.session.refusal import Refusal
from game.tv.context import Ui
from game.tv.render.motion import clamp
from game.tv.stack import BaseScene
from game.words.i18n.locale import Translator


class Scene(BaseScene):
    def __init__(self, ui: Ui) -> None:
        self.ui, self.born = ui, ui.now

    @property
    def t(self) -> Translator:
        return self.ui.t

    def back(self) -> None:
        self.close()

    def close(self) -> None:
        self.ui.stack.pop(self)

    @property
    def age(self) -> float:
        return self.ui.now - self.born

    def progress(self, seconds: float, delay: float = 0) -> float:
        """How far an entrance has come, from 0 to 1. With reduced motion it is always over."""
        return 1 if self.ui.reduced_motion else clamp((self.age - delay) / seconds)


class SessionScene(Scene):
    """A screen about the players or their game. It can reach no secret."""

    def __init__(self, ui: Ui, session: GameSession, phones: PhoneSwitch) -> None:
        super().__init__(ui)
        self.session, self.phones = session, phones
        self._turn = session.turn

    def submit(self, move: Move) -> None:
        """A move of the turn that this scene was opened in."""
        self.session.submit(move, self._turn, self.ui.report)

    def arrange(self, move: Move) -> None:
        """A change to who is playing, which holds whoever's turn it is."""
        self.session.submit(move, None, self.ui.report)

    def undo(self, what: str) -> None:
        """Says that `what` was taken back, once it has been."""

        def reply(refusal: Refusal | None) -> None:
            if refusal:
                self.ui.report(refusal)
            else:
                self.ui.say(self.t("undo.done", what=what))

        self.session.undo(reply)

    def name_of(self, player: Player) -> str:
        return self.session.lineup.shown_name(player, self.t.language)

    def leave_game(self) -> None:
        self.ui.stack.pop_overlays()
        self.session.leave()
