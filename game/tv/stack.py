"""The stack that scenes sit on."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # a scene is handed the stack that it sits on
    from game.tv.scene import Scene


class SceneStack:
    """The game's own scene at the bottom, and overlays above it. Only the top one is live."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def beneath(self, scene: Scene) -> Scene:
        """What `scene` floats over: the nearest one below it that fills the screen."""
        below = self.scenes[: self.scenes.index(scene)]
        return next(one for one in reversed(below) if not one.floats)

    def push(self, scene: Scene) -> None:
        self.top.covered()
        self.scenes.append(scene)

    def pop(self, scene: Scene) -> None:
        """Close `scene` and whatever is above it."""
        while scene in self.scenes[1:]:
            self.scenes.pop().covered()

    def pop_overlays(self) -> None:
        if len(self.scenes) > 1:
            self.pop(self.scenes[1])

    def set_base(self, scene: Scene) -> None:
        for overlay in self.scenes[1:]:
            if overlay.tied_to_turn:
                self.pop(overlay)
        if self.scenes:
            self.scenes[0].covered()
        self.scenes[:1] = [scene]
