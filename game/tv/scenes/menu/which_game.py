"""The second screen: which game, and on which board."""

from functools import lru_cache, partial

from pygame import Rect, Surface, transform

from game.colour.board import BOARDS, SEA, Board
from game.engine.rules import Rules
from game.engine.squares import COLUMNS, ROWS
from game.session.commands import ChooseBoard, ChooseGame
from game.session.named_games import GAMES, game_of
from game.tv.render.layout import row
from game.tv.render.palette import BERRY, GOLD, INK, MUTED, WHITE
from game.tv.scene import SessionScene
from game.tv.scenes.history.daily import DailyScene
from game.tv.scenes.menu.advice import advice, reason_for_sea
from game.tv.scenes.menu.house_rules import HouseRulesScene
from game.tv.scenes.menu.starting import start_game, start_practice
from game.tv.scenes.overlays.help import HelpScene
from game.tv.scenes.overlays.overlay import draw_heading
from game.tv.ui.canvas import Action, ButtonCanvas

_GAMES_TOP, _GAME = 148, (296, 366)
_MINUTES_OF_A_PUZZLE = 3
_ABOUT = Rect(40, 520, 1840, 60)
_ADVICE = Rect(40, 580, 1840, 84)
_BOARDS_TOP, _BOARD, _BOARD_PICTURE = 676, (604, 204), (300, 160)
_START = Rect(502, 900, 916, 156)
_BESIDE_START = Rect(40, 926, 430, 104)


@lru_cache(maxsize=len(BOARDS))
def _picture_of(board: Board, size: tuple[int, int]) -> Surface:
    """The picture has no lines between the squares, which at this size would darken it."""
    image = Surface((COLUMNS, ROWS))
    for square, colour in board.colours.items():
        image.set_at((square.column, square.row), colour)
    return transform.scale(image, size)


class WhichGameScene(SessionScene):
    toast_y = _ADVICE.centery

    def build(self, canvas: ButtonCanvas) -> None:
        t, rules = self.t, self.session.lobby.rules
        draw_heading(self, canvas, t("menu.which"))
        self._draw_games(canvas, rules)
        canvas.text(t(f"game.{game_of(rules)}_line"), _ABOUT, 44, bold=True)
        canvas.paragraph(advice(t, self.session), _ADVICE, 32, GOLD, bold=True)
        for board, rect in zip(BOARDS, row(len(BOARDS), _BOARDS_TOP, _BOARD, 14), strict=True):
            self._draw_board(canvas, board, rect, chosen=board.name == rules.board)
        start, label = partial(start_game, self), t("menu.play")
        canvas.main_button("start", _START, start, label, "play", size=88)
        bare = partial(canvas.button, style="bare", size=36)
        bare("help", _BESIDE_START, self._open_help, t("help.title"), "help")
        house_rules = partial(self.open, HouseRulesScene)
        bare("rules", _BESIDE_START.move(1410, 0), house_rules, t("rules.title"), "whistle")

    def _draw_games(self, canvas: ButtonCanvas, rules: Rules) -> None:
        lobby = self.session.lobby
        suggested = game_of(lobby.suggested)
        *places, last = row(len(GAMES) + 1, _GAMES_TOP, _GAME, 12)
        daily = partial(self.open, DailyScene)
        self._draw_game(canvas, "daily", last, daily, _MINUTES_OF_A_PUZZLE, chosen=False)
        for game, rect in zip(GAMES, places, strict=True):
            chosen = game == game_of(rules)
            minutes = lobby.minutes(rules if chosen else lobby.rules_of(game))
            self._draw_game(canvas, game, rect, partial(self._choose, game), minutes, chosen=chosen)
            if game == suggested:
                spot = (rect.centerx, rect.top + 32)
                canvas.badge(self.t("game.suits"), spot, 32, BERRY, WHITE)

    def _draw_game(
        self,
        canvas: ButtonCanvas,
        game: str,
        rect: Rect,
        tap: Action,
        minutes: int,
        *,
        chosen: bool,
    ) -> None:
        face = canvas.button(f"game:{game}", rect, tap, style="card", chosen=chosen)
        canvas.picture(game, (face.centerx, face.top + 146), 270)
        name = Rect(face.left + 12, face.top + 240, face.width - 24, 62)
        title = self.t("daily.title" if game == "daily" else f"game.{game}")
        canvas.text(title, name, 52, INK if chosen else WHITE, bold=True)
        length = Rect(name.left, name.bottom, name.width, 44)
        colour = INK if chosen else GOLD
        canvas.text(self.t("game.minutes", count=minutes), length, 32, colour, bold=True)

    def _draw_board(self, canvas: ButtonCanvas, board: Board, rect: Rect, *, chosen: bool) -> None:
        t, choose = self.t, partial(self.run, ChooseBoard(board.name))
        face = canvas.button(f"board:{board.name}", rect, choose, style="card", chosen=chosen)
        picture = Rect(face.left + 20, face.top + 18, *_BOARD_PICTURE)
        canvas.panel(picture.inflate(8, 8), INK, 6)
        canvas.sprite(_picture_of(board, canvas.layout.box(picture)[2:]), picture.center)
        left = picture.right + 18
        name = Rect(left, face.top + 10, face.right - left - 30, 56)
        canvas.text(
            t(f"board.{board.name}.name"), name, 44, INK if chosen else WHITE, "left", bold=True
        )
        offered = board == SEA and reason_for_sea(t, self.session)
        about = Rect(left, name.bottom, face.right - left - 10, face.bottom - name.bottom - 6)
        colour = INK if chosen else GOLD if offered else MUTED
        canvas.paragraph(t(f"board.{board.name}.about"), about, 32, colour, "left", from_top=True)
        if offered:
            canvas.badge(t("game.suits"), (picture.centerx, picture.top + 28), 32, BERRY, WHITE)

    def _choose(self, game: str) -> None:
        """A second tap on the chosen game leaves its house rules as they are."""
        if game != game_of(self.session.lobby.rules):
            self.run(ChooseGame(game))

    def _open_help(self) -> None:
        self.ui.stack.push(
            HelpScene(self.ui, self.session.lobby.rules, partial(start_practice, self))
        )
