"""The base of every screen."""

from collections.abc import Hashable

from pygame import Rect

from game.engine.moves import Move
from game.phones.switch import PhoneSwitch
from game.session.commands import Command, LeaveGame, Undo
from game.session.holds import Hold
from game.session.refusal import Refusal
from game.session.running_game import RunningGame
from game.session.session import Session
from game.tv.context import Ui
from game.tv.input.intents import Intent
from game.tv.render.display_list import DisplayList
from game.tv.render.motion import clamp
from game.tv.ui.form import ButtonCanvas
from game.words.i18n.locale import Translator


class Scene:
    """One screen. `build` draws it, and each other hook has a default that does little."""

    # Scenes of one family share a backdrop, so no wipe is drawn between them.
    family = ""
    # An overlay that belongs to one turn closes when the game moves on.
    tied_to_turn = False
    # How play is held while this is on the stack. If a phone releases the hold, it goes `back`.
    hold: Hold | None = None
    # Drawn over a dimmed picture of the scene beneath, instead of filling the screen.
    floats = False
    plays_tune = False
    text_field: Rect | None = None
    # Only a screen with a banner has room for the sign that calls the room's eyes back.
    has_banner = False
    toast_y, subtitle_y = 70, 1058

    def __init__(self, ui: Ui) -> None:
        self.ui, self.born = ui, ui.now

    # The hooks for drawing.

    def build(self, form: ButtonCanvas) -> None:
        """Draw what stands still, and the buttons. Called again after any input or move."""

    def picture_depends_on(self) -> Hashable:
        """Whatever else `build` reads, such as a timer. A change in it calls `build` again."""
        return None

    def animate(self, canvas: DisplayList) -> None:
        """Draw what moves. Called every frame."""

    # The hooks for time and input.

    def update(self) -> None:
        """Called every frame while on top."""

    def covered(self) -> None:
        """Another scene is now on top, or this one has left the stack."""

    def tapped(self) -> None:
        """A tap or Enter that no button took."""

    def typed(self, intent: Intent) -> bool:
        """Returns whether the scene took this key or text."""
        return False

    def back(self) -> None:
        """Esc, or a remote's Back."""
        self.close()

    # What the app asks before it takes a tap or interrupts.

    def page_shown(self) -> Hashable:
        """A change in this counts as a new screen, on which a double tap must not land."""
        return None

    @property
    def shows_secret(self) -> bool:
        return False

    @property
    def room_looks_away(self) -> bool:
        """From the warning until the secret is hidden again."""
        return False

    @property
    def revealing(self) -> bool:
        return False

    # For subclasses to use.

    @property
    def t(self) -> Translator:
        return self.ui.t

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

    def __init__(self, ui: Ui, session: Session, phones: PhoneSwitch) -> None:
        super().__init__(ui)
        self.session, self.phones = session, phones
        self.opened_in = session.game
        self._turn = session.game.turn if session.game else None

    @property
    def game(self) -> RunningGame:
        """The one that was on the table when this scene was opened."""
        assert self.opened_in is not None
        return self.opened_in

    def submit(self, move: Move) -> None:
        """A move of the turn that this scene was opened in."""
        self.game.submit(move, self._turn, self.ui.report)

    def open(self, scene: "type[SessionScene]") -> None:
        self.ui.stack.push(scene(self.ui, self.session, self.phones))

    def run(self, command: Command) -> None:
        self.session.run(command, reply=self.ui.report)

    def undo(self, what: str) -> None:
        """Says that `what` was taken back, once it has been."""

        def reply(refusal: Refusal | None) -> None:
            if refusal:
                self.ui.report(refusal)
            else:
                self.ui.say(self.t("undo.done", what=what))

        self.session.run(Undo(), reply=reply)

    def leave_game(self) -> None:
        self.run(LeaveGame())
