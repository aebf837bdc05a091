"""The menu's way back into an unfinished game."""

from pygame import Rect

from game.engine.views import View
from game.session.named_games import game_of
from game.tv.render.palette import INK
from game.tv.ui.canvas import Action, ButtonCanvas
from game.words.i18n.locale import Translator


def continue_button(
    canvas: ButtonCanvas, t: Translator, rect: Rect, saved: View, action: Action
) -> None:
    """Says whose game it is and how far it got."""
    face = canvas.main_button("continue", rect, action)
    upper = Rect(face.left + 20, face.top + 10, face.width - 40, 56)
    canvas.text(t("menu.continue"), upper, 52, INK, bold=True)
    line = Rect(upper.left, upper.bottom - 2, upper.width, 38)
    players = saved.rivals if saved.daily else saved.in_play
    lists = _lists_of_names(t, [saved.seats[seat].name for seat in players])
    fitting = (text for text in lists if canvas.measure(text, 32, True) <= line.width)
    canvas.text(next(fitting, lists[-1]), line, 32, INK, bold=True)
    key = "menu.at_tie" if saved.tie_round else "menu.at_round"
    game = t("daily.title" if saved.daily else f"game.{game_of(saved.rules)}")
    how_far = t(key, game=game, number=saved.round_number, total=saved.round_count)
    canvas.text(how_far, line.move(0, 38), 32, INK)


def _lists_of_names(t: Translator, names: list[str]) -> list[str]:
    """The longest first."""
    return [", ".join(names)] + [
        t("menu.and_more", names=", ".join(names[:shown]), count=len(names) - shown)
        for shown in range(len(names) - 1, 0, -1)
    ]
