"""One phone may be the host's. Its buttons send the same commands as the TV's."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import Any

from game.colour.board import BOARD_NAMES
from game.engine.errors import Refusal
from game.engine.state import BEFORE_THE_GUESSES, Phase
from game.phones.lobby.requests import SeatRequest
from game.phones.lobby.roster import Roster
from game.phones.lobby.seating import Seating
from game.phones.messages.base import Text
from game.phones.messages.to_phone import NO_PANEL, HostButton, HostPanel, HostSection
from game.phones.presence import Presence
from game.session import commands
from game.session.commands import STALE, Command, Reply, Role
from game.session.holds import Hold
from game.session.named_games import GAMES, game_of
from game.session.new_games import usual_guessers
from game.session.running_game import RunningGame
from game.session.session import Session

_ASLEEP = (Presence.NAPPING, Presence.AWAY)


def _text(key: str, /, **values: str | int) -> Text:
    return Text.of(f"phone.host.{key}", **values)


class HostsPhone:
    def __init__(
        self, session: Session, roster: Roster, seating: Seating, changed: Callable[[], None]
    ) -> None:
        self._session, self._roster, self._seating = session, roster, seating
        self._changed = changed
        self._phone_id: str | None = None
        self._actions: dict[str, Callable[[Reply], None]] = {}  # of the latest panel's buttons

    @property
    def person_id(self) -> str | None:
        """The id of whoever has the host's phone."""
        return self._roster.room.guests.get(self._phone_id or "")

    def appoint(self, person_id: str | None) -> None:
        """Makes this person's phone the host's. None takes the role back."""
        self._phone_id = self._roster.phone_of(person_id) if person_id else None
        self._changed()

    def panel_for(self, phone_id: str) -> HostPanel:
        if phone_id != self._phone_id or self.person_id is None:
            return NO_PANEL
        self._actions, game = {}, self._session.game
        urgent = [*map(self._request, self._others_requests)]
        urgent += [*self._notice(game), *self._asleep(game)] if game else []
        waiting = [section.buttons[0].id for section in urgent]
        if game is None:
            return HostPanel(sections=[*urgent, *self._lobby()], waiting=[*waiting, "lobby"])
        waiting += ["results"] if game.view.phase is Phase.OVER else []
        return HostPanel(sections=[*urgent, self._in_game(game)], waiting=waiting)

    def press(self, phone_id: str, button: str, reply: Reply) -> None:
        if self.panel_for(phone_id) is NO_PANEL:
            raise Refusal("error.host_only")
        if button not in self._actions:
            raise Refusal(STALE)
        self._actions[button](reply)

    def follow(self) -> None:
        """Gives a seat back to people whose phone has woken. Not for a listener of the session."""
        if self.person_id is None:
            self._phone_id = None  # a phone that has left comes back as a guest's
        game = self._session.game
        for number, seat in tuple(game.kept_seats.items()) if game else ():
            if self._roster.presence(seat) is Presence.HERE:
                self._session.hand_back(number)

    @property
    def _others_requests(self) -> list[SeatRequest]:
        return [one for one in self._seating.undecided if one.phone_id != self._phone_id]

    def _button(
        self, name: str, label: Text, action: Command | Callable[[Reply], None], **looks: Any
    ) -> HostButton:
        if isinstance(action, Command):
            action = partial(self._session.run, action, Role.HOSTS_PHONE)
        self._actions[name] = action
        return HostButton(id=name, label=label, **looks)

    def _request(self, request: SeatRequest) -> HostSection:
        def deny(reply: Reply) -> None:
            self._seating.deny(request.id)
            reply(None)

        allow = partial(self._seating.allow, request.id)
        name = request.guest.shown_name or "?"
        kind = "second_phone" if request.replaced_phone is Presence.HERE else request.wish
        return HostSection(
            title=_text(f"request.{kind}", name=name, seat=request.seat_name),
            buttons=[
                self._button(f"deny {request.id}", _text("deny"), deny),
                self._button(f"allow {request.id}", _text("allow"), allow, main=True),
            ],
        )

    def _notice(self, game: RunningGame) -> Iterator[HostSection]:
        if game.tv.shows_notice:
            close = self._button("notice", _text("notice_read"), commands.Resume(), main=True)
            yield HostSection(title=_text("notice"), buttons=[close])

    def _asleep(self, game: RunningGame) -> Iterator[HostSection]:
        view = game.view
        for number in sorted(game.placing - game.sent_to_tv):
            seat = view.seats[number]
            if self._roster.presence(seat) not in _ASLEEP:
                continue
            name, move_on = f"{game.turn} {number}", commands.MoveOn(number)
            if view.phase in BEFORE_THE_GUESSES:
                by_computer = commands.MoveOn(number, by_computer=True)
                buttons = [
                    self._button(f"to_tv {name}", _text("to_tv"), move_on),
                    self._button(f"computer {name}", _text("to_computer"), by_computer),
                ]
            else:
                buttons = [self._button(f"move_on {name}", _text("move_on"), move_on)]
            yield HostSection(title=_text("asleep", name=seat.name), buttons=buttons)

    def _lobby(self) -> Iterator[HostSection]:
        lobby, saved = self._session.lobby, self._session.unfinished is not None
        start = commands.StartGame(replacing=saved)
        question = _text("replace_game") if saved else None
        buttons = [self._button("continue", _text("continue"), commands.ContinueGame(), main=True)]
        buttons = buttons if saved else []
        if not lobby.seats_missing:
            name = "new_game" if saved else "start"
            buttons.append(
                self._button(name, _text(name), start, main=not saved, question=question)
            )
        missing = _text("too_few", count=lobby.seats_missing) if lobby.seats_missing else None
        yield HostSection(title=missing, buttons=buttons)
        games = [
            self._button(
                f"game {name}",
                Text.of(f"game.{name}"),
                commands.ChooseGame(name),
                note=Text.of("game.minutes", count=lobby.minutes(lobby.rules_of(name))),
                chosen=name == game_of(lobby.rules),
            )
            for name in GAMES
        ]
        yield HostSection(title=_text("which_game"), buttons=games)
        boards = [
            self._button(
                f"board {name}",
                Text.of(f"board.{name}.name"),
                commands.ChooseBoard(name),
                chosen=name == lobby.rules.board,
            )
            for name in BOARD_NAMES
        ]
        yield HostSection(title=_text("which_board"), buttons=boards)
        if guessers := usual_guessers(lobby.seats, self._session.has_phone):
            puzzle = commands.StartPuzzle(date.today(), guessers)
            button = self._button("puzzle", _text("puzzle"), puzzle)
            yield HostSection(title=_text("or_the_puzzle"), buttons=[button])

    def _in_game(self, game: RunningGame) -> HostSection:
        """A press may wait long on a phone that is out of reach, so each names its game."""
        view, leave, of_game = game.view, commands.LeaveGame(), game.first_turn
        if view.phase is Phase.OVER:
            buttons = [
                self._button(f"again {of_game}", _text("again"), commands.PlayAgain(), main=True),
                self._button(f"other_game {of_game}", _text("other_game"), leave),
            ]
            return HostSection(title=None, buttons=buttons)
        if Hold.PAUSE in game.holds:
            buttons = [self._button("resume", _text("resume"), commands.Resume(), main=True)]
        else:
            buttons = [self._button(f"pause {of_game}", _text("pause"), commands.Pause())]
        if game.undoable:
            seat, kind = game.undoable
            label = _text(f"undo.{kind}", name=view.seats[seat].name)
            buttons.append(self._button(f"undo {game.turn} {seat} {kind}", label, commands.Undo()))
        end = commands.EndGame()
        buttons.append(
            self._button(f"end {of_game}", _text("end"), end, question=_text("end_question"))
        )
        buttons.append(
            self._button(
                f"leave {of_game}", _text("leave"), leave, question=_text("leave_question")
            )
        )
        return HostSection(title=None, buttons=buttons)
