"""Who will play the next game, and by which rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from game.engine.errors import RuleError
from game.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, Rules
from game.engine.seats import PAWNS, Person, Seat, people_of, seat_of, seat_with
from game.people.register import Register, new_person_id
from game.people.showing import shown_seats
from game.session import named_games
from game.session.named_games import HasPhone
from game.storage.preferences import Preferences

MOST_PEOPLE = 30


class Lobby:
    """The line-up. A seat is found by its pawn, and a person by their id."""

    def __init__(
        self,
        preferences: Preferences,
        register: Register,
        seats: Iterable[Seat],
        has_phone: HasPhone = lambda _: False,
    ) -> None:
        self.listeners: list[Callable[[], None]] = []
        self._preferences, self._register, self._has_phone = preferences, register, has_phone
        self._set_aside: Seat | None = None
        self._changing = False
        self._seats = seats = tuple(_recognised(list(seats), register))
        fewest = 1 if seats and self.rules.coop else self.rules.fewest_players
        self.seat_all([*seats, *(Seat.of(register.stranger()) for _ in range(fewest - len(seats)))])
        register.listeners.append(self._follow_register)

    @property
    def rules(self) -> Rules:
        """The rules of the settings, with the suggested game until somebody chooses one."""
        return self._rules_in_settings if self._game_is_chosen else self.suggested

    @property
    def suggested(self) -> Rules:
        return named_games.suggested(self._rules_in_settings, self._seats, self._has_phone)

    def rules_of(self, game: str) -> Rules:
        """What choosing this named game gives. The suggested one may be cut short for a crowd."""
        suggested = self.suggested
        if named_games.game_of(suggested) == game:
            return suggested
        return named_games.with_game(suggested, named_games.GAMES[game])

    def minutes(self, rules: Rules) -> int:
        seats = self._seats if rules.coop == self.rules.coop else self.fitted_to(rules)
        return named_games.minutes(rules, named_games.with_partner(seats, rules), self._has_phone)

    @property
    def seats_missing(self) -> int:
        rules = self.rules
        return max(0, rules.fewest_players - len(named_games.with_partner(self._seats, rules)))

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats with the names that screens show."""
        return shown_seats(self._register, self._preferences.settings.language, self._seats)

    @property
    def people(self) -> tuple[Person, ...]:
        return people_of(self.seats)

    @property
    def head_count(self) -> int:
        """Counting `people` would be slower, because their names have to be worked out."""
        return len(people_of(self._seats))

    @property
    def has_teams(self) -> bool:
        return any(seat.members for seat in self._seats)

    def seat_of(self, person_id: str | None) -> Seat | None:
        return seat_of(self.seats, person_id)

    def seat_with(self, pawn: str) -> Seat | None:
        return seat_with(self.seats, pawn)

    def seat_all(self, seats: Iterable[Seat]) -> None:
        """Every change comes through here, so nobody ever sits twice or shares a pawn."""
        seats = list(seats)
        if len(seats) > MOST_PLAYERS or len(people_of(seats)) > MOST_PEOPLE:
            raise RuleError("table_full")
        self._changing = True
        self._seats = tuple(map(self._remembering_its_pawn, _with_pawns(self._as_of_today(seats))))
        self._changing = False
        for listener in self.listeners:
            listener()

    def add(self, seat: Seat) -> None:
        self.seat_all([*self._seats, seat])

    def put(self, pawn: str, seat: Seat | None) -> None:
        """Puts `seat` in the place of the one with this pawn. None takes that one away."""
        self.seat_all(filter(None, (seat if one.pawn == pawn else one for one in self._seats)))

    @property
    def open_places(self) -> list[tuple[Seat, Person]]:
        """The people who have neither a name nor a phone, with their seats. They give way."""
        return [
            (seat, one)
            for seat in self._seats
            for one in seat.people
            if not (one.name or self._has_phone(Seat.of(one)))
        ]

    def welcome(self, person: Person) -> None:
        """Gives somebody an open place, or else a new seat, or else the last computer's."""
        if self.seat_of(person.id):
            return
        places = sorted(self.open_places, key=lambda place: place[0].pawn != person.pawn)
        computers = [seat for seat in self._seats if seat.computer]
        if places:
            seat, nobody = places[0]
            self.put(seat.pawn, seat.with_person(nobody.id, person))
        elif computers and len(self._seats) >= MOST_PLAYERS:
            self.put(computers[-1].pawn, Seat.of(person))
        else:
            self.add(Seat.of(person))

    def choose_pawn(self, old: str, new: str) -> None:
        """Whoever had the new pawn gets the old one. It becomes a lone person's usual pawn."""
        swapped = {old: new, new: old}
        seats = [replace(seat, pawn=swapped.get(seat.pawn, seat.pawn)) for seat in self._seats]
        self._changing = True
        for seat in seats:
            if len(seat.people) == 1 and seat.pawn in swapped:
                self._register.keep(replace(seat.people[0], pawn=seat.pawn))
        self.seat_all(seats)

    def shift(self, pawn: str, places: int) -> None:
        """Moves a seat along the row, and round its ends."""
        seats = list(self._seats)
        at = [seat.pawn for seat in seats].index(pawn)
        seats.insert((at + places) % len(seats), seats.pop(at))
        self.seat_all(seats)

    def choose_game(self, game: str) -> None:
        self.choose_rules(named_games.rules_set_by(self.rules_of(game)))

    def choose_rules(self, chosen: Mapping[str, object]) -> None:
        """Chosen rules are remembered as settings. Taking the suggestion is not a choice."""
        before = self.rules
        game = named_games.rules_set_by(before)
        leaves_game = any(game.get(rule, value) != value for rule, value in chosen.items())
        for rule, value in (game | dict(chosen)).items():
            if leaves_game or rule not in game:
                self._preferences.change(f"rules.{rule}", value)
        seats = self._seats
        if self.rules.coop != before.coop:
            seats = self.fitted_to(self.rules)
            self._set_aside = self._spare_seat if self.rules.coop else None
        self.seat_all(seats)

    def fitted_to(self, rules: Rules) -> tuple[Seat, ...]:
        """A third seat without a name only made up the numbers, so co-op sets it aside."""
        if rules.coop:
            return tuple(seat for seat in self._seats if seat is not self._spare_seat)
        if self._set_aside and len(self._seats) < FEWEST_PLAYERS:
            return (*self._seats, self._set_aside)
        return self._seats

    @property
    def _rules_in_settings(self) -> Rules:
        return self._preferences.settings.rules.of_a_new_game

    @property
    def _game_is_chosen(self) -> bool:
        return any(self._preferences.chosen(f"rules.{one}") for one in named_games.RULES_OF_A_GAME)

    @property
    def _spare_seat(self) -> Seat | None:
        nameless = [one for one in reversed(self._seats) if not (one.given_name or one.members)]
        nameless.sort(key=lambda seat: not seat.computer)
        return nameless[0] if nameless and len(self._seats) == FEWEST_PLAYERS else None

    def _follow_register(self) -> None:
        if not self._changing:
            self.seat_all(self._seats)

    def _as_of_today(self, seats: Sequence[Seat]) -> list[Seat]:
        """The seats without the forgotten, and with two people who were merged as one."""
        register, seen, kept = self._register, set[str](), []
        for seat in seats:
            people = []
            for person in seat.people:
                if not register.is_forgotten(person.id):
                    person = register.find(person.id) or register.keep(person)
                    people += [] if person.id in seen else [person]
                    seen.add(person.id)
            if seat.computer:
                kept.append(Seat(seat.pawn, computer=seat.computer, title=seat.title))
            elif people:
                kept.append(seat.held_by(*people))
        return kept

    def _remembering_its_pawn(self, seat: Seat) -> Seat:
        """The first pawn that somebody has for themselves becomes their usual one."""
        if len(seat.people) != 1 or seat.people[0].pawn:
            return seat
        return seat.held_by(self._register.keep(replace(seat.people[0], pawn=seat.pawn)))


