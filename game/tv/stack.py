"""The stack that scenes sit on."""

from collections.abc import Hashable

from pygame import Rect

from game.session.holds import Hold
from game.tv.input.intents import Intent
from game.tv.render.display_list import DisplayList
from game.tv.ui.form import Form


class BaseScene:
    """What the app asks of a scene."""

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
    toast_y = 70

    @property
    def shows_secret(self) -> bool:
        return False

    @property
    def hides_pawns(self) -> bool:
        return False

    @property
    def revealing(self) -> bool:
        return False

    def step(self) -> Hashable:
        """A change in this counts as a new screen, on which a double tap must not land."""
        return None

    def moment(self) -> Hashable:
        """The still picture is built again when this changes, as it is after input or a move."""
        return None

    def build(self, form: Form) -> None:
        """Draw what stands still, and the buttons."""

    def animate(self, canvas: DisplayList) -> None:
        """Draw what moves. Called every frame."""

    def update(self) -> None:
        """Called every frame while on top."""

    def covered(self) -> None:
        """Another scene is now on top, or this one has left the stack."""

    def tapped(self) -> None:
        """A tap or Enter that no button took."""

    def typed(self, intent: Intent) -> bool:
        return False

    def back(self) -> None:
        """Esc, or a remote's Back."""


class SceneStack:
    """The game's own scene at the bottom, and overlays above it. Only the top one is live."""

    def __init__(self) -> None:
        self.scenes: list[BaseScene] = []

    @property
    def top(self) -> BaseScene:
        return self.scenes[-1]

    def beneath(self, scene: BaseScene) -> BaseScene:
        """What `scene` floats over: the nearest one below it that fills the screen."""
        below = self.scenes[: self.scenes.index(scene)]
        return next(one for one in reversed(below) if not one.floats)

    def push(self, scene: BaseScene) -> None:
        self.top.covered()
        self.scenes.append(scene)

    def pop(self, scene: BaseScene) -> None:
        """Close `scene` and whatever is above it."""
        while scene in self.scenes[1:]:
            self.scenes.pop().covered()

    def pop_overlays(self) -> None:
        if len(self.scenes) > 1:
            self.pop(self.scenes[1])

    def set_base(self, scene: BaseScene) -> None:
        for overlay in self.scenes[1:]:
            if overlay.tied_to_turn:
                self.pop(overlay)
        if self.scenes:
            self.scenes[0].covered()
        self.scenes[:1] = [scene]
