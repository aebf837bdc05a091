"""A seat's screen during a game. Like a view, it is built up from what the seat may know."""

from functools import cached_property
from typing import Literal

from game.engine.moves import Double, Guess
from game.engine.seats import Person
from game.engine.standings import Verdict
from game.engine.state import AFTER_THE_GUESSES, BEFORE_THE_GUESSES, GUESS_PHASES, Phase
from game.engine.views import Task, View
from game.phones.choices import pawn_id
from game.phones.hands import secret_in
from game.phones.messages.base import Text
from game.phones.messages.play import Face, Game, Guessing, Interlude, PlayScreen, ShownCue
from game.phones.picture_ideas import PictureIdeas
from game.phones.scoreboard import pawn_of, public_game
from game.session.holds import Hold
from game.session.running_game import RunningGame
from game.session.shown_cues import shown_cues

_MOST_NAMES = 2  # in a headline
_LOOK_AWAY = Interlude(
    title=Text.of("phone.look.away"), icon="eye-off", hint=Text.of("phone.look.hint"), button=None
)


class PlayScreens:
    """The screens of every seat at one moment."""

    def __init__(self, game: RunningGame, language: str, turn_id: str, ideas: PictureIdeas) -> None:
        self._game, self._language, self._turn_id = game, language, turn_id
        self._ideas, self._hold = ideas, game.reason_to_wait
        self._by_seat: dict[int, PlayScreen] = {}
        self._cues_by_language: dict[str, list[ShownCue]] = {}

    def of(self, seat: int, person: Person) -> PlayScreen:
        """Team-mates share their seat's screen, but for what is each person's own."""
        if seat not in self._by_seat:
            self._by_seat[seat] = self._of_seat(seat)
        if person.language not in self._cues_by_language:
            cues = shown_cues(self._game.view, self._language, person.language)
            self._cues_by_language[person.language] = [ShownCue(**cue._asdict()) for cue in cues]
        own = {
            "name": person.shown_name,
            "colour_help": person.colour_help,
            "speaks": person.language,
            "typed_cues": self._cues_by_language[person.language],
        }
        return self._by_seat[seat].model_copy(update=own)

    def of_the_card(self, giver: int) -> PlayScreen:
        """The giver's screen, on the phone that is passed to them."""
        seat = self._game.view.seats[giver]
        language = seat.language or self._language
        screen = self.of(giver, Person(seat.name, colour_help=seat.colour_help, language=language))
        assert screen.secret is not None
        cover = Text.of("phone.pass_card.cover", name=seat.name)
        secret = screen.secret.model_copy(update={"cover": cover, "in_front": True})
        return screen.model_copy(update={"is_the_card": True, "secret": secret})

    def _of_seat(self, seat: int) -> PlayScreen:
        game, hold = self._game, self._hold
        view, revealing = game.view_of(seat), Hold.REVEAL in game.holds
        language = view.seats[seat].language or self._language
        ideas = self._ideas.for_cue(view, language) if view.seats[seat].helping_hand else []
        secret = secret_in(view, ideas)
        looks_away = game.tv.room_looks_away and seat != view.giver
        interlude = None
        if hold and not (looks_away and hold is Hold.DIALOG):
            interlude = _interlude(hold, host_is_busy=game.tv.host_is_busy)
        elif looks_away and not (secret and secret.in_front):
            interlude = _LOOK_AWAY  # a guest who has a cue to think of does that instead
        headline = None if revealing else _headline(view, seat)
        return PlayScreen(
            language=self._language,
            seat=seat,
            name="",
            is_the_card=False,
            colour_help=False,
            speaks="",
            turn_id=self._turn_id,
            game=self._public,
            headline=_LOOK_AWAY.title if looks_away else headline,
            typed_cues=[],
            face=None if hold else _face(view, seat),
            due=_due_id(view) if seat in view.acting else None,
            hidden=[pawn_of(pawn) for pawn in view.pawns[len(game.view.pawns) :]],
            looks_away=looks_away,
            secret=secret,
            guessing=_guessing(view, seat),
            hold=hold.value if hold else None,
            interlude=interlude,
            next=_next(view) if self._public.revealed else None,
        )

    @cached_property
    def _public(self) -> Game:
        return public_game(self._game.view, revealing=Hold.REVEAL in self._game.holds)


