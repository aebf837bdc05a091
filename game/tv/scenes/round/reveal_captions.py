"""The words of each beat of the reveal. They say why, for those who have not read the rules."""

from game.engine.views import View
from game.tv.parts.camera import WINDOW
from game.tv.parts.confetti import draw_burst
from game.tv.parts.people import HUGE
from game.tv.parts.stars import draw_stars
from game.tv.render.captions import draw_ribbon
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.motion import clamp, overshoot
from game.tv.render.palette import GOLD
from game.tv.scenes.round.reveal import Act, Beat
from game.words.i18n.locale import Translator


def _givers_points(t: Translator, view: View) -> str:
    scored = view.history[-1]
    distances = (one.pawn.square.distance(scored.target) for one in scored.pawns)
    inside = sum(distance <= view.rules.frame_reach for distance in distances)
    points = scored.points(scored.giver)
    kind = "giver" if points == inside else "giver_double" if points > inside else "giver_most"
    name = scored.cues_by[0].name
    return t(f"score.{kind}", count=inside, points=points, name=name)


def _caption(t: Translator, view: View, beat: Beat) -> str:
    if not beat.found:
        return t("score.hunt")
    if beat.act in (Act.POINTS, Act.MISSES):
        return t(f"score.pawn{beat.points}")
    if beat.act is not Act.GIVER:
        return ""
    if view.rules.coop:
        return t("score.table", points=view.history[-1].best_guesser_points)
    return _givers_points(t, view)


def _draw_news(canvas: DisplayList, t: Translator, view: View, y: float) -> None:
    x = WINDOW.centerx
    if view.table_score is None:
        leader = view.seats[view.leaders[0]]
        text = t("score.lead_team" if leader.members else "score.lead", name=leader.name)
        canvas.card(around((x, y - 170), 300, 310), radius=56)
        canvas.pawn(leader.pawn, (x, y - 186), HUGE, face="delighted")
    else:
        rating = view.standings.rating
        text = t("score.rating", rating=t(rating.key))
        canvas.card(around((x, y - 130), 780, 260), radius=56)
        draw_stars(canvas, (x, y - 150), rating.stars)
    draw_ribbon(canvas, text, (x, y), 88, widest=1180)


def draw_caption(
    canvas: DisplayList, t: Translator, view: View, beat: Beat, progress: float
) -> None:
    below = 120 * (1 - overshoot(clamp(progress * 2.5)))
    if beat.act is Act.NEWS:
        draw_burst(canvas, WINDOW.center, progress, 520)
        _draw_news(canvas, t, view, WINDOW.centery + 120 + below)
    elif beat.points == view.rules.bullseye:
        centre = (WINDOW.centerx, WINDOW.bottom - 24 + below)
        draw_ribbon(canvas, _caption(t, view, beat), centre, 88, GOLD)
    elif caption := _caption(t, view, beat):
        draw_ribbon(canvas, caption, (WINDOW.centerx, WINDOW.bottom), 44, widest=1280)
