"""The words of each beat of the reveal. They say why, for those who have not read the rules."""

from pygame import Rect

from game.bots.afterthoughts import afterthought
from game.engine.views import View
from game.tv.parts.camera import WINDOW
from game.tv.parts.confetti import draw_burst
from game.tv.parts.people import HUGE, LARGE, MEDIUM
from game.tv.parts.standings import draw_double_tag, draw_stars
from game.tv.render.captions import draw_bubble, draw_ribbon
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around, row
from game.tv.render.motion import clamp, overshoot
from game.tv.render.palette import GOLD, MUTED
from game.tv.render.sprites import Face
from game.tv.scenes.round.reveal import Act, Beat, doubling_seats, helped_pawns
from game.words.i18n.locale import Translator

_ARRIVAL_SECONDS = 0.25
THOUGHT_BUBBLE = Rect(WINDOW.left + 104, WINDOW.bottom - 44, WINDOW.width - 104, 90)


def _givers_points(t: Translator, view: View) -> str:
    scored = view.history[-1]
    inside, points = view.pawns_in_frame, scored.points(scored.giver)
    kind = "giver" if points == inside else "giver_double" if points > inside else "giver_most"
    name = scored.cues_by[0].name
    return t(f"score.{kind}", count=inside, points=points, name=name)


def _caption(t: Translator, view: View, beat: Beat) -> str:
    if not beat.found:
        return t("score.hunt")
    if beat.act in (Act.POINTS, Act.MISSES):
        return t(f"score.pawn{beat.points}")
    if beat.act is Act.HELPING_HAND:
        names = dict.fromkeys(one.pawn.by.name for one in helped_pawns(view))
        return t("score.helping_hand", name=", ".join(names))
    if beat.act is not Act.GIVER:
        return ""
    if view.standings.together:
        return t("score.table", points=view.history[-1].best_guesser_points)
    return _givers_points(t, view)


def _draw_news(canvas: DisplayList, t: Translator, view: View, y: float) -> None:
    x = WINDOW.centerx
    standings = view.standings
    if not standings.together:
        leader = view.seats[standings.order[0]]
        text = t("score.lead_team" if leader.members else "score.lead", name=leader.name)
        canvas.card(around((x, y - 170), 300, 310), radius=56)
        canvas.pawn(leader.pawn, (x, y - 186), HUGE, face="delighted")
    else:
        rating = standings.rating
        text = t("score.rating", rating=t(rating.key))
        canvas.card(around((x, y - 130), 780, 260), radius=56)
        draw_stars(canvas, (x, y - 150), rating.stars)
    draw_ribbon(canvas, text, (x, y), 88, widest=1180)


def _draw_doubles(canvas: DisplayList, t: Translator, view: View, y: float) -> None:
    """A card for each seat that staked its double, with what came of it."""
    seats, scored = doubling_seats(view), view.history[-1]
    width = min(320, (WINDOW.width - 40) // len(seats) - 8)
    places = row(len(seats), round(y) - 400, (width, 380), 8, WINDOW.centerx)
    for seat, rect in zip(seats, places, strict=True):
        face, points = canvas.card(rect, radius=44), scored.points(seat)
        size = HUGE if width >= 260 else LARGE
        mood: Face = "delighted" if points else "dismayed"
        canvas.pawn(view.seats[seat].pawn, (face.centerx, face.top + 130), size, face=mood)
        draw_double_tag(canvas, (face.centerx + width * 0.28, face.top + 30), 52)
        gain = Rect(face.left + 8, face.top + 230, face.width - 16, 100)
        canvas.text(f"+{points}", gain, 88, GOLD if points else MUTED, bold=True)
    key = "score.double" if len(seats) == 1 else "score.doubles"
    key += "" if any(map(scored.points, seats)) else "_lost"
    text = t(key, count=len(seats), name=view.seats[seats[0]].name)
    draw_ribbon(canvas, text, (WINDOW.centerx, y), 64, widest=1180)


def draw_afterthought(canvas: DisplayList, t: Translator, view: View) -> None:
    """Now and then a mascot says what it was thinking of."""
    if thought := afterthought(view, t.language):
        width = min(THOUGHT_BUBBLE.width, canvas.measure(thought.text, 36, True) + 64)
        speaker = (WINDOW.left + 36, THOUGHT_BUBBLE.centery)
        canvas.pawn(view.seats[thought.seat].pawn, speaker, MEDIUM, face="thinking")
        draw_bubble(
            canvas, Rect(THOUGHT_BUBBLE.topleft, (width, THOUGHT_BUBBLE.height)), thought.text, 36
        )


def draw_caption(
    canvas: DisplayList, t: Translator, view: View, beat: Beat, progress: float
) -> None:
    below = 120 * (1 - overshoot(clamp(progress * beat.seconds / _ARRIVAL_SECONDS)))
    if beat.act is Act.NEWS:
        draw_burst(canvas, WINDOW.center, progress, 520)
        _draw_news(canvas, t, view, WINDOW.centery + 120 + below)
    elif beat.act is Act.DOUBLE:
        if any(map(view.history[-1].points, doubling_seats(view))):
            draw_burst(canvas, WINDOW.center, progress, 520)
        _draw_doubles(canvas, t, view, WINDOW.centery + 170 + below)
    elif beat.points == view.rules.bullseye:
        centre = (WINDOW.centerx, WINDOW.bottom - 24 + below)
        draw_ribbon(canvas, _caption(t, view, beat), centre, 88, GOLD)
    elif caption := _caption(t, view, beat):
        draw_ribbon(canvas, caption, (WINDOW.centerx, WINDOW.bottom), 44, widest=1280)