def _recognised(seats: Sequence[Seat], register: Register) -> list[Seat]:
    """Seats from a file or a flag. A name without an id is whoever has it, the first time."""
    seated: set[str] = set()

    def known(person: Person) -> Person:
        if person.id and register.is_forgotten(person.id):
            return person
        found = register.learn(person) if person.id else register.called(person.name)
        if found is None or found.id in seated:
            found = register.keep(replace(person, id=new_person_id()))
        seated.add(found.id)
        return found

    return [replace(seat, people=tuple(map(known, seat.people))) for seat in seats]


def _with_pawns(seats: Sequence[Seat]) -> list[Seat]:
    """People with a name get their usual pawns before computers and the nameless keep theirs."""
    wishes = []
    for at, seat in enumerate(seats):
        usual = seat.people[0].pawn if len(seat.people) == 1 else ""
        if seat.members or (seat.given_name and usual):
            wishes.append((0 if usual in ("", seat.pawn) else 1, at, usual or seat.pawn))
        wishes += [(2, at, usual), (3, at, seat.pawn), *((4, at, pawn) for pawn in PAWNS)]
    given: dict[int, str] = {}
    for _, at, pawn in sorted(wishes, key=lambda wish: wish[0]):
        if pawn and at not in given and pawn not in given.values():
            given[at] = pawn
    return [replace(seat, pawn=given[at]) for at, seat in enumerate(seats)]
