"""Rules to look things up in: the game in hand on one page, and what a cue may not be."""

from collections.abc import Iterator

from pygame import Rect

from game.colour.board import board_named
from game.engine.rules import Rules
from game.engine.squares import Square
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.parts import frame
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import CORAL, GOLD, MUTED, PANEL, PARTY
from game.tv.scene import Scene
from game.tv.scenes.overlays.overlay import RIGHT_BUTTON, draw_done_button, draw_heading
from game.tv.ui.canvas import Action, ButtonCanvas
from game.words.i18n.locale import Translator

_ROUND, _POINTS = Rect(40, 146, 1000, 780), Rect(1056, 146, 824, 560)
_LIMITS = Rect(_POINTS.left, _POINTS.bottom + 8, _POINTS.width, 212)
_EXAMPLE_TARGET, _CELL = Square(5, 7), 70
_FORBIDDEN = ("colour", "steering", "position", "repeat", "room")


def _steps(rules: Rules) -> Iterator[tuple[str, str]]:
    """The icon and the text key of each step of a round."""
    if rules.quiz:
        yield "robot", "quiz"
    else:
        yield "card", "free_pick" if rules.free_pick else "pick"
        yield "speech", "long_cue" if rules.long_cues else "cue"
    if rules.themes:
        yield "bulb", "themes"
    yield "pointer", "at_once" if rules.at_once else "in_turn"
    if rules.cues > 1:
        yield "replay", "second"
    if rules.has_doubles:
        yield "bolt", "doubles"
    yield "trophy", "coop" if rules.coop else "win" if rules.has_tie_rounds else "shared_win"


class HelpScene(Scene):
    def __init__(self, ui: Ui, rules: Rules, practise: Action | None = None) -> None:
        super().__init__(ui)
        self._rules, self._practise = rules, practise

    def build(self, canvas: ButtonCanvas) -> None:
        draw_heading(self, canvas, self.t("help.title"))
        self._draw_round(canvas, canvas.card(_ROUND).inflate(-56, -28))
        self._draw_points(canvas, canvas.card(_POINTS).inflate(-56, -40))
        self._draw_limits(canvas, canvas.card(_LIMITS).inflate(-56, -20))
        draw_done_button(self, canvas)
        if self._practise:
            label = self.t("practice.start")
            canvas.button(
                "practice", RIGHT_BUTTON, self._start_practice, label, "play", style="sky"
            )

    def _start_practice(self) -> None:
        self.close()
        if self._practise:
            self._practise()

    def _draw_round(self, canvas: DisplayList, room: Rect) -> None:
        steps = list(_steps(self._rules))
        height = room.height // len(steps)
        for index, (icon, key) in enumerate(steps):
            line = Rect(room.left + 88, room.top + index * height, room.width - 88, height)
            canvas.icon(icon, (room.left + 32, line.centery), 64, PARTY[index % len(PARTY)])
            canvas.paragraph(self.t(f"help.{key}"), line, 36, align="left")

    def _draw_points(self, canvas: DisplayList, room: Rect) -> None:
        rules, colours = self._rules, board_named(self._rules.board).colours
        patch = Rect(room.topleft, [_CELL * (2 * rules.scoring_reach + 1)] * 2)
        cells = {
            square: around(patch.center, _CELL).move(
                (square.column - _EXAMPLE_TARGET.column) * _CELL,
                (square.row - _EXAMPLE_TARGET.row) * _CELL,
            )
            for square in _EXAMPLE_TARGET.within(rules.scoring_reach)
        }
        for square, cell in cells.items():
            canvas.fill(cell.inflate(-3, -3), colours[square])
        frame.draw_piece(canvas, around(patch.center, _CELL * (2 * rules.frame_reach + 1)), 8)
        for square, cell in cells.items():
            frame.draw_worth(canvas, cell.center, rules.points(square, _EXAMPLE_TARGET), 32)
        height = patch.height // len(rules.points_by_distance)
        for index, points in enumerate(rules.points_by_distance):
            top, left = patch.top + index * height, patch.right + 100
            line = Rect(left, top, room.right - left, height)
            frame.draw_worth(canvas, (patch.right + 58, line.centery), points, 44)
            canvas.paragraph(self.t(f"help.points{points}"), line, 36, align="left", bold=True)
        notes = ["helping_hand"] if rules.coop or rules.quiz else ["giver", "helping_hand"]
        below = Rect(room.left, patch.bottom + 6, room.width, room.bottom - patch.bottom + 6)
        canvas.paragraph(" ".join(self.t(f"help.{key}") for key in notes), below, 32, align="left")

    def _draw_limits(self, canvas: DisplayList, room: Rect) -> None:
        canvas.icon("ban", (room.left + 32, room.centery), 64, CORAL)
        words = Rect(room.left + 88, room.top, room.width - 88, 52)
        canvas.text(self.t("limits.heading"), words, 36, GOLD, "left", bold=True)
        words = Rect(words.bottomleft, (words.width, room.bottom - words.bottom))
        canvas.paragraph(self.t("limits.summary"), words, 32, align="left")


class LimitsScene(Scene):
    """What a cue may not be, in the giver's language."""

    tied_to_turn = True
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, givers_t: Translator) -> None:
        super().__init__(ui)
        self._givers_t = givers_t

    @property
    def t(self) -> Translator:
        return self._givers_t

    def build(self, canvas: ButtonCanvas) -> None:
        draw_heading(self, canvas, self.t("limits.heading"))
        _draw_forbidden(canvas, self.t, Rect(460, 190, 1000, 700))
        draw_done_button(self, canvas)


def _draw_forbidden(canvas: DisplayList, t: Translator, rect: Rect) -> None:
    canvas.card(rect, PANEL)
    step = (rect.height - 100) // len(_FORBIDDEN)
    heading = Rect(rect.left + 36, rect.top + 16, rect.width - 72, 64)
    canvas.text(t("limits.title"), heading, 44, CORAL, "left", bold=True)
    for index, limit in enumerate(_FORBIDDEN):
        top = rect.top + 84 + index * step
        canvas.icon("ban", (rect.left + 60, top + step / 2), 48, CORAL)
        line = Rect(rect.left + 104, top + step // 2 - 42, rect.width - 128, 44)
        canvas.text(t(f"limits.{limit}"), line, 36, align="left", bold=True)
        canvas.text(t(f"limits.{limit}_example"), line.move(0, 41), 32, MUTED, "left")
