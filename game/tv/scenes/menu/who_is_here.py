"""The first screen: who is playing."""

from collections.abc import Hashable
from functools import partial
from math import sin

from pygame import Rect

from game.engine.rules import FEWEST_PLAYERS
from game.engine.views import View
from game.session import teams
from game.session.commands import ContinueGame
from game.session.named_games import game_of
from game.session.who_is_who import absent_regulars
from game.tv.parts import people
from game.tv.parts.title import draw_title
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import row
from game.tv.render.motion import ENTRANCE, STAGGER, overshoot
from game.tv.render.palette import GOLD, INK, MINT, MUTED, WHITE
from game.tv.render.sprites import Face
from game.tv.scene import Context, SessionScene
from game.tv.scenes.history.opening import TabsScene
from game.tv.scenes.menu.adding import AddScene, seat_person
from game.tv.scenes.menu.teams import TeamsScene
from game.tv.scenes.menu.which_game import WhichGameScene
from game.tv.scenes.overlays.dialog import confirm_quit
from game.tv.scenes.overlays.phones import PhonesScene, draw_host_offer, draw_qr_code
from game.tv.scenes.overlays.player import PlayerEditor
from game.tv.scenes.overlays.settings import SettingsScene
from game.tv.ui.canvas import Action, ButtonCanvas
from game.words.i18n.locale import Translator

_QUESTION = Rect(40, 172, 1840, 64)
_TILES = Rect(40, 250, 1840, 520)
_QR_CODE = Rect(1540, _TILES.top, 340, 396)
_REGULARS, _REGULAR_WIDTH = Rect(40, 786, 1840, 96), 358
_HOST_OFFER = Rect(1160, _REGULARS.top, 720, _REGULARS.height)
_START = Rect(502, 900, 916, 156)
_BESIDE_START = Rect(40, 926, 430, 104)
_NEW_GAME_WIDTH = 300
_CAN_BE_ADDED = ("person", "robot", "phone")
# A menu left on all evening should let the computer rest.
_LIVELY_SECONDS = 90
_ENTRANCE_SECONDS = 1.5


