"""The tab with the album: the household's words on the board, and the story of the chosen one."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.rules import Rules
from game.engine.squares import Square
from game.history.album import Album, AlbumCue, albums_of
from game.history.household import Household
from game.history.summary import PastRound, PastSeat
from game.tv.parts.people import HUGE, MEDIUM
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_bubble, draw_ribbon, draw_swatch
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import HEIGHT, WIDTH, Layout
from game.tv.render.palette import GOLD, MUTED, RAISED, WHITE
from game.tv.render.standing import StandingPawn, draw_standing
from game.tv.scenes.history.album_board import (
    GRID,
    CueChooser,
    Tag,
    draw_board,
    draw_tags,
    lay_out,
    tag_clear_of,
)
from game.tv.scenes.history.base import HistoryScene, WorkedOut, day_of, draw_placeholder
from game.tv.scenes.overlays.pictures import PictureSaver, sheet_of
from game.tv.ui.canvas import ButtonCanvas
from game.words.descriptions import describe

_SIDE = Rect(1476, 160, 412, 786)
_BUTTONS_TOP, _BUTTON_HEIGHT = 966, 92
_LIT_REACH = Rules().scoring_reach


class AlbumTab:
    def __init__(self, scene: HistoryScene) -> None:
        self._scene, self._saver = scene, PictureSaver(scene.ui)
        self._album = WorkedOut(scene.ui, scene.history, albums_of)
        self.chooser = CueChooser()
        self._tags: list[Tag] = []
        self._later: Sequence[AlbumCue] = ()
        self._boards_turned = 0

    def build(self, canvas: ButtonCanvas) -> None:
        t, chooser = self._scene.t, self.chooser
        if (latest := self._album.latest()) is None:
            draw_placeholder(canvas, t("history.reading"), "thinking")
            return
        household, albums = latest
        if not albums:
            draw_placeholder(canvas, t("history.album.empty"))
            return
        album = albums[self._boards_turned % len(albums)]
        if album is not chooser.album:
            chooser.album, self._later = album, ()
            self._turn_page(canvas)
        canvas.drag_area = chooser
        if cue := canvas.watch(lambda: chooser.cue):
            self._draw_chosen(canvas, household, cue)
        else:
            chooser.tags = self._tags
            draw_board(canvas, album)
            draw_tags(canvas, self._tags)
            self._draw_summary(canvas, album, t("history.album.hint"))
        save = Rect(32, _BUTTONS_TOP, 440, _BUTTON_HEIGHT)
        canvas.button("save", save, partial(self._save, album), t("history.album.save"), "camera")
        if len(self._tags) < len(album.cues):
            turn = partial(self._turn_page, canvas)
            canvas.button("more", save.move(464, 0), turn, t("history.album.more"), "swap")
        if len(albums) > 1:
            turn = partial(setattr, self, "_boards_turned", self._boards_turned + 1)
            canvas.button("other_board", save.move(928, 0), turn, t("history.album.board"), "grid")

    def _turn_page(self, canvas: DisplayList) -> None:
        self.chooser.cue = None
        self._tags, self._later = lay_out(canvas, self._later or self.chooser.album.cues)

    def _draw_summary(self, canvas: DisplayList, album: Album, remark: str) -> None:
        t, room = self._scene.t, canvas.card(_SIDE).inflate(-48, -48)
        counts = {"cues": len(album.cues), "colours": len(album.by_square)}
        for index, (topic, count) in enumerate(counts.items()):
            top = room.top + 160 * index
            canvas.text(str(count), Rect(room.left, top, room.width, 100), 88, GOLD, bold=True)
            label = t(f"history.album.{topic}", count=count)
            canvas.text(label, Rect(room.left, top + 96, room.width, 48), 36, MUTED)
        draw_bubble(
            canvas, Rect(room.left, room.top + 340, room.width, 160), remark, 36, tail="bottom"
        )
        canvas.pawn("star", (room.centerx, room.bottom - 96), HUGE)

    def _draw_chosen(self, canvas: ButtonCanvas, household: Household, cue: AlbumCue) -> None:
        t, game, board = self._scene.t, household.games[cue.game], self.chooser.album.board
        past, seats = game.rounds()[cue.round], self._scene.history.seats_of(game, t.language)
        self._draw_pawns(canvas, cue, past, seats)
        room = canvas.card(_SIDE).inflate(-48, -48)
        left, top, width = room.left, room.top, room.width
        swatch = Rect(left, top, width, 150)
        ink = draw_swatch(canvas, swatch, board.colours[cue.target])
        canvas.text(cue.target.name, swatch, 52, ink, bold=True)
        canvas.paragraph(
            describe(board, cue.target, t.language), Rect(left, top + 154, width, 82), 32, MUTED
        )
        draw_bubble(canvas, Rect(left, top + 240, width, 136), cue.text, 52, tail="bottom")
        known = (household.person(person) for person in past.cues[cue.cue].people)
        names = ", ".join(one.name for one in known if one) or seats[past.giver].name
        canvas.pawn(seats[past.giver].pawn, (left + 38, top + 464), MEDIUM)
        canvas.paragraph(
            names, Rect(left + 88, top + 404, width - 88, 120), 44, WHITE, "left", bold=True
        )
        points = sum(pawn.points for pawn in past.answers(cue.cue))
        notes = t("history.album.earned", count=points), day_of(game.summary.started, t)
        for index, note in enumerate(notes):
            canvas.text(note, Rect(left, top + 530 + 44 * index, width, 44), 32, MUTED)
        here = self.chooser.album.by_square[cue.target]
        if len(here) > 1:
            at = here.index(cue)
            go_on = partial(setattr, self.chooser, "cue", here[(at + 1) % len(here)])
            rect = Rect(left, room.bottom - 88, width, 88)
            canvas.button("next_here", rect, go_on, f"{at + 1} / {len(here)}", "right")
        rect = Rect(_SIDE.left, _BUTTONS_TOP, _SIDE.width, _BUTTON_HEIGHT)
        recap = partial(self._scene.open_recap, game)
        canvas.button("recap", rect, recap, t("history.album.recap"), "trophy", style="main")

    def _draw_pawns(
        self, canvas: ButtonCanvas, cue: AlbumCue, past: PastRound, seats: list[PastSeat]
    ) -> None:
        """The words that would lie under them make way."""
        standing: dict[Square, list[StandingPawn]] = defaultdict(list)
        for pawn in past.answers(cue.cue):
            figure = StandingPawn(seats[pawn.seat].pawn, pawn.number)
            standing[pawn.square].append(
                figure._replace(face="delighted" if pawn.points else "waiting")
            )
        busy = [GRID.square(square).inflate(64, 64).move(0, -20) for square in standing]
        own = tag_clear_of(canvas, cue, busy)
        busy += [GRID.square(cue.target).inflate(40, 40), *(tag.rect.inflate(8, 8) for tag in own)]
        others = [
            tag
            for tag in self._tags
            if tag.rect.union(GRID.square(tag.cue.target).inflate(-24, -24)).collidelist(busy) < 0
        ]
        self.chooser.tags = own + others
        lit = set(cue.target.within(_LIT_REACH))
        draw_board(canvas, self.chooser.album, lit.union(standing))
        draw_tags(canvas, others, RAISED)
        canvas.ring(GRID.square(cue.target), 6)
        draw_tags(canvas, own, GOLD)
        for square in sorted(standing):
            draw_standing(canvas, GRID.square(square), standing[square])

    def _save(self, album: Album) -> None:
        def picture() -> Surface:
            canvas, t = DisplayList(Layout.fitting((WIDTH, HEIGHT))), self._scene.t
            draw_wallpaper(canvas)
            draw_ribbon(canvas, t("history.album.title"), (WIDTH / 2, 84))
            draw_board(canvas, album)
            draw_tags(canvas, self._tags)
            self._draw_summary(canvas, album, t("history.album.caption"))
            canvas.headline(t("title"), Rect(0, _BUTTONS_TOP, WIDTH, _BUTTON_HEIGHT), 64, GOLD)
            return sheet_of(canvas)

        self._saver.save(picture)
