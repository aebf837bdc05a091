"""The keyboard, set up for a cue."""

from game.engine.cleaning import CUE_LIMIT
from game.engine.moves import Cue, Spell
from game.engine.state import Phase
from game.session.game_session import GameSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.scenes.overlays.keyboard import KeyboardScene
from game.words.typing.draft import Draft


class CueKeyboard(KeyboardScene):
    tied_to_turn = True
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, session: GameSession, draft: Draft) -> None:
        second = session.view.phase is Phase.SECOND_CUE
        title = ui.t("cue.type_second" if second else "cue.type_first")
        super().__init__(ui, title, draft, self._give, hint=ui.t("limits.summary"))
        self._session, self._turn = session, session.turn

    def objection(self, text: str) -> str | None:
        found = self._session.objection_to(text)
        return self.t(found.key, **found.values) if found else None

    def _give(self, text: str) -> None:
        cue = Cue(self._session.view.giver, text)
        self._session.submit(cue, self._turn, self.ui.report, overrule=True)


class SpellingKeyboard(KeyboardScene):
    """A computer has come to the table after a cue was only said aloud."""

    tied_to_turn = True
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, session: GameSession) -> None:
        title = ui.t("cue.spell_second" if session.view.cues.index(None) else "cue.spell_first")
        super().__init__(ui, title, Draft("", CUE_LIMIT), self._spell, hint=ui.t("cue.spell_hint"))
        self._session, self._turn = session, session.turn

    def update(self) -> None:
        if Hold.SPELLING not in self._session.holds:
            self.close()

    def back(self) -> None:
        self.close()
        self._session.release(Hold.SPELLING)

    def _spell(self, text: str) -> None:
        self._session.submit(Spell(self._session.view.giver, text), self._turn, self.ui.report)
