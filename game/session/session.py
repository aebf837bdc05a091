"""An evening: the lobby, the game on the table if there is one, and the host's commands."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import count

from game.engine.errors import Refusal, RuleError
from game.engine.moves import End, LastLap, Move
from game.engine.seats import Person, Seat, people_of
from game.engine.state import BEFORE_THE_GUESSES, Phase
from game.engine.table import Table
from game.engine.views import View
from game.formats.settings import Settings
from game.history.live import History
from game.session import commands, seat_changes
from game.session.commands import STALE, Command, Reply, Role, SeatChange, ignore
from game.session.computer_turns import ComputerTurns
from game.session.holds import Hold
from game.session.lobby import Lobby
from game.session.named_games import GAMES
from game.session.new_games import NewGames
from game.session.next_lineup import latecomers, next_lineup
from game.session.running_game import RunningGame
from game.session.saved_games import SavedGames
from game.storage.user_files import UserFiles


class Session:
    """Use from one thread only. `listeners` hear of every change, also within the game."""

    def __init__(
        self,
        files: UserFiles,
        history: History,
        seats: Iterable[Seat] = (),
        seed: int | None = None,
    ) -> None:
        self.files, self.history, self.register = files, history, history.register
        self.game: RunningGame | None = None
        self.listeners: list[Callable[[], None]] = []
        self.has_phone: Callable[[Seat], bool] = lambda _: False  # until phones are switched on
        self.new_phones_need_approval = False  # for the rest of the evening, after a removal
        self.saved = SavedGames(files, self.register)
        self._new_games = NewGames(files.preferences, self._has_phone_now, seed)
        self.dice = self._new_games.dice
        history.save_people_with(files.preferences.writer)
        files.tell(history.people_file.complaints)
        self.computers = ComputerTurns(history)
        seats = tuple(seats)
        if any(one.name and not self.register.called(one.name) for one in people_of(seats)):
            history.wait_until_read()  # a name from a flag may be only in the records or a save
            self.saved.to_continue()
        seats = seats or files.preferences.lineup()
        self.lobby = Lobby(files.preferences, self.register, seats, self._has_phone_now)
        self._turns = count(1)
        self._remembered = self._next_lineup()
        self._last_unsaved = False, False
        self.lobby.listeners.append(self._changed)
        self.register.listeners.append(self._people_changed)
        history.listeners.append(self._changed)
        for saves in (files.saves, files.puzzles):
            saves.kept_listeners.append(lambda _: history.refresh())

    @property
    def settings(self) -> Settings:
        return self.files.preferences.settings

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats in play, or in the lobby the line-up."""
        return self.game.view.playing if self.game else self.lobby.seats

    @property
    def unfinished(self) -> View | None:
        """The game that Continue would open."""
        table = self.saved.to_continue()
        return self.saved.shown(table.view()) if table else None

    def known_as(self, name: str) -> Person | None:
        """Whoever has this name: at the table, in the unfinished game or in a past one."""
        self.saved.to_continue()
        return self.register.called(name)

    def has_phone_of(self, person: Person) -> bool:
        return self.has_phone(Seat.of(person))

    def is_forgotten(self, person_id: str) -> bool:
        keys = self.saved.keys_of_marks(self.game.view) if self.game else ()
        return self.register.is_forgotten(person_id, keys)

    def run(self, command: Command, role: Role = Role.TV, reply: Reply = ignore) -> None:
        """`reply` is told None once the command is carried out, or else why it is not."""
        try:
            if not role.may(command):
                raise Refusal("error.host_only")
            if isinstance(command, SeatChange):
                self._change_seats(command, reply)
            elif self.game:
                self._run_in_game(self.game, command, role, reply)
            else:
                self._run_in_lobby(command)
                reply(None)
        except Refusal as refusal:
            reply(refusal)

    def sit_down(self, table: Table, *, replacing: bool = True) -> RunningGame:
        """Unless `replacing` it, an unfinished game stays to be continued another time."""
        self.saved.keep_saving(table, replacing=replacing)
        self.game = game = RunningGame(
            table, self.files, self.computers, self._turns, self.saved.naming, self._has_phone_now
        )
        game.listeners.append(self._game_changed)
        self._changed()
        return game

    def leave(self) -> None:
        """Those in play become the line-up. Whoever joined a puzzle stays, if there is room."""
        if game := self.game:
            for seat in tuple(game.kept_seats):
                self.hand_back(seat)
            game.close()
            self._new_games.keep_deck_of(game.table)
            lineup, self.game = self._next_lineup(), None
            self.lobby.seat_all(lineup)
            with suppress(RuleError):
                for person in latecomers(game.view) if game.view.daily else ():
                    self.lobby.welcome(person)

    def hand_back(self, seat: int) -> None:
        """Gives a kept seat back to its people: now, or in the next game if this one is over."""
        assert self.game is not None
        kept = self.game.kept_seats[seat]
        people = [self.register.today(one) for one in kept.people if not self.is_forgotten(one.id)]
        if people and self.game.view.phase is not Phase.OVER:
            self.run(commands.HandOver(kept.pawn, kept.held_by(*people)))

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self.files.update(seconds)
        if (unsaved := (self.files.unsaved, self.files.game_unsaved)) != self._last_unsaved:
            self._last_unsaved = unsaved
            self._changed()
        self.history.deliver()
        if self.game:
            self.game.update(seconds)
        elif self.settings.rules.themes:  # dealing them takes the words
            self.computers.load_words(self.settings.rules.board, self.settings.language)
        self._bring_record_up_to_date()

    def _run_in_lobby(self, command: Command) -> None:
        match command:
            case commands.ChooseGame(name) if name in GAMES:
                self.lobby.choose_game(name)
            case commands.ChooseBoard(name):
                self.lobby.choose_rules({"board": name})
            case commands.StartGame():
                self._start(command)
            case commands.StartPractice():
                self.sit_down(self._new_games.practice(self.lobby.seats, self.lobby.rules))
            case commands.StartPuzzle(day, guessers):
                self.sit_down(
                    self.saved.puzzle(day, guessers) or self._new_games.puzzle(day, guessers)
                )
            case commands.ContinueGame() if table := self.saved.to_continue():
                self.sit_down(table)
            case _:
                raise Refusal(STALE)

    def _run_in_game(self, game: RunningGame, command: Command, role: Role, reply: Reply) -> None:
        view = game.view
        match command:
            case commands.Undo():
                game.undo(reply)
            case commands.FinishThisLap():
                game.submit(LastLap(view.in_play[0]), None, reply)
            case commands.EndGame():
                game.submit(End(view.in_play[0]), None, reply)
            case commands.MoveOn(seat) if seat in view.acting and not view.seats[seat].computer:
                self._move_on(game, command, reply)
            case _:
                self._run_without_a_move(game, command, role)
                reply(None)

    def _run_without_a_move(self, game: RunningGame, command: Command, role: Role) -> None:
        phase = game.view.phase
        only_a_notice = game.tv.shows_notice and role is Role.HOSTS_PHONE
        if game.tv.host_is_busy and role is not Role.TV and not only_a_notice:
            raise Refusal("error.host_is_busy")
        match command:
            case commands.Pause() if phase is not Phase.OVER:
                game.hold(Hold.PAUSE)
            case commands.Resume():
                game.release(Hold.PAUSE)
            case commands.HoldCount() if phase is Phase.SCORED:
                game.hold(Hold.NEXT_ROUND)
            case commands.LeaveGame():
                self.leave()
            case commands.PlayAgain() if phase is Phase.OVER:
                self.leave()
                self._run_in_lobby(self._once_more(game))
            case _:
                raise Refusal(STALE)

    def _move_on(self, game: RunningGame, command: commands.MoveOn, reply: Reply) -> None:
        if game.view.phase not in BEFORE_THE_GUESSES:
            game.time_out(command.seat, reply=reply)
        elif command.by_computer:
            self._let_computer_keep(game, command.seat, reply)
        else:
            game.sent_to_tv.add(command.seat)
            game.changed()
            reply(None)

    def _let_computer_keep(self, game: RunningGame, number: int, reply: Reply) -> None:
        seat, computer = game.view.seats[number], Seat(computer=self.settings.computer.level)

        def handed_over(refusal: Refusal | None) -> None:
            if refusal is None:
                game.kept_seats[number] = seat
                game.changed()
            reply(refusal)

        self._change_seats(commands.HandOver(seat.pawn, computer), handed_over)

    def _change_seats(self, change: SeatChange, reply: Reply) -> None:
        for person in seat_changes.arriving(change):
            self.register.keep(person)
        if isinstance(change, commands.ChangePerson) and change.to.id == change.person_id:
            self._bring_record_up_to_date()
            reply(None)
        elif game := self.game:
            make = partial(seat_changes.move_for, game.table, change, self.register)
            game.submit_as_of_then(make, reply)
        else:
            seat_changes.change_lobby(self.lobby, change, self.register)
            reply(None)

    def _start(self, command: commands.StartGame) -> None:
        rules = command.rules or self.lobby.rules
        table = self._new_games.ordinary(self.lobby.seats, rules, command.first_giver)
        if command.replacing:
            self.saved.put_away_offered_puzzle()
        self.sit_down(table, replacing=command.replacing)

    def _once_more(self, game: RunningGame) -> Command:
        view = game.view
        if view.daily:
            guessers = tuple(seat for seat in view.playing if seat.people)
            return commands.StartPuzzle(date.fromisoformat(view.daily), guessers)
        first = (game.table.setup.first_giver + 1) % max(1, len(self.lobby.seats))
        return commands.StartGame(first, rules=view.rules)

    def _bring_record_up_to_date(self) -> None:
        game = self.game
        if game is None or game.view.phase is Phase.OVER or self.files.saves.busy:
            return

        def next_move() -> Move | None:
            return seat_changes.catching_up(game.table.view(), self.register)

        if next_move():
            game.submit_as_of_then(next_move)

    def _has_phone_now(self, seat: Seat) -> bool:
        """The lobby and the games ask through this, since `has_phone` is replaced later."""
        return self.has_phone(seat)

    def _next_lineup(self) -> tuple[Seat, ...]:
        return next_lineup(self.lobby, self.game, self.is_forgotten)

    def _game_changed(self) -> None:
        view = self.game.table.view() if self.game else None
        if view and view.practice and (view.round_id > 1 or view.phase is Phase.OVER):
            self.leave()
        self._changed()

    def _people_changed(self) -> None:
        if self.game:
            self.game.names_changed()

    def _changed(self) -> None:
        if (lineup := self._next_lineup()) != self._remembered:
            self._remembered = lineup
            self.files.preferences.remember_lineup(lineup)
        for listener in tuple(self.listeners):
            listener()
