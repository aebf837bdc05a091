"""How a game came out, as steps that can be shown one after another or all together."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.ratings import GOOD_STARS, MOST_STARS, Rating
from game.engine.standings import Verdict
from game.engine.views import View
from game.history.awards import Award, awards
from game.history.news import News
from game.tv.parts import podium
from game.tv.parts.people import SMALL
from game.tv.parts.recap_cards import draw_award
from game.tv.parts.standings import draw_row, draw_stars, row_places, rows_of
from game.tv.render.captions import draw_ribbon
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import HEIGHT, WIDTH, around, grid, row
from game.tv.render.motion import bounce, ease_in, ease_out
from game.tv.render.palette import GOLD, INK, MINT, MUTED, PANEL, PAPER
from game.tv.render.sprites import Face
from game.words.i18n.locale import Translator

MOST_NEWS = 3
_TOP, _FLOOR, _NEWS_HEIGHT = 176, 916, 104
_TITLE = (podium.CENTRE, 92)
_FALL = 420
_MOST_AWARDS, _TALLEST_AWARD = 7, 236


class OutcomeStep(NamedTuple):
    seconds: float
    draw: Callable[[DisplayList, float], None]  # given how far it has come
    sound: str = ""

    def draw_whole(self, canvas: DisplayList) -> None:
        self.draw(canvas, 1)


class Outcome:
    """Last place first, then the winner, the awards and the news. Needs nothing but a view."""

    def __init__(self, t: Translator, view: View, news: Sequence[News] = ()) -> None:
        self._t, self._view, self._news = t, view, news[:MOST_NEWS]
        self._standings = standings = view.standings
        # A co-op table that has not played a round has no stars.
        self._stars = standings.rating.stars if standings.together and view.history else 0
        floor = _FLOOR - (_NEWS_HEIGHT + 8 if news else 0)
        self._left = Rect(24, _TOP, 510, floor - _TOP)
        self._right = Rect(1376, _TOP, 520, floor - _TOP)
        self._blocks = podium.blocks(view, floor)
        # With each of a table's steps, `draw` lights one more rung of its ladder.
        rungs = [OutcomeStep(0.5, _nothing, "point")] * self._stars
        climb = rungs if standings.together else self._places()
        self.steps = [
            OutcomeStep(0.6, _nothing),
            *climb,
            OutcomeStep(0.45, self._draw_winners_falling),
        ]
        self.climax = len(self.steps)  # the step in which the winners are named
        self.steps.append(OutcomeStep(1.2, self._draw_verdict))
        self.steps += [*self._awards(), *self._news_cards()]

    @property
    def is_a_triumph(self) -> bool:
        """Whether there is a winner or a good rating, which brings confetti."""
        return self._standings.is_contest or self._stars >= GOOD_STARS

    def uncovered(self, canvas: DisplayList) -> list[Rect]:
        """What confetti falls behind: the texts, and the faces that stand still."""
        width = min(1800, canvas.measure(self._headline(), 120, True))
        faces = (around(at, size * 0.6) for one in self._blocks[1:] for _, at, size in one.pawns)
        first, *rows = self._rows(len(self._standings.ladder or self._standings.rows))
        texts = first.unionall(rows), self._right, Rect(0, self._left.bottom, WIDTH, HEIGHT)
        blocks = (block.rect for block in self._blocks)
        return [around((WIDTH / 2, 101), width, 100), *faces, *texts, *blocks]

    def draw(self, canvas: DisplayList, steps: int) -> None:
        """What so many steps have left standing, but for the winners' pawns."""
        for block in reversed(self._blocks):
            podium.draw_block(canvas, block, numbered=self._standings.is_contest)
        for rating in self._standings.ladder if self._stars else ():
            self._draw_rung(canvas, rating, lit=rating.stars <= min(steps, self._stars))
        if steps < self.climax and self._view.history:
            kind = "rating" if self._standings.together else "winner"
            draw_ribbon(canvas, self._t(f"results.{kind}_is"), _TITLE, 64)
        for step in self.steps[:steps]:
            if step.draw != self._draw_winners_falling:
                step.draw_whole(canvas)

    def draw_whole(self, canvas: DisplayList) -> None:
        self.draw(canvas, len(self.steps))
        self.draw_winners(canvas)

    def draw_winners(self, canvas: DisplayList, lift: Callable[[int], float] = lambda _: 0) -> None:
        """`lift` is asked for each one's height, by their number in the row."""
        face: Face = "delighted" if self.is_a_triumph else "waiting"
        for index, (seat, (x, y), size) in enumerate(self._blocks[0].pawns):
            name = self._view.seats[seat].pawn
            canvas.pawn(name, (x, y - lift(index)), size, face=face)

    def _rows(self, count: int) -> list[Rect]:
        places = row_places(count, self._left)
        return [rect.move(0, self._left.bottom - places[-1].bottom) for rect in places]

    def _places(self) -> Iterator[OutcomeStep]:
        places = {row.place for row in self._standings.rows if row.place}
        for place in sorted(places - {1}, reverse=True):
            on_podium = any(block.place == place for block in self._blocks)
            draw = partial(self._draw_place, place)
            yield OutcomeStep(0.8, draw, "place") if on_podium else OutcomeStep(0.3, draw, "hop")
        yield OutcomeStep(0.7, _nothing, "hunt")

    def _draw_place(self, place: int, canvas: DisplayList, progress: float) -> None:
        view, slide = self._view, -560 * (1 - ease_out(progress))
        face: Face = "delighted" if place == 1 and self._standings.is_contest else "waiting"
        rows = rows_of(view, self._standings)
        for seat, rect in zip(self._standings.order, self._rows(len(view.rivals)), strict=True):
            if self._standings.place(seat) == place:
                draw_row(canvas, rect.move(slide, 0), rows[seat]._replace(face=face))
        for block in self._blocks if self._standings.is_contest else ():
            if block.place == place:
                podium.draw_names(canvas, self._t, view, block)
                for seat, (x, y), size in block.pawns if place > 1 else ():
                    height = _FALL * (1 - bounce(progress))
                    canvas.pawn(view.seats[seat].pawn, (x, y - height), size)

    def _draw_rung(self, canvas: DisplayList, rating: Rating, *, lit: bool) -> None:
        rect = self._rows(MOST_STARS)[-rating.stars]
        colour = PANEL if not lit else GOLD if rating == self._standings.rating else MINT
        face, ink = canvas.card(rect, colour, 24, depth=6), INK if lit else MUTED
        canvas.icon("check" if lit else "star", (face.left + 44, face.centery), 48, ink)
        name = Rect(face.left + 84, face.top, face.width - 190, face.height)
        canvas.text(self._t(rating.key), name, 44, ink, "left", bold=True)
        # In a very short game two ratings need the same points, and only the higher shows them.
        if self._standings.rating_at(rating.points) == rating:
            canvas.text(f"{rating.points}+", face.inflate(-44, 0), 44, ink, "right", bold=True)

    def _draw_winners_falling(self, canvas: DisplayList, progress: float) -> None:
        self.draw_winners(canvas, lambda _: 640 * (1 - ease_in(progress)))

    def _headline(self) -> str:
        t, winners = self._t, [self._view.seats[seat] for seat in self._standings.winners]
        match self._view.verdict:
            case Verdict.PUZZLE:
                return t("daily.title")
            case Verdict.RATING:
                return t("score.rating", rating=t(self._standings.rating.key))
            case Verdict.NO_WINNER:
                return t("results.no_winner")
            case Verdict.WINNER:
                key = "results.winner_team" if winners[0].members else "results.winner"
                return t(key, name=winners[0].name)
            case Verdict.SHARED_WIN:
                return t("results.shared", count=len(winners))
        return t("results.unfinished")

    def _draw_verdict(self, canvas: DisplayList, progress: float) -> None:
        view, arrival = self._view, min(1, progress * 3)
        title = Rect(60, 26 - 170 * (1 - bounce(arrival)), 1800, 150)
        canvas.headline(self._headline(), title, 120, GOLD)
        if not self._standings.together:
            self._draw_place(1, canvas, arrival)
        if self._standings.is_contest:
            return
        if self._standings.together:
            draw_stars(canvas, (podium.CENTRE, _TOP + 90), self._stars)
        key = "rating.score" if self._standings.together else "results.no_points"
        key = key if view.history else "results.no_rounds"
        text = self._t(key, score=view.table_score, most=view.most_points)
        canvas.text(text, self._blocks[0].rect.inflate(-60, 0).move(0, -6), 88, INK, bold=True)

    def _awards(self) -> Iterator[OutcomeStep]:
        given = awards(self._view, _MOST_AWARDS)
        height = min(_TALLEST_AWARD, (self._right.height + 8) // max(3, len(given)) - 8)
        size = self._right.width, height
        for award, rect in zip(given, grid(len(given), 1, self._right, size, 8), strict=True):
            yield OutcomeStep(0.8, partial(self._draw_award, award, rect), "point")

    def _draw_award(self, award: Award, rect: Rect, canvas: DisplayList, progress: float) -> None:
        slide = 560 * (1 - ease_out(min(1, progress * 2)))
        draw_award(canvas, self._t, self._view, award, rect.move(slide, 0))

    def _news_cards(self) -> Iterator[OutcomeStep]:
        width = min(900, (1872 + 12) // max(1, len(self._news)) - 12)
        places = row(len(self._news), _FLOOR - _NEWS_HEIGHT + 6, (width, _NEWS_HEIGHT), 12)
        for news, rect in zip(self._news, places, strict=True):
            yield OutcomeStep(0.6, partial(self._draw_news, news, rect), "join")

    def _draw_news(self, news: News, rect: Rect, canvas: DisplayList, progress: float) -> None:
        rect = rect.move(0, -40 * (1 - bounce(progress)))
        text = news.text(self._t)
        rect = around(rect.center, min(rect.width, canvas.measure(text, 36, True) + 130), rect.h)
        face = canvas.card(rect, PAPER, 28, depth=6)
        if news.seats:
            canvas.pawn(news.seats[0].pawn, (face.left + 50, face.centery), SMALL)
        else:
            canvas.icon("medal", (face.left + 50, face.centery), SMALL, INK)
        room = Rect(face.left + 86, face.top + 4, face.width - 106, face.height - 4)
        canvas.paragraph(text, room, 36, INK, "left", bold=True)


def _nothing(_canvas: DisplayList, _progress: float) -> None:
    """A pause, for suspense."""
