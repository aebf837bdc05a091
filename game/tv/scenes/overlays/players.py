"""Coming and going in the middle of a game."""

from functools import partial

from pygame import Rect

from game.engine.moves import Do, Level, Move, Player
from game.engine.table import spare_pawns
from game.session.party import shown_name
from game.tv.parts import people
from game.tv.render.layout import row
from game.tv.render.palette import INK, MUTED
from game.tv.scenes.menu.player import SeatEditor
from game.tv.scenes.overlays.overlay import Overlay
from game.tv.ui.form import Form


class PlayersScene(Overlay):
    def step(self) -> int:
        return len(self.room.view.in_play)

    def build(self, form: Form) -> None:
        room, view = self.room, self.room.view
        self.heading(form, self.t("pause.players"))
        form.text(self.t("players.text"), Rect(100, 140, 1720, 56), 36, MUTED)
        places = people.places(len(view.in_play), Rect(0, 220, 1920, 460))
        for seat, rect in zip(view.in_play, places, strict=True):
            player = view.players[seat]
            spot = people.tile(form, room, rect, player, partial(self._edit, seat))
            form.pawn(player.pawn, spot, people.pawn_size(rect))
            people.editable_mark(form, rect)
            if seat in view.waiting:
                form.icon("timer", (rect.right - 36, rect.top + 86), 40, INK)
        why_not = view.why_nobody_joins
        for level, key, icon, rect in zip(
            (None, room.settings.computer.level),
            ("add", "add_computer"),
            ("plus", "robot"),
            row(2, 716, (560, 104)),
            strict=True,
        ):
            add, label = partial(self._add, level), self.t(f"players.{key}")
            form.button(key, rect, add, label, icon, size=36, enabled=why_not is None)
        note = self.t(f"error.{why_not}" if why_not else "players.latecomers")
        form.text(note, Rect(100, 844, 1720, 56), 36, MUTED)
        self.done_button(form)

    def _edit(self, seat: int) -> None:
        self.room.stack.push(SeatEditor(self.room, seat))

    def _add(self, computer: Level | None) -> None:
        room, view = self.room, self.room.view
        playing = (view.players[seat] for seat in view.in_play)
        pawn = spare_pawns(view.players, playing)[0]
        name = shown_name(Player("", pawn), room.settings.language)
        room.host.arrange(Move(len(view.players), Do.JOIN, player=Player(name, pawn, computer)))
        room.speaker.play("join")
