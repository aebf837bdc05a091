"""Coming and going in the middle of a game."""

from functools import partial

from pygame import Rect

from game.engine.moves import (
    Join,
)
from game.engine.setup import Level, Player
from game.engine.tidying import spare_pawns
from game.session.lineup import new_person_id
from game.tv.parts import people
from game.tv.render.layout import row
from game.tv.render.palette import INK, MUTED
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.overlay import Overlay
from game.tv.scenes.overlays.player import SeatEditor
from game.tv.ui.form import Form


class PlayersScene(Overlay, SessionScene):
    def step(self) -> int:
        return len(self.session.view.in_play)

    def build(self, form: Form) -> None:
        ui, view = self.ui, self.session.view
        self.heading(form, self.t("pause.players"))
        form.text(self.t("players.text"), Rect(100, 140, 1720, 56), 36, MUTED)
        places = people.places(len(view.in_play), Rect(0, 220, 1920, 460))
        for seat, rect in zip(view.in_play, places, strict=True):
            player = view.players[seat]
            spot = people.tile(
                form,
                rect,
                player,
                self.name_of(player),
                self.phones.connected(player),
                partial(self._edit, seat),
            )
            form.pawn(player.pawn, spot, people.pawn_size(rect))
            people.editable_mark(form, rect)
            if seat in view.waiting:
                form.icon("timer", (rect.right - 36, rect.top + 86), 40, INK)
        why_not = view.why_nobody_joins
        for level, key, icon, rect in zip(
            (None, ui.settings.computer.level),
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
        self.ui.stack.push(SeatEditor(self.ui, self.session, self.phones, seat))

    def _add(self, computer: Level | None) -> None:
        ui, view = self.ui, self.session.view
        playing = (view.players[seat] for seat in view.in_play)
        pawn = spare_pawns(view.players, playing)[0]
        name = self.t(f"pawn.{pawn}")
        self.arrange(Join(len(view.players), Player(name, pawn, computer, id=new_person_id())))
        ui.speaker.play("join")
