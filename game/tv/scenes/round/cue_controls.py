"""The ways to give a cue, which the giver has on the private screens and on the public ones."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.cleaning import CUE_LIMIT
from game.engine.moves import Cue, Move, Skip
from game.engine.squares import Square
from game.engine.state import Phase
from game.engine.views import View
from game.session.holds import Hold
from game.tv.input.intents import Intent
from game.tv.parts import side
from game.tv.parts.limits import draw_limits
from game.tv.parts.turn_card import draw_thinking
from game.tv.render.layout import row
from game.tv.scenes.overlays.dialog import confirm
from game.tv.scenes.overlays.overlay import Overlay
from game.tv.scenes.round.cue_entry import CueKeyboard, starts_a_cue
from game.tv.scenes.round.in_game import RoundScene
from game.tv.ui.form import Action, ButtonCanvas
from game.words.typing.draft import Draft

STRIP = Rect(48, 996, 1500, 76)
_IDEA_BUTTON = Rect(STRIP.left, STRIP.top, 380, STRIP.height)
_BESIDE_IT = Rect(_IDEA_BUTTON.right + 16, STRIP.top, STRIP.width - 396, STRIP.height)


def _think(target: Square, view: View, language: str, seen: tuple[str, ...]) -> list[str]:
    from game.session.cue_ideas import ideas_for  # loads the computer players

    return ideas_for(target, view, language, seen)


class LimitsScene(Overlay):
    tied_to_turn = True
    hold = Hold.DIALOG

    def build(self, form: ButtonCanvas) -> None:
        self.heading(form, self.t("limits.heading"))
        draw_limits(form, self.t, Rect(460, 190, 1000, 700))
        self.done_button(form)


class CueControls:
    """`colour` is the secret while it is on show. `prepare` runs an action once a cue is due."""

    def __init__(
        self,
        scene: RoundScene,
        colour: Callable[[], Square | None],
        prepare: Callable[[Action], object] = lambda action: action(),
    ) -> None:
        self._scene, self._colour, self._prepare = scene, colour, prepare
        self._ui, self._game = scene.ui, scene.game
        self._draft = Draft("", CUE_LIMIT)
        self._ideas: dict[Square, list[str]] = {}  # on show; empty while they are thought of
        self._seen: dict[Square, tuple[str, ...]] = {}

    @property
    def task(self) -> str:
        view = self._game.view
        length = "long" if view.rules.long_cues else "second" if view.cues else "first"
        return self._ui.t(f"cue.{'write' if view.has_computer else 'say'}_{length}")

    def typed(self, intent: Intent) -> bool:
        if not starts_a_cue(intent):
            return False
        self._prepare(partial(self._open_keyboard, intent))
        return True

    def draw_buttons(
        self,
        form: ButtonCanvas,
        lesser: Rect = side.SECOND_BUTTON,
        main: Rect = side.MAIN_BUTTON,
        style: str = "light",
    ) -> None:
        t, view = self._ui.t, self._game.view
        type_it = partial(self._prepare, self._open_keyboard)
        size = {"main": 52, "bare": 36}.get(style, 44)
        button = partial(form.button, style=style, size=size, default=True)
        lesser_button = partial(form.button, style="bare" if style == "bare" else "plain", size=36)
        if view.phase is Phase.SECOND_CUE:
            lesser_button("skip", side.SKIP_BUTTON, self._skip, t("cue.skip"), "skip")
        if view.has_computer:
            button("type", main, type_it, t("cue.type"), "keyboard")
        else:
            lesser_button("type", lesser, type_it, t("cue.type"), "keyboard")
            button("said", main, partial(self._give, None), t("cue.said"), "speech")

    def draw_limits_line(self, form: ButtonCanvas, rect: Rect = STRIP) -> None:
        show = partial(self._ui.stack.push, LimitsScene(self._ui))
        form.button("limits", rect, show, self._ui.t("limits.line"), "help", style="bare", size=32)

    def draw_help(self, form: ButtonCanvas) -> None:
        """Under the board: what is not allowed, and ideas for the colour on show."""
        t, colour = self._ui.t, self._colour()
        if colour is None:
            self.draw_limits_line(form)
            return
        ideas = self._ideas.get(colour)
        label = t("cue.idea" if ideas is None else "cue.more_ideas")
        form.button("idea", _IDEA_BUTTON, partial(self._ask, colour), label, "bulb", size=32)
        if ideas is None:
            self.draw_limits_line(form, _BESIDE_IT)
        elif not ideas:
            draw_thinking(form, _BESIDE_IT, None)
        places = row(len(ideas or ()), STRIP.top, (360, STRIP.height), 12, _BESIDE_IT.centerx)
        for index, (idea, rect) in enumerate(zip(ideas or (), places, strict=True)):
            form.button(f"idea:{index}", rect, partial(self._give, idea), idea, style="light")

    def _ask(self, colour: Square) -> None:
        if self._ideas.get(colour) == []:
            return
        self._ideas[colour] = []
        view, language = self._game.view, self._ui.settings.language
        think = partial(_think, colour, view, language, self._seen.get(colour, ()))
        self._ui.worker.run(think, partial(self._show_ideas, colour))

    def _show_ideas(self, colour: Square, ideas: list[str]) -> None:
        self._ideas[colour] = ideas
        self._seen[colour] = (*self._seen.get(colour, ()), *ideas)
        if not ideas:
            del self._ideas[colour], self._seen[colour]

    def _open_keyboard(self, first: Intent | None = None) -> None:
        keyboard = CueKeyboard(self._ui, self._scene.session, self._draft, self._colour())
        self._ui.stack.push(keyboard)
        if first:
            keyboard.typed(first)

    def _give(self, text: str | None) -> None:
        self._prepare(partial(self._submit, Cue(self._game.view.giver, text)))

    def _submit(self, move: Move) -> None:
        self._game.submit(move, self._game.turn, self._ui.report)

    def _skip(self) -> None:
        skip = partial(self._scene.submit, Skip(self._game.view.giver))
        dialog = confirm(self._ui, "skip", "skip", skip)
        dialog.tied_to_turn, dialog.hold = True, Hold.DIALOG
