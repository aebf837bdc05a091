"""The keyboard, set up for a cue."""

from game.engine.cleaning import CUE_LIMIT
from game.engine.moves import Do, Move
from game.engine.state import Phase
from game.tv.room import Room
from game.tv.scenes.overlays.keyboard import KeyboardScene
from game.words.typing.draft import Draft


class _CueKeyboard(KeyboardScene):
    tied_to_turn = True
    holds_phones = False


def ask_cue(room: Room, draft: Draft) -> None:
    view = room.view
    second = view.phase is Phase.SECOND_CUE

    def objection(cue: str) -> str | None:
        from game.words.referee.judging import judge

        language = room.settings.language
        if not room.settings.rules.referee:
            return None
        found = judge(cue, language, second=second, earlier=view.used_cues)
        return found.sentence(language) if found else None

    keyboard = _CueKeyboard(
        room,
        room.t("cue.type_second" if second else "cue.type_first"),
        draft,
        lambda cue: room.host.play(Move(view.giver, Do.CUE, text=cue)),
        hint=room.t("limits.summary"),
        objection=objection,
    )
    room.stack.push(keyboard)


def ask_spoken_cue(room: Room) -> None:
    """A computer has come to the table after a cue was only said aloud."""
    view, table = room.view, room.table
    keyboard = _CueKeyboard(
        room,
        room.t("cue.spell_second" if view.cues.index(None) else "cue.spell_first"),
        Draft("", CUE_LIMIT),
        lambda cue: room.host.play(Move(view.giver, Do.SPELL, text=cue)),
        hint=room.t("cue.spell_hint"),
        on_cancel=lambda: room.host.computers.go_without_spelling(table),
    )
    room.stack.push(keyboard)