class WhoIsHereScene(SessionScene):
    toast_y = _QUESTION.centery

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._mascots: list[tuple[str, people.MascotPlace]] = []

    @property
    def page(self) -> Hashable:
        """The regulars close ranks when one of them sits down."""
        return self.session.lobby.head_count

    def covered(self) -> None:
        """Ends the entrance, or a notice at the start would float over half a menu."""
        self.age = max(self.age, _ENTRANCE_SECONDS)

    def back(self) -> None:
        confirm_quit(self.ui, self.session)

    def build(self, canvas: ButtonCanvas) -> None:
        draw_wallpaper(canvas)
        canvas.headline(self.t("menu.who"), _QUESTION, 52)
        self._draw_seats(canvas)
        self._draw_regulars(canvas)
        self._draw_start(canvas)
        self._draw_lesser_buttons(canvas)

    def animate(self, canvas: DisplayList) -> None:
        ui = self.ui
        lively = not ui.reduced_motion and ui.now - ui.last_input < _LIVELY_SECONDS
        title = self.t("title").upper()
        arrivals = [self.progress(0.45, delay=0.15 + 0.05 * index) for index in range(len(title))]
        draw_title(canvas, title, (960, 90), self.age if lively else None, arrivals)
        for index, (pawn, ((x, y), size)) in enumerate(self._mascots):
            hop = max(0, sin(self.age * 2.2 - index * 0.7) - 0.75) * size / 3 if lively else 0
            face: Face = "delighted" if hop else "waiting"
            if arrived := self.progress(ENTRANCE, delay=0.2 + STAGGER * index):
                canvas.pawn(pawn, (x, y - hop - 90 * abs(1 - overshoot(arrived))), size, face=face)

    def _draw_seats(self, canvas: ButtonCanvas) -> None:
        seats, add = self.session.lobby.seats, partial(self.open, AddScene)
        if self.phones.hub:
            area = Rect(_TILES.topleft, (_QR_CODE.left - 20 - _TILES.left, _TILES.height))
            places = people.places(len(seats), area)
            self._draw_qr_code(canvas)
            rect = Rect(_QR_CODE.left, _QR_CODE.bottom + 16, _QR_CODE.width, 108)
            canvas.button("add", rect, add, self.t("menu.add"), "plus", style="go")
        else:
            *places, rect = people.places(len(seats) + 1, _TILES)
            face = canvas.button("add", rect, add, style="card")
            canvas.disc((face.centerx, face.centery - 56), 104, MINT, edge=INK)
            canvas.icon("plus", (face.centerx, face.centery - 56), 64, INK)
            label = Rect(face.left + 12, face.centery + 2, face.width - 24, 56)
            canvas.text(self.t("menu.add"), label, 44, bold=True)
            for icon, place in zip(
                _CAN_BE_ADDED, row(3, label.bottom, (48, 48), 20, face.centerx), strict=True
            ):
                canvas.icon(icon, place.center, 44, MUTED)
        self._mascots = []
        for seat, rect in zip(seats, places, strict=True):
            edit = partial(self.open, PlayerEditor, seat)
            spot = people.tile(canvas, rect, seat, edit, self.phones.connected(seat), editable=True)
            self._mascots.append((seat.pawn, spot))

    def _draw_qr_code(self, canvas: ButtonCanvas) -> None:
        face = canvas.button("phones", _QR_CODE, partial(self.open, PhonesScene), style="card")
        code = Rect(face.left + 16, face.top + 16, face.width - 32, face.width - 32)
        label = Rect(code.left, code.bottom, code.width, face.bottom - code.bottom)
        if not draw_qr_code(canvas, self.phones, code):
            canvas.text(self.t("menu.phones"), label, 36, MUTED, bold=True)
        elif self.phones.trouble:
            canvas.text(self.t("network.get_help"), label, 36, GOLD, bold=True)
        else:
            canvas.text(self.t("menu.scan"), label, 36, WHITE, bold=True)

    def _draw_regulars(self, canvas: ButtonCanvas) -> None:
        """The regulars get the room that the offer of a host's phone leaves."""
        line = _REGULARS.copy()
        if draw_host_offer(canvas, self, _HOST_OFFER):
            line.width = _HOST_OFFER.left - 12 - line.left
        regulars = absent_regulars(self.session)[: (line.width + 12) // (_REGULAR_WIDTH + 12)]
        places = row(len(regulars), line.top, (_REGULAR_WIDTH, line.height), 12, line.centerx)
        for person, rect in zip(regulars, places, strict=True):
            sit = partial(seat_person, self, person)
            face = canvas.button(f"regular:{person.id}", rect, sit)
            canvas.icon("plus", (face.left + 32, face.centery), 32, INK)
            name = Rect(face.left + 56, face.top, face.width - 120, face.height)
            canvas.text(person.name, name, 36, INK, bold=True)
            if person.pawn:
                canvas.pawn(person.pawn, (face.right - 36, face.centery), people.SMALL)
        if not regulars:
            unnamed = any(not person.name for person in self.session.lobby.people)
            text = self.t("menu.name_them" if unnamed else "menu.tagline")
            canvas.text(text, line, 36, MUTED, bold=True)

    def _draw_start(self, canvas: ButtonCanvas) -> None:
        play, saved = partial(self.open, WhichGameScene), self.session.unfinished
        if saved is None:
            label = self.t("menu.all_here")
            canvas.main_button("play", _START, play, label, "right", size=88)
            return
        new = Rect(_START.right - _NEW_GAME_WIDTH, _START.top, _NEW_GAME_WIDTH, _START.height)
        canvas.button("play", new, play, self.t("menu.new_game"), size=52)
        rect = Rect(_START.topleft, (new.left - _START.left - 16, _START.height))
        _draw_continue_button(canvas, self.t, rect, saved, self._continue)

    def _draw_lesser_buttons(self, canvas: ButtonCanvas) -> None:
        ui, t, lobby = self.ui, self.t, self.session.lobby
        bare = partial(canvas.button, style="bare", size=36)
        bare("language", Rect(32, 32, 270, 80), ui.next_language, t("language.name"), "globe")
        settings, quit_ = row(2, 32, (104, 80), 16, x=1776)
        bare("settings", settings, lambda: ui.stack.push(SettingsScene(ui)), icon="settings")
        bare("quit", quit_, self.back, icon="power")
        story = partial(self.open, TabsScene)
        bare("history", _BESIDE_START, story, t("history.title"), "album")
        if lobby.has_teams or (teams.counts(lobby) and len(lobby.people) > FEWEST_PLAYERS):
            label = t("menu.teams" if lobby.has_teams else "menu.make_teams")
            bare("teams", _BESIDE_START.move(1410, 0), self._open_teams, label, "team")

    def _open_teams(self) -> None:
        if not self.session.lobby.has_teams:
            teams.make_teams(self.session.lobby)
        self.open(TeamsScene)

    def _continue(self) -> None:
        self.run(ContinueGame())
        if self.session.game:
            self.phones.start_if_left_on()


def _draw_continue_button(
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
    """Ways to list the names, from the longest to the shortest."""
    return [", ".join(names)] + [
        t("menu.and_more", names=", ".join(names[:shown]), count=len(names) - shown)
        for shown in range(len(names) - 1, 0, -1)
    ]