def _due_id(view: View) -> str:
    """Names what is due in this round. The pick and the first cue share a name."""
    return f"{view.round_id} {Phase.PICK if view.phase in BEFORE_THE_GUESSES else view.phase}"


def _guessing(view: View, seat: int) -> Guessing | None:
    if seat == view.giver or view.phase in AFTER_THE_GUESSES:
        return None
    own = [pawn for pawn in view.pawns if pawn.seat == seat and pawn.number == len(view.cues)]
    if view.task is Task.SIT_OUT:
        status = Text.of("phone.play.waiting")
    elif view.task is Task.PAWNS_DOWN and not (view.at_once and own):
        status = Text.of("phone.board.pawns_down" if own else "phone.board.no_more_pawns")
    elif view.at_once and own:
        status = Text.of("phone.board.placed", square=own[0].square.name)
    else:
        status = Text.of("phone.play.up_next" if view.up_next == seat else "phone.board.wait")
    return Guessing(
        id=pawn_id(view, seat),
        may_place=Guess.do in view.may,
        taken=sorted(view.taken_for(seat)),
        status=status,
        double=_double(view, seat),
    )


def _double(view: View, seat: int) -> Literal["offered", "last_chance"] | None:
    if Double.do not in view.may:
        return None
    return "last_chance" if seat in view.last_chance else "offered"


def _interlude(hold: Hold, *, host_is_busy: bool) -> Interlude:
    """A guest may end a plain pause, and not close what the host has open under it."""
    must_wait = hold is Hold.PAUSE and host_is_busy
    return Interlude(
        title=Text.of(f"phone.hold.{hold}"),
        icon="pause" if hold is Hold.PAUSE else "screen",
        hint=Text.of("error.host_is_busy") if must_wait else None,
        button=None if must_wait else Text.of(f"phone.release.{hold}"),
    )


def _next(view: View) -> Text:
    if not view.decided:
        return Text.of("phone.result.next")
    return Text.of(f"phone.result.{'finish_together' if view.standings.together else 'finish'}")


def _face(view: View, seat: int) -> Face | None:
    if view.phase is Phase.OVER:
        nobody_lost = view.standings.together or view.daily
        return "delighted" if nobody_lost or seat in view.standings.winners else None
    if view.phase is Phase.SCORED and seat not in view.waiting:
        return "delighted" if view.history[-1].points(seat) else "dismayed"
    return "thinking" if seat in view.acting else None


def _headline(view: View, seat: int) -> Text:
    if view.phase is Phase.OVER:
        return _ending(view, seat)
    if view.phase is Phase.SCORED:
        return _points(view, seat)
    guessing, picking = view.phase in GUESS_PHASES, view.phase is Phase.PICK
    if seat in view.acting:
        if guessing:
            return Text.of("phone.play.all_guess" if view.at_once else "phone.play.your_guess")
        if view.rules.long_cues and not picking:
            return Text.of("phone.play.your_long_cue")
        return Text.of(f"phone.play.your_{view.phase}")
    names = [view.seats[other].name for other in sorted(view.acting)]
    if not view.at_once:
        doing = "guessing" if guessing else "picking" if picking else "thinking"
        return Text.of(f"phone.play.{doing}", name=names[0])
    if len(names) > _MOST_NAMES:
        return Text.of("phone.play.many_thinking", count=len(names))
    return Text.of("phone.play.waiting_for", names=", ".join(names))


def _points(view: View, seat: int) -> Text:
    scored = view.history[-1]
    if view.standings.together and scored.best_guesser_points:
        return Text.of("phone.result.table_points", count=scored.best_guesser_points)
    if seat in view.waiting:
        return Text.of("phone.play.waiting")
    count = scored.points(seat)
    return Text.of("phone.result.points", count=count) if count else Text.of("phone.result.none")


def _ending(view: View, seat: int) -> Text:
    winners = view.standings.winners
    match view.verdict:
        case Verdict.RATING:
            return Text.of(view.standings.rating.key)
        case Verdict.PUZZLE:
            return Text.of("rating.score", score=view.scores[seat], most=view.most_points)
        case Verdict.SHARED_WIN:
            return Text.of("phone.result.winners", count=len(winners))
        case Verdict.WINNER if seat in winners:
            return Text.of("phone.result.you_win")
        case Verdict.WINNER:
            return Text.of("phone.result.winner", name=view.seats[winners[0]].name)
    return Text.of("phone.result.no_winner")
