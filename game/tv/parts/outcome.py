"""How a game came out, as steps that can be shown one after another or all together."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.ratings import GOOD_STARS, MOST_STARS, Rating
from game.engine.state import Phase
from game.engine.views import View
from game.history.awards import Award, awards
from game.history.news import News
from game.tv.parts import podium, standings
from game.tv.parts.people import SMALL
from game.tv.parts.recap_cards import draw_award
from game.tv.parts.standings import draw_stars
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


class Step(NamedTuple):
    seconds: float
    draw: Callable[[DisplayList, float], None]  # given how far it has come
    sound: str = ""

    def draw_whole(self, canvas: DisplayList) -> None:
        self.draw(canvas, 1)


class Outcome:
    """Last place first, then the winner, the awards and the news. Needs nothing but a view."""

    def __init__(self, t: Translator, view: View, news: Sequence[News] = ()) -> None:
        self._t, self._view, self._news = t, view, news[:MOST_NEWS]
        floor = _FLOOR - (_NEWS_HEIGHT + 8 if news else 0)
        self._left = Rect(24, _TOP, 510, floor - _TOP)
        self._right = Rect(1376, _TOP, 520, floor - _TOP)
        self._blocks = podium.blocks(view, floor)
        climb = self._ratings() if view.rules.coop else self._places()
        self.steps = [Step(0.6, _nothing), *climb, Step(0.45, self._draw_winners_falling)]
        self.climax = len(self.steps)  # the step in which the winners are named
        self.steps.append(Step(1.2, self._draw_verdict))
        self.steps += [*self._awards(), *self._news_cards()]

    @property
    def is_a_triumph(self) -> bool:
        """Whether there is a winner or a good rating, which brings confetti."""
        return self._view.standings.is_contest or (
            self._view.rules.coop and self._stars >= GOOD_STARS
        )

    @property
    def _cards(self) -> list[Rect]:
        """Where there is text to be read."""
        first, *rows = self._rows(MOST_STARS if self._view.rules.coop else len(self._view.rivals))
        below = Rect(0, self._left.bottom, WIDTH, HEIGHT)
        return [first.unionall(rows), self._right, below, *(block.rect for block in self._blocks)]

    def uncovered(self, canvas: DisplayList) -> list[Rect]:
        """What confetti falls behind: the texts, and the faces that stand still."""
        width = min(1800, canvas.measure(self._headline(), 120, True))
        faces = (around(at, size * 0.6) for one in self._blocks[1:] for _, at, size in one.pawns)
        return [around((WIDTH / 2, 101), width, 100), *faces, *self._cards]

    def draw(self, canvas: DisplayList, steps: int) -> None:
        """What so many steps have left standing, but for the winners' pawns."""
        for block in reversed(self._blocks):
            podium.draw_block(canvas, block, numbered=self._view.standings.is_contest)
        for rating in self._view.standings.ladder if self._view.rules.coop and self._stars else ():
            self._draw_rung(canvas, rating, lit=rating.stars <= min(steps, self._stars))
        if steps < self.climax and self._view.history:
            kind = "rating" if self._view.rules.coop else "winner"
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
        places = standings.row_places(count, self._left)
        return [rect.move(0, self._left.bottom - places[-1].bottom) for rect in places]

    def _places(self) -> Iterator[Step]:
        view = self._view
        places = {row.place for row in view.standings.rows if row.place}
        for place in sorted(places - {1}, reverse=True):
            on_podium = any(block.place == place for block in self._blocks)
            draw = partial(self._draw_place, place)
            yield Step(0.8, draw, "place") if on_podium else Step(0.3, draw, "hop")
        yield Step(0.7, _nothing, "hunt")

    def _draw_place(self, place: int, canvas: DisplayList, progress: float) -> None:
        view, slide = self._view, -560 * (1 - ease_out(progress))
        face: Face = "delighted" if place == 1 and view.standings.is_contest else "waiting"
        for seat, rect in zip(view.standings.order, self._rows(len(view.rivals)), strict=True):
            if view.standings.place(seat) == place:
                shown = standings.row_of(view, seat)._replace(face=face)
                standings.draw_row(canvas, rect.move(slide, 0), shown)
        for block in self._blocks if view.standings.is_contest else ():
            if block.place == place:
                podium.draw_names(canvas, self._t, view, block)
                for seat, (x, y), size in block.pawns if place > 1 else ():
                    height = _FALL * (1 - bounce(progress))
                    canvas.pawn(view.seats[seat].pawn, (x, y - height), size)

    def _ratings(self) -> list[Step]:
        """With each, `draw` lights one more rung of the ladder."""
        return [Step(0.5, _nothing, "point")] * self._stars

    @property
    def _stars(self) -> int:
        """Zero for a table that has not played a round."""
        return self._rating.stars if self._view.history else 0

    @property
    def _rating(self) -> Rating:
        return self._view.standings.rating

    def _draw_rung(self, canvas: DisplayList, rating: Rating, *, lit: bool) -> None:
        rect = self._rows(MOST_STARS)[-rating.stars]
        colour = PANEL if not lit else GOLD if rating == self._rating else MINT
        face, ink = canvas.card(rect, colour, 24, depth=6), INK if lit else MUTED
        canvas.icon("check" if lit else "star", (face.left + 44, face.centery), 48, ink)
        name = Rect(face.left + 84, face.top, face.width - 190, face.height)
        canvas.text(self._t(rating.key), name, 44, ink, "left", bold=True)
        # In a very short game two ratings need the same points, and only the higher shows them.
        if self._view.standings.rating_at(rating.points) == rating:
            canvas.text(f"{rating.points}+", face.inflate(-44, 0), 44, ink, "right", bold=True)

    def _draw_winners_falling(self, canvas: DisplayList, progress: float) -> None:
        self.draw_winners(canvas, lambda _: 640 * (1 - ease_in(progress)))

    def _headline(self) -> str:
        t, view = self._t, self._view
        if view.phase is not Phase.OVER or not view.history:
            return t("results.unfinished")
        if view.daily:
            return t("daily.title")
        if view.rules.coop:
            return t("score.rating", rating=t(self._rating.key))
        if not view.standings.is_contest:
            return t("results.no_winner")
        if len(view.standings.winners) == 1:
            winner = view.seats[view.standings.winners[0]]
            key = "results.winner_team" if winner.members else "results.winner"
            return t(key, name=winner.name)
        return t("results.shared", count=len(view.standings.winners))

    def _draw_verdict(self, canvas: DisplayList, progress: float) -> None:
        view, arrival = self._view, min(1, progress * 3)
        title = Rect(60, 26 - 170 * (1 - bounce(arrival)), 1800, 150)
        canvas.headline(self._headline(), title, 120, GOLD)
        if not view.rules.coop:
            self._draw_place(1, canvas, arrival)
        if view.standings.is_contest:
            return
        if view.rules.coop:
            draw_stars(canvas, (podium.CENTRE, _TOP + 90), self._stars)
        key = "rating.score" if view.rules.coop else "results.no_points"
        key = key if view.history else "results.no_rounds"
        text = self._t(key, score=view.table_score, most=view.most_points)
        canvas.text(text, self._blocks[0].rect.inflate(-60, 0).move(0, -6), 88, INK, bold=True)

    def _awards(self) -> Iterator[Step]:
        given = awards(self._view, _MOST_AWARDS)
        height = min(_TALLEST_AWARD, (self._right.height + 8) // max(3, len(given)) - 8)
        size = self._right.width, height
        for award, rect in zip(given, grid(len(given), 1, self._right, size, 8), strict=True):
            yield Step(0.8, partial(self._draw_award, award, rect), "point")

    def _draw_award(self, award: Award, rect: Rect, canvas: DisplayList, progress: float) -> None:
        slide = 560 * (1 - ease_out(min(1, progress * 2)))
        draw_award(canvas, self._t, self._view, award, rect.move(slide, 0))

    def _news_cards(self) -> Iterator[Step]:
        width = min(900, (1872 + 12) // max(1, len(self._news)) - 12)
        places = row(len(self._news), _FLOOR - _NEWS_HEIGHT + 6, (width, _NEWS_HEIGHT), 12)
        for news, rect in zip(self._news, places, strict=True):
            yield Step(0.6, partial(self._draw_news, news, rect), "join")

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
