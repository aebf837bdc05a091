"""Puts pages on the window, painting only what has changed since the last frame."""

from pygame import Rect, Surface

from game.tv.render.display_list import Item, paint
from game.tv.render.layout import Box
from game.tv.render.motion import ease_out
from game.tv.render.palette import BACKGROUND, PARTY

# Past these, one pass over the whole changed area is quicker than a pass for each part.
_MOST_PATCHES, _MOST_TO_MERGE = 12, 400
_WIPE_STRIPE_SHARE = 60


class Painter:
    """Two layers: a still one that is kept as a backdrop, and a moving one on top of it."""

    def __init__(self, window: Surface) -> None:
        self.window = window
        self._backdrop = window  # until it is needed, which gets the first frame up sooner
        self._still: list[Item] | None = None
        self._moving: list[Item] = []
        self._unpainted: list[Rect] = []  # of the backdrop
        self._stale: list[Rect] = []
        self._wiping = False

    def set_still(self, items: list[Item]) -> bool:
        """Returns whether these are new items."""
        if items is self._still:
            return False
        if self._still is None:
            self._unpainted = [self._backdrop.get_rect()]
        else:
            changed = [Rect(box) for _, box in set(items) ^ set(self._still)]
            self._unpainted = _merged(self._unpainted + changed)
        self._still = items
        return True

    def expose(self) -> None:
        """The window lost its picture."""
        self._stale = [self._backdrop.get_rect()]
        if self._backdrop is self.window:
            self._unpainted = [self.window.get_rect()]

    def show(self, moving: list[Item], wipe: float = 1, solid: Box = (0, 0, 0, 0)) -> Rect | None:
        """Draw a frame and return the area that changed.

        While `wipe` is under 1, the new picture has swept only part of the way over the old.
        `moving` paints every pixel of `solid`, so nothing there needs to be wiped first.
        """
        if self._backdrop is self.window:
            if self._unpainted == [self.window.get_rect()] and not moving and wipe == 1:
                self._paint_backdrop(self.window.width)
                self._stale = []
                return self.window.get_rect()
            self._backdrop = self.window.copy()
        if wipe < 1:
            return self._show_wiping(moving, wipe)
        self._paint_backdrop(self.window.width)
        if self._wiping:
            self._wiping = False
            self.expose()
        if not self._stale and moving == self._moving:
            return None
        restored = self._stale + [Rect(box) for _, box in self._moving]
        covered = Rect(solid).contains
        bare = [(self._backdrop, rect, rect) for rect in restored if not covered(rect)]
        self.window.blits(bare, doreturn=False)
        paint(self.window, moving)
        self._stale, self._moving = [], moving
        changed = restored + [Rect(box) for _, box in moving]
        return changed[0].unionall(changed).clip(self.window.get_rect())

    def _paint_backdrop(self, right: int) -> None:
        """Only as far as `right`, so that a wipe spreads the work over its frames."""
        if not self._unpainted or self._still is None:
            return
        width, height = self._backdrop.size
        boxes = [box for _, box in self._still]
        for rect in self._unpainted:
            if patch := rect.clip(0, 0, right, height):
                self._backdrop.set_clip(patch)
                if boxes[:1] != [(0, 0, width, height)]:  # which a wallpaper would cover
                    self._backdrop.fill(BACKGROUND)
                paint(self._backdrop, [self._still[at] for at in patch.collidelistall(boxes)])
                self._stale.append(patch)
        self._backdrop.set_clip(None)
        rest = (rect.clip(right, 0, width - right, height) for rect in self._unpainted)
        self._unpainted = [rect for rect in rest if rect]

    def _show_wiping(self, moving: list[Item], wipe: float) -> Rect:
        width, height = self.window.size
        stripe = max(1, width // _WIPE_STRIPE_SHARE)
        swept = Rect(0, 0, round(width * ease_out(wipe)), height)
        self._paint_backdrop(swept.right)
        self.window.set_clip(swept)
        self.window.blit(self._backdrop)
        paint(self.window, moving)
        self.window.set_clip(None)
        for index, colour in enumerate(PARTY):
            self.window.fill(colour, (swept.right + index * stripe, 0, stripe, height))
        self._wiping = True
        return self.window.get_rect()


def _merged(rects: list[Rect]) -> list[Rect]:
    """A few rectangles that cover all of `rects`."""
    if len(rects) > _MOST_TO_MERGE:
        return [rects[0].unionall(rects)]
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.inflate(48, 48).collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
