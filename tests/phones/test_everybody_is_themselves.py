"""Random evenings of joining, renaming, teaming, handing over and forgetting, beside a model."""

import random
from dataclasses import dataclass

import pytest

from game.engine.moves import End, Next
from game.engine.rules import Rules
from game.engine.seats import Level, Seat
from game.engine.state import Phase
from game.history.live import History
from game.session import commands, teams
from game.session.who_is_who import after_naming, must_ask, person_called
from tests.engine.games import random_turn
from tests.phones.harness import running_tv
from tests.session.hosting import run

# Each row is one name, as people might type it. Some are the names of pawns.
SPELLINGS = [
    ("Ann", "ANN"), ("Tim", "tim"), ("Star",), ("Hòa", "Hoà"), ("Hóa",), ("Dũng",), ("Dung",),
    ("D'Arcy", "D’Arcy"), ("Sam",), ("Sam 2",), ("Zoe",), ("Cá",), ("Bo",), ("Thúy", "Thuý"),
    ("Cy",), ("Di",), ("Ed",), ("Flo",),
]  # fmt: skip
COMPUTER = Seat(computer=Level.EASY)


@dataclass(eq=False)
class Human:
    spellings: tuple
    games: int = 0
    wins: int = 0
    phone: object = None


class Evening:
    """`humans` and `seated` are the model: who there really is, and who really has a seat."""

    def __init__(self, tv, dice, humans):
        self.tv, self.session, self.dice, self.humans = tv, tv.session, dice, humans
        self.seated = [self.human_called(one.name) for one in self.people if one.name]
        self.in_this_game = set()
        for human in humans:
            human.phone = None

    @property
    def people(self):
        return [person for seat in self.session.seats for person in seat.people]

    def human_called(self, name):
        return next(human for human in self.humans if name in human.spellings)

    def person_of(self, human):
        return next(person for person in self.people if person.name in human.spellings)

    def somebody_absent(self):
        taken = [human.spellings for human in self.seated]
        spellings = self.dice.choice([one for one in SPELLINGS if one not in taken])
        known = (human for human in self.humans if human.spellings == spellings)
        return next(known, None) or Human(spellings), self.dice.choice(spellings)

    def arrives(self, human, phone=None):
        self.humans += [] if human in self.humans else [human]
        self.seated.append(human)
        human.phone = phone

    async def ask(self, phone, kind, **fields):
        """As a guest who tells the truth, at a table whose host says yes."""
        problem = await phone.ask(kind, **fields)
        if problem == "phone.join.is_this_you":
            person = phone.all("answer")[-1]["problem"]["values"]["person"]
            problem = await phone.ask("claim", person=person)
        for request in self.tv.hub.requests:
            problem = self.tv.allow(request.id)
        return problem

    async def join(self):
        human, name = self.somebody_absent()
        team = self.dice.choice([None, *teams.with_room(self.session.seats)[:1]])
        phone = await self.tv.visit() if self.dice.random() < 0.5 else None
        if phone and team:
            problem = await self.ask(phone, "team", name=name, person=team.people[0].id)
        elif phone:
            problem = await self.ask(phone, "join", name=name, pawn="tree", pawn_chosen=False)
        else:
            person = person_called(self.session, name)
            add = (
                commands.JoinTeam(team.pawn, person) if team else commands.AddSeat(Seat.of(person))
            )
            problem = run(self.session, add)
        assert problem in (None, "error.table_full", "error.too_late_to_join")
        if problem is None:
            self.arrives(human, phone)

    async def put_a_name_over(self):
        old = self.dice.choice(self.seated)
        new, name = self.somebody_absent()
        person, has_played = self.person_of(old), old.games > 0 or old in self.in_this_game
        same = new not in self.humans and (not has_played or self.dice.random() < 0.5)
        # Somebody who has a phone of their own is not named on another: that needs the host.
        phone = None if self.session.game or new.phone else old.phone
        if phone:
            wish = {"name": name, "pawn": "tree", "pawn_chosen": False}
            asked = await phone.ask("join", **wish) == "phone.join.is_it_still"
            assert not asked or await phone.ask("join", **wish, same_person=same) is None
        else:
            asked = must_ask(self.session, person, name)
            successor = after_naming(self.session, person, name, same_person=asked and same)
            assert run(self.session, commands.ChangePerson(person.id, successor)) is None
        assert asked == has_played
        if same:
            old.spellings = new.spellings
        else:
            self.seated.remove(old)
            self.arrives(new, phone)

    async def hand_to_a_computer(self):
        seat = self.dice.choice(self.session.seats)
        leaving = [self.human_called(one.name) for one in seat.people if one.name]
        assert run(self.session, commands.HandOver(seat.pawn, COMPUTER)) is None
        self.seated = [human for human in self.seated if human not in leaving]

    async def take_over_from_a_computer(self):
        human, name = self.somebody_absent()
        if seat := next((seat for seat in self.session.seats if seat.computer), None):
            person = person_called(self.session, name)
            assert run(self.session, commands.HandOver(seat.pawn, Seat.of(person))) is None
            self.arrives(human)

    async def regroup(self):
        lobby = self.session.lobby
        if teams.counts(lobby):
            self.dice.choice([teams.make_teams, teams.undo_teams])(lobby)
            teams.shuffle(lobby, self.dice)

    async def forget(self):
        if regulars := [human for human in self.humans if human.games]:
            human, history = self.dice.choice(regulars), self.session.history
            person = self.session.register.called(human.spellings[0])
            history.forget(history.wait_until_read().person(person.id))
            self.humans.remove(human)
            self.seated = [other for other in self.seated if other is not human]

    async def change_things(self, changes, times):
        for _ in range(times):
            change = self.dice.choice(changes)
            if len(self.seated) < 2:
                change = self.take_over_from_a_computer if self.session.game else self.join
            if change != self.join or len(self.seated) < 12:
                await change()
            self.tv.update()
            names = [person.name for person in self.people if person.name]
            assert sorted(map(id, map(self.human_called, names))) == sorted(map(id, self.seated))
            assert len({person.id for person in self.people}) == len(self.people)

    async def play_a_game(self):
        changes = [self.join, self.put_a_name_over, self.put_a_name_over, self.hand_to_a_computer]
        await self.change_things([*changes, self.join, self.regroup, self.forget], 5)
        while len(self.session.seats) < 3:
            run(self.session, commands.AddSeat(COMPUTER))
        assert run(self.session, commands.StartGame(0, rules=Rules(cues=1))) is None
        table = self.session.game.table
        self.play_a_round(table)
        await self.change_things([*changes, self.take_over_from_a_computer], 3)
        table.play(Next(0))
        self.play_a_round(table)
        table.play(End(0))
        view = self.session.game.view
        winners = [one for seat in view.standings.winners for one in view.seats[seat].people]
        for human in self.in_this_game:
            human.games += 1
            human.wins += any(one.name in human.spellings for one in winners)
        self.in_this_game = set()
        self.session.leave()
        self.tv.update()
        self.session.history.flush()

    def play_a_round(self, table):
        while table.view().phase is not Phase.SCORED:
            if (move := random_turn(table, self.dice)).do != "timeout":
                table.play(move)
        self.in_this_game.update(self.seated)

    def check_history(self):
        """As a command would read it from the disk."""
        self.tv.files.preferences.flush()
        household = History(self.tv.files.folder).wait_until_read()
        told = {
            self.human_called(one.name): (len(one.finished), one.wins) for one in household.people
        }
        assert len(told) == len(household.people)
        assert told == {one: (one.games, one.wins) for one in self.humans if one.games}


@pytest.mark.parametrize("seed", range(6))
async def test_the_history_is_what_really_happened(seed):
    dice, humans = random.Random(seed), []
    for _ in range(2):
        async with running_tv() as tv:
            evening = Evening(tv, dice, humans)
            for _ in range(3):
                await evening.play_a_game()
                evening.check_history()
        # Somebody who never played and has no seat is not remembered.
        humans[:] = [one for one in humans if one.games or one in evening.seated]
