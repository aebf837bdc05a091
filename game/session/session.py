"""An evening: the lobby, the game on the table if there is one, and the host's commands."""

import random
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from itertools import count

from game.bots.theme_dealing import with_themes
from game.engine.deck import CARDS, Deck
from game.engine.errors import RuleError
from game.engine.moves import End, LastLap
from game.engine.seats import Person, Seat
from game.engine.setup import Setup
from game.engine.state import BEFORE_THE_GUESSES, Phase
from game.engine.table import Table
from game.engine.views import View
from game.formats.settings import Settings
from game.history.live import History
from game.history.summary import game_keys
from game.people.register import new_person_id
from game.people.showing import shown_view
from game.session import commands, seat_changes
from game.session.commands import Command, Role, SeatChange
from game.session.computer_turns import ComputerTurns
from game.session.holds import Hold
from game.session.lobby import Lobby
from game.session.named_games import GAMES, with_partner
from game.session.practice import practice_table
from game.session.puzzle import is_continued_by, puzzle_rules, puzzle_seats
from game.session.refusal import STALE, Refusal, Reply, ignore
from game.session.running_game import RunningGame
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
        self.dice = random.SystemRandom() if seed is None else random.Random(seed)
        history.save_people_with(files.preferences.writer)
        files.tell(history.people_file.complaints)
        self.computers = ComputerTurns(history)
        seats = tuple(seats)
        if any(one.name and not self.register.called(one.name) for s in seats for one in s.people):
            history.wait_until_read()  # a name from a flag may be only in the records or a save
            self._saved_table()
        self.lobby = Lobby(
            files.preferences,
            self.register,
            seats or files.preferences.lineup(),
            lambda seat: self.has_phone(seat),
        )
        self._next_seed, self._turns = seed, count(1)
        self._unseen_deck: Deck | None = None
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
        """Those in play, or in the lobby the line-up."""
        return self.game.view.playing if self.game else self.lobby.seats

    @property
    def unfinished(self) -> View | None:
        """The game that Continue would open."""
        table = self._saved_table()
        return self._shown(table, table.view()) if table else None

    def saved_puzzle(self, day: date, guessers: Sequence[Seat]) -> Table | None:
        """That day's puzzle, if these people have left it unfinished."""
        table = self.files.puzzles.unfinished()
        shown = table and self._shown(table, table.view())
        return table if shown and is_continued_by(shown, day, guessers, self.register) else None

    def known_as(self, name: str) -> Person | None:
        """Whoever has this name: at the table, in the unfinished game or in a past one."""
        self._saved_table()
        return self.register.called(name)

    def has_phone_of(self, person: Person) -> bool:
        return self.has_phone(Seat.of(person))

    def is_forgotten(self, person_id: str) -> bool:
        keys = game_keys(self.game.view) if self.game and self.register.forgotten else ()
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
        except (RuleError, Refusal) as error:
            reply(Refusal.of(error))

    def sit_down(self, table: Table, *, replacing: bool = True) -> RunningGame:
        """Unless `replacing` it, an unfinished game stays to be continued another time."""
        if table.setup.daily and table is not self.files.saves.unfinished():
            self.files.puzzles.follow(table)
        elif not table.setup.practice:
            self.files.saves.follow(table, replacing=replacing)
        self._learn_people_of(table)
        shown = partial(self._shown, table)
        self.game = game = RunningGame(
            table, self.files, self.computers, self._turns, shown, lambda seat: self.has_phone(seat)
        )
        game.listeners.append(self._changed)
        self._changed()
        return game

    def leave(self) -> None:
        """Those in play become the line-up."""
        if game := self.game:
            game.close()
            deck, lineup = game.table.unseen_deck(), self._next_lineup()
            if not (game.view.practice or game.view.daily):
                self._unseen_deck = deck if len(deck) >= CARDS else None  # a record's may be short
            self.game = None
            self.lobby.seat_all(lineup)
            if game.view.daily:
                self._keep_latecomers(game.view)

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
                self._start_practice()
            case commands.StartPuzzle(day, guessers):
                self._start_puzzle(day, guessers)
            case commands.ContinueGame() if table := self._saved_table():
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
        if game.tv.host_is_busy and role is not Role.TV:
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
            case commands.PlayAgain() if phase is Phase.OVER and game.view.daily:
                self.leave()
                guessers = [seat for seat in game.view.playing if seat.people]
                self._start_puzzle(date.fromisoformat(game.view.daily), guessers)
            case commands.PlayAgain() if phase is Phase.OVER:
                self.leave()
                first = (game.table.setup.first_giver + 1) % max(1, len(self.lobby.seats))
                self._start(commands.StartGame(first, rules=game.view.rules))
            case _:
                raise Refusal(STALE)

    def _move_on(self, game: RunningGame, command: commands.MoveOn, reply: Reply) -> None:
        if game.view.phase not in BEFORE_THE_GUESSES:
            game.time_out(command.seat, reply=reply)
        elif command.by_computer:
            computer = Seat(computer=self.settings.computer.level)
            self._change_seats(
                commands.HandOver(game.view.seats[command.seat].pawn, computer), reply
            )
        else:
            game.sent_to_tv.add(command.seat)
            game.changed()
            reply(None)

    def _change_seats(self, change: SeatChange, reply: Reply) -> None:
        for person in seat_changes.arriving(change):
            self.register.keep(person)
        if isinstance(change, commands.ChangePerson) and change.to.id == change.person_id:
            self._bring_record_up_to_date()
            reply(None)
        elif self.game:
            make = partial(seat_changes.move_for, change=change, register=self.register)
            self.game.submit_as_of_then(make, reply)
        else:
            seat_changes.change_lobby(self.lobby, change, self.register)
            reply(None)

    def _start(self, command: commands.StartGame) -> None:
        rules = command.rules or self.lobby.rules
        seats = with_partner(self.lobby.seats, rules, self.settings.computer.level)
        first = command.first_giver
        setup = Setup(
            tuple(map(self._for_a_new_game, seats)),
            self.dice.randrange(max(1, len(seats))) if first is None else first,
            rules,
            self.dice.getrandbits(48) if self._next_seed is None else self._next_seed,
            self._unseen_deck,
            _now(),
            self.settings.language,
        )
        table = Table(with_themes(setup) if rules.themes else setup)
        self._next_seed = None
        if command.replacing and not self.files.saves.unfinished():
            self.files.puzzles.put_away()  # it is the game that Continue offered
        self.sit_down(table, replacing=command.replacing)

    def _start_puzzle(self, day: date, guessers: Sequence[Seat]) -> None:
        setup = Setup(
            puzzle_seats(list(map(self._for_a_new_game, guessers))),
            rules=puzzle_rules(day),
            seed=self.dice.getrandbits(48),
            started=_now(),
            language=self.settings.language,
            daily=day.isoformat(),
        )
        self.sit_down(self.saved_puzzle(day, guessers) or Table(setup))

    def _keep_latecomers(self, puzzle: View) -> None:
        """Whoever joined a puzzle stays for the evening, if there is room."""
        joined = (puzzle.seats[seat] for seat in puzzle.in_play if seat >= puzzle.starting_seats)
        with suppress(RuleError):
            for person in (one for seat in joined for one in seat.people):
                self.lobby.welcome(person, self.has_phone)

    def _start_practice(self) -> None:
        game = self.sit_down(
            practice_table(self.lobby.seats, self.lobby.rules, self.settings.language)
        )

        def leave_after_one_round() -> None:
            if game is self.game and (game.view.round_id != first or game.view.phase is Phase.OVER):
                self.leave()

        first = game.view.round_id
        game.listeners.insert(0, leave_after_one_round)

    def _for_a_new_game(self, seat: Seat) -> Seat:
        """Without a name or a phone, nobody can be known to be who sat there last time."""
        people = (
            one if one.name or self.has_phone_of(one) else replace(one, id=new_person_id())
            for one in seat.people
        )
        return replace(seat, people=tuple(people))

    def _saved_table(self) -> Table | None:
        """The game to continue. The register learns of its people, and of a saved puzzle's."""
        tables = [
            one for saves in (self.files.saves, self.files.puzzles) if (one := saves.unfinished())
        ]
        for table in tables:
            self._learn_people_of(table)
        return next(iter(tables), None)

    def _learn_people_of(self, table: Table) -> None:
        keys = game_keys(table.view()) if self.register.forgotten else ()
        for person in (one for seat in table.view().playing for one in seat.people if one.name):
            if not self.register.is_forgotten(person.id, keys, person.name):
                self.register.learn(person)

    def _shown(self, table: Table, view: View) -> View:
        keys = game_keys(view) if self.register.forgotten else ()
        return shown_view(self.register, self.settings.language, view, keys)

    def _bring_record_up_to_date(self) -> None:
        game, next_move = self.game, partial(seat_changes.catching_up, register=self.register)
        takes_moves = game and game.view.phase is not Phase.OVER and not self.files.saves.busy
        if game and takes_moves and next_move(game.table.view()):
            game.submit_as_of_then(next_move)

    def _next_lineup(self) -> tuple[Seat, ...]:
        """Who would play on if the game ended now. Newcomers sat just before the first giver."""
        seats: Iterable[Seat]
        if self.game is None or self.game.view.daily:
            seats = self.lobby.seats
        else:
            view, setup = self.game.view, self.game.table.setup
            order = sorted(
                view.in_play,
                key=lambda seat: (setup.first_giver <= seat < len(setup.seats), seat),
            )
            lent = setup.practice and setup.first_giver >= len(self.lobby.seats)
            if lent and view.seats[setup.first_giver].computer and setup.first_giver in order:
                order.remove(setup.first_giver)  # the mascot came for the practice only
            seats = (view.seats[seat] for seat in order)
        return tuple(filter(None, map(self._as_stored, seats)))

    def _as_stored(self, seat: Seat) -> Seat | None:
        if seat.computer:
            return replace(seat, stand_in="")
        kept = (one for one in seat.people if not self.is_forgotten(one.id))
        people = [one.without_stand_in() for one in kept]
        return seat.held_by(*people) if people else None

    def _people_changed(self) -> None:
        if self.game:
            self.game.changed()

    def _changed(self) -> None:
        if (lineup := self._next_lineup()) != self._remembered:
            self._remembered = lineup
            self.files.preferences.remember_lineup(lineup)
        for listener in tuple(self.listeners):
            listener()


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
