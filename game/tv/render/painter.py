"""Puts pages on the window, painting only what has changed since the last frame."""

from pygame import Rect, Surface

from game.tv.render.layout import Box
from game.tv.render.motion import ease_in_out
from game.tv.render.painting import Item, differences, merged, paint, repaint, uncovered
from game.tv.render.palette import BACKGROUND, PARTY

_WIPE_STRIPE_SHARE = 60


class Painter:
    """Two layers: a still one, and a moving one that is rubbed out with a copy of the still one.

    Both are painted straight onto the window.
    """

    def __init__(self, window: Surface) -> None:
        self.window = window
        # Of the still layer. SDL copies rows that are aligned to 16 bytes past the processor's
        # cache, which puts the menu over its budget. The spare pixel breaks that alignment.
        self._copy = Surface((window.width + 1, window.height), 0, window)
        self._still: list[Item] = []
        self._accounted_for = self._still  # painted, but for `_unpainted`
        self._moving: list[Item] = []
        self._unpainted = [window.get_rect()]
        self._covered: list[Rect] = []  # by the moving layer
        self._solid = Rect()  # under which the still layer is neither painted nor copied
        self._wipe: float = 1
        self._blanking = False

    def set_still(self, items: list[Item]) -> None:
        self._still = items

    def expose(self) -> None:
        """The window's picture is lost, or is all to be replaced."""
        self._unpainted, self._covered = [self.window.get_rect()], []

    def blank(self) -> None:
        """The next frame shows nothing of the old picture, not even ahead of a wipe."""
        self._blanking = True

    def show(self, moving: list[Item], wipe: float = 1, solid: Box = (0, 0, 0, 0)) -> Rect | None:
        """Draw a frame and return the area that changed.

        While `wipe` is under 1, the new picture has swept only part of the way over the old.
        `moving` paints every pixel of `solid`, so the still layer waits until it is seen there.
        Without that, moving a pawn would be over its budget because of the magnifier.
        """
        blanked = [self.window.fill(BACKGROUND)] if self._blanking and wipe < 1 else []
        if blanked or wipe < self._wipe:
            self.expose()
        self._wipe, self._blanking = wipe, False
        self._find_changes()
        self._leave_out(Rect(solid))
        if not self._unpainted and moving == self._moving:
            return None
        window, changed = self.window, self._covered + blanked
        swept = Rect(0, 0, round(window.width * ease_in_out(wipe)), window.height)
        patches = [patch for rect in self._unpainted if (patch := rect.clip(swept))]
        self._rub_out([*patches, self._solid])
        self._paint_still(patches, swept)
        self._moving, self._covered = moving, [swept.clip(box) for _, box in moving]
        window.set_clip(swept)
        paint(window, moving)
        window.set_clip(None)
        changed = changed + patches + self._covered + self._draw_stripes(swept.right)
        changed = [rect for rect in changed if rect]
        return changed[0].unionall(changed) if changed else None

    def _find_changes(self) -> None:
        before, self._accounted_for = self._accounted_for, self._still
        if before is not self._still and self._unpainted != [self.window.get_rect()]:
            self._unpainted = merged(self._unpainted + differences(before, self._still))

    def _leave_out(self, solid: Rect) -> None:
        if self._solid and self._solid != solid:
            self._unpainted = merged([*self._unpainted, self._solid])
        self._solid = solid
        if solid:
            self._unpainted = self._outside_solid(self._unpainted)

    def _outside_solid(self, rects: list[Rect]) -> list[Rect]:
        return [part for rect in rects for part in uncovered(rect, [self._solid])]

    def _rub_out(self, painted_next: list[Rect]) -> None:
        rects = self._covered
        for hidden in painted_next:
            rects = [rect for rect in rects if not hidden.contains(rect)]
        self.window.blits([(self._copy, rect, rect) for rect in rects], doreturn=False)

    def _paint_still(self, patches: list[Rect], swept: Rect) -> None:
        """Beyond `swept` the old picture stays until the wipe reaches it."""
        if patches:
            repaint(self.window, self._still, patches)
            self._copy.blits([(self.window, rect, rect) for rect in patches], doreturn=False)
        ahead = Rect(swept.right, 0, self.window.width - swept.right, swept.height)
        self._unpainted = [rest for rect in self._unpainted if (rest := rect.clip(ahead))]

    def _draw_stripes(self, left: int) -> list[Rect]:
        """The wipe's leading edge."""
        width, height = self.window.size
        if left >= width:
            return []
        stripe = max(1, width // _WIPE_STRIPE_SHARE)
        stripes: list[Item] = [
            (colour, (left + index * stripe, 0, stripe, height))
            for index, colour in enumerate(PARTY)
        ]
        paint(self.window, stripes)
        return [self.window.get_rect().clip(box) for _, box in stripes]
