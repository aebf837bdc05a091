"""The base of every screen."""

from collections.abc import Callable, Hashable
from typing import Concatenate, NamedTuple, ParamSpec

from game.engine.errors import Refusal
from game.engine.moves import Move
from game.engine.seats import Seat
from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.commands import Command, LeaveGame, Undo
from game.session.holds import Hold
from game.session.running_game import RunningGame
from game.session.session import Session
from game.tv.context import Ui
from game.tv.render.display_list import DisplayList
from game.tv.render.motion import clamp
from game.tv.ui.canvas import Action, ButtonCanvas
from game.words.i18n.locale import Translator

Arguments = ParamSpec("Arguments")


class Scene:
    """One screen, with five hooks: `build`, `animate`, `update`, `back` and `covered`."""

    # Scenes of one family share a backdrop, so no wipe is drawn between them.
    family = ""
    # An overlay that belongs to one turn closes when the game moves on.
    tied_to_turn = False
    # How an overlay holds play. If a phone releases the hold, the overlay goes `back`.
    hold: Hold | None = Hold.PAUSE
    # Drawn over a dimmed picture of the scene beneath, instead of filling the screen.
    floats = False
    toast_y, subtitle_y = 70, 1058

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.age = 0.0  # the seconds that it has been on top

    def build(self, canvas: ButtonCanvas) -> None:
        """Draw what stands still, and say what input does. Called when either may have changed."""

    def animate(self, canvas: DisplayList) -> None:
        """Draw what moves. Called every frame."""

    def update(self) -> None:
        """Called every frame while on top."""

    def back(self) -> None:
        """Esc, or a remote's Back."""
        self.close()

    def covered(self) -> None:
        """Another scene is now on top, or this one has left the stack."""

    @property
    def page(self) -> Hashable:
        """A change in this counts as a new screen, on which a double tap must not land."""
        return None

    @property
    def shows_secret(self) -> bool:
        return False

    @property
    def room_looks_away(self) -> bool:
        """The room looks away from the warning until the secret is hidden again."""
        return False

    @property
    def revealing(self) -> bool:
        return False

    @property
    def t(self) -> Translator:
        return self.ui.t

    def close(self) -> None:
        self.ui.stack.pop(self)

    def progress(self, seconds: float, delay: float = 0) -> float:
        """How far an entrance has come, from 0 to 1. With reduced motion it is always over."""
        return 1 if self.ui.reduced_motion else clamp((self.age - delay) / seconds)


class Context(NamedTuple):
    """What a screen about the players or their game is handed."""

    ui: Ui
    session: Session
    phones: PhoneSwitch


class SessionScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context.ui)
        self.context, self.session, self.phones = context, context.session, context.phones
        self.opened_in = game = context.session.game
        self._turn = game.turn if game else None

    @property
    def game(self) -> RunningGame:
        """The one that was on the table when this scene was opened."""
        assert self.opened_in is not None
        return self.opened_in

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def giver(self) -> Seat:
        return self.view.seats[self.view.giver]

    def open(
        self,
        scene: Callable[Concatenate[Context, Arguments], Scene],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> None:
        self.ui.stack.push(scene(self.context, *arguments, **options))

    def submit(self, move: Move) -> None:
        """A move of the turn that this scene was opened in."""
        self.game.submit(move, self._turn, self.ui.report)

    def run(self, command: Command, then: Action | None = None) -> None:
        """`then` is called once the command is carried out. A refusal is shown instead."""

        def reply(refusal: Refusal | None) -> None:
            self.ui.report(refusal)
            if then and not refusal:
                then()

        self.session.run(command, reply=reply)

    def undo(self, what: str) -> None:
        self.run(Undo(), lambda: self.ui.say(self.t("undo.done", what=what)))

    def leave_game(self) -> None:
        self.run(LeaveGame())
