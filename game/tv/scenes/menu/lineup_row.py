"""The middle of the menu: the players, between the buttons that add, name and group them."""

from dataclasses import replace
from functools import partial
from math import sin

from pygame import Rect

from game.engine.rules import MOST_PLAYERS
from game.engine.seats import Level, Seat
from game.session import teams
from game.tv.parts import people
from game.tv.render.display_list import DisplayList
from game.tv.render.motion import ENTRANCE, STAGGER, overshoot
from game.tv.render.palette import CORAL, INK, LILAC, MINT, SKY
from game.tv.render.sprites import Face
from game.tv.scenes.menu.before_game import BeforeGameScene
from game.tv.scenes.menu.lineup_editor import LineupEditor
from game.tv.scenes.menu.newcomers import add_person, type_names
from game.tv.scenes.menu.regulars import RegularsScene
from game.tv.scenes.menu.teams import TeamsScene
from game.tv.scenes.overlays.dialog import message
from game.tv.ui.form import ButtonCanvas

_TILES = Rect(276, 228, 1368, 412)
_SIDE_BUTTON = Rect(32, _TILES.top, 224, 200)
_SWITCH_HEIGHT, _GAP = 76, 12


def _next_level(current: Level | None, first: Level) -> Level | None:
    """Round the levels from `first`, then None for a person."""
    if current is None:
        return first
    levels = list(Level)
    following = levels[(levels.index(current) + 1) % len(levels)]
    return None if following is first else following


class LineupRow:
    def __init__(self, scene: BeforeGameScene) -> None:
        self._scene, self._ui, self._lineup = scene, scene.ui, scene.session.lobby
        self._mascots: list[tuple[str, people.MascotPlace]] = []

    def draw_buttons(self, form: ButtonCanvas) -> None:
        grouping = "menu.teams" if self._lineup.has_teams else "menu.make_teams"
        for index, (key, text, icon, colour, action) in enumerate((
            ("regulars", "menu.regulars", "star", CORAL, self._open_regulars)
            if self._scene.session.history.regulars()
            else ("names", "menu.names", "pencil", CORAL, self._name),
            ("teams", grouping, "team", LILAC, self._group),
            ("add", "menu.add", "plus", MINT, self._add),
            ("add_computer", "menu.add_computer", "robot", SKY, self.add_computer),
        )):  # fmt: skip
            rect = _SIDE_BUTTON.move(1632 * (index // 2), 212 * (index % 2))
            face = form.button(key, rect, action, style="bare")
            form.disc((face.centerx, face.top + 56), 96, colour, edge=INK)
            form.icon(icon, (face.centerx, face.top + 56), 56, INK)
            label, room = self._ui.t(text), Rect(rect.left + 4, face.top + 106, rect.width - 8, 80)
            if form.measure(label, 32, True) <= room.width - 4:
                room.height = 44
            form.paragraph(label, room, 32, bold=True)

    def animate(self, canvas: DisplayList, *, lively: bool) -> None:
        scene = self._scene
        for index, (pawn, ((x, y), size)) in enumerate(self._mascots):
            hop = max(0, sin(scene.age * 2.2 - index * 0.7) - 0.75) * size / 3 if lively else 0
            face: Face = "delighted" if hop else "waiting"
            if arrived := scene.progress(ENTRANCE, delay=0.2 + STAGGER * index):
                lift = hop + 90 * abs(1 - overshoot(arrived))
                canvas.pawn(pawn, (x, y - lift), size, face=face)

    def add_computer(self) -> None:
        ui = self._ui
        if len(self._lineup.seats) >= MOST_PLAYERS:
            ui.stack.push(message(ui, ui.t("full.title"), ui.t("full.no_seat"), "robot"))
            return
        self._lineup.add(Seat("", computer=ui.settings.computer.level))
        ui.speaker.play("join")

    def draw_tiles(self, form: ButtonCanvas) -> None:
        scene, seats = self._scene, self._scene.seats
        self._mascots = []
        places = people.places(len(seats), _TILES)
        # One row of tiles leaves room for switches, and it is a small table that wants computers.
        switches = not self._lineup.has_teams and len({rect.top for rect in places}) == 1
        for player, rect in zip(seats, places, strict=True):
            if switches:
                rect.top, rect.height = _TILES.top, _TILES.height - _SWITCH_HEIGHT - _GAP
                below = Rect(rect.left, rect.bottom + _GAP, rect.width, _SWITCH_HEIGHT)
                if scene.phones.connected(player) is None:  # a slip must not unseat a phone
                    self._draw_switch(form, player, below)
            edit, connected = partial(self._edit, player.id), scene.phones.connected(player)
            spot = people.tile(form, rect, player, edit, connected, editable=True)
            self._mascots.append((player.pawn, spot))

    def _draw_switch(self, form: ButtonCanvas, player: Seat, rect: Rect) -> None:
        """Hands a seat to a computer of each level in turn, and back."""
        form.button(
            f"switch:{player.pawn}",
            rect,
            partial(self._switch, player.id),
            self._ui.t(f"player.{player.computer}" if player.computer else "menu.to_computer"),
            None if player.computer or rect.width < 300 else "robot",
            style="sky" if player.computer else "bare",
            size=32,
        )

    def _switch(self, person: str) -> None:
        if player := self._lineup.find(person):
            level = _next_level(player.computer, self._ui.settings.computer.level)
            self._lineup.change(person, replace(player, computer=level))

    def _add(self) -> None:

        add_person(self._scene, Seat(""))

    def _name(self) -> None:

        type_names(self._scene)

    def _open_regulars(self) -> None:

        self._ui.stack.push(RegularsScene(self._ui, self._scene.session, self._scene.phones))

    def _group(self) -> None:

        ui, scene, lineup = self._ui, self._scene, self._lineup
        if not lineup.has_teams:
            fewest = teams.fewest_people_for_teams(lineup, scene.rules.fewest_players)
            if len(lineup.people) < fewest:
                text = ui.t("teams.too_few", count=fewest)
                ui.stack.push(message(ui, ui.t("teams.title"), text, "team"))
                return
            teams.make_teams(lineup, scene.rules.fewest_players)
        ui.stack.push(TeamsScene(ui, scene.session, scene.phones))

    def _edit(self, person: str) -> None:

        self._ui.stack.push(LineupEditor(self._ui, self._scene.session, self._scene.phones, person))
