"""The spoken host. It follows the public view and the top scene, and says what has changed."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from game.engine.standings import Verdict
from game.engine.state import AFTER_THE_GUESSES, Phase
from game.engine.views import View
from game.session.running_game import RunningGame
from game.tv.context import Ui
from game.tv.display.sound import EYES_SHUT_MUSIC, MENU_MUSIC, TIMER_MUSIC, Music
from game.words.host import WORDINGS, HostLine

# The effects of a new screen sound first, and a turn that is over at once goes unsaid.
_SECONDS_BEFORE_A_LINE = 0.4
_CALLING_BACK_SECONDS = 1.8
_ABOUT_EYES = ("close_eyes", "open_eyes")
_ABOUT_ONE_STAGE = ("turn", "everyone", "bullseye", "leader")


class _Announcement(NamedTuple):
    """A line that has no wording yet."""

    kind: str
    about: str = ""
    own_language: str = ""  # of the person whom it addresses


class Announcer:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.caption = ""  # the text of the line that is being said
        self._eyes_shut, self._called_back_until = False, ui.now
        self._round: int | None = None
        self._stage: Hashable = None
        self._waiting: list[_Announcement] = []
        self._saying = ""  # a kind of line
        self._free_at = ui.now
        self._times_said: Counter[str] = Counter()

    def update(self, game: RunningGame | None) -> None:
        self._follow_game(game)
        self._follow_eyes(game.view if game else None)
        if not self._ui.settings.sound.voice:
            self._drop_all()
        if self._ui.now >= self._free_at:
            self.caption = self._saying = ""
            if self._waiting:
                self._say(self._waiting.pop(0))

    @property
    def calls_eyes_back(self) -> bool:
        """Whether the room may just have begun to look again, after it had to look away."""
        return self._ui.now < self._called_back_until

    def music(self, game: RunningGame | None) -> Music | None:
        if self._eyes_shut:
            return EYES_SHUT_MUSIC
        if game and game.countdown.seconds_left and not game.holds:
            return TIMER_MUSIC
        return None if game else MENU_MUSIC

    def _follow_game(self, game: RunningGame | None) -> None:
        if game is None:
            self._round = self._stage = None
            self._drop_all()
            return
        view = game.view
        if view.round_id != self._round:
            self._round, self._stage = view.round_id, None
            self._drop_all()
            if view.theme and view.phase not in AFTER_THE_GUESSES:
                self._add(_Announcement("theme", view.theme))
        # Nothing is said of a result until the screen has shown it.
        scene = self._ui.stack.scenes[0]
        if (stage := (_stage_of(game), scene.revealing)) != self._stage:
            self._stage = stage
            self._drop(_ABOUT_ONE_STAGE)
            for announcement in () if scene.revealing else _announcements_on(game):
                self._add(announcement)

    def _follow_eyes(self, view: View | None) -> None:
        shut = self._ui.stack.top.room_looks_away
        if shut:
            self._drop(_ABOUT_ONE_STAGE)  # the line about eyes names the giver already
        if shut == self._eyes_shut:
            return
        self._eyes_shut = shut
        self._called_back_until = self._ui.now + (0 if shut else _CALLING_BACK_SECONDS)
        self._ui.speaker.play("look_away" if shut else "look_back")
        self._drop(_ABOUT_EYES)
        if view:
            giver = view.seats[view.giver].pawn
            self._add(
                _Announcement("close_eyes", giver) if shut else _Announcement("open_eyes"), place=0
            )

    def _add(self, announcement: _Announcement, place: int | None = None) -> None:
        self._waiting.insert(len(self._waiting) if place is None else place, announcement)
        self._free_at = max(self._free_at, self._ui.now + _SECONDS_BEFORE_A_LINE)

    def _drop(self, kinds: tuple[str, ...]) -> None:
        self._waiting = [
            announcement for announcement in self._waiting if announcement.kind not in kinds
        ]
        if self._saying in kinds:
            self._fall_silent()

    def _drop_all(self) -> None:
        self._waiting = []
        if self._saying:
            self._fall_silent()

    def _fall_silent(self) -> None:
        self._ui.speaker.speak(None)
        self.caption = self._saying = ""
        self._free_at = self._ui.now + _SECONDS_BEFORE_A_LINE

    def _say(self, announcement: _Announcement) -> None:
        """Shows a line in the person's language and the table's, and plays its recording."""
        line = HostLine(
            announcement.kind,
            self._times_said[announcement.kind] % WORDINGS + 1,
            announcement.about,
        )
        self._times_said[announcement.kind] += 1
        table = self._ui.settings.language
        languages = dict.fromkeys((announcement.own_language or table, table))
        recordings = (line.recording(language) for language in languages)
        self._ui.speaker.speak(next((file for file in recordings if file.exists()), None))
        self._saying = announcement.kind
        self.caption = "  ·  ".join(map(line.text, languages))
        self._free_at = self._ui.now + max(map(line.seconds, languages))


def _stage_of(game: RunningGame) -> Hashable:
    """Whoever is to move is called once in a stage. A giver's pick and first cue are one."""
    view = game.view
    phase = Phase.PICK if view.phase is Phase.FIRST_CUE else view.phase
    return phase, view.turn, game.phones_are_placing


def _announcements_on(game: RunningGame) -> list[_Announcement]:
    view = game.view
    if view.phase is Phase.OVER:
        return _on_the_game(view)
    if view.phase is Phase.SCORED:
        return _on_the_round(view)
    people = [view.seats[seat] for seat in game.placing]
    if len(people) > 1:
        return [_Announcement("everyone")]
    return [_Announcement("turn", seat.pawn, seat.language) for seat in people]


def _on_the_round(view: View) -> list[_Announcement]:
    scored, leader = view.history[-1], view.new_leader
    hit = any(one.pawn.square == scored.target for one in scored.pawns)
    announcements = [_Announcement("bullseye")] if hit else []
    if leader is not None and not (view.decided or view.practice):
        announcements.append(_Announcement("leader", view.seats[leader].pawn))
    return announcements


def _on_the_game(view: View) -> list[_Announcement]:
    if view.verdict is Verdict.WINNER:
        return [_Announcement("winner", view.seats[view.standings.winners[0]].pawn)]
    kind = {Verdict.SHARED_WIN: "winners", Verdict.RATING: "together"}.get(view.verdict)
    return [_Announcement(kind)] if kind else []
