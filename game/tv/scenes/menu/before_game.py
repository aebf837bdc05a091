"""What the screens before a game know of the next one."""

from collections.abc import Mapping

from game.engine.rules import Rules
from game.engine.seats import Seat
from game.session.named_games import minutes, with_partner
from game.tv.scene import SessionScene


class BeforeGameScene(SessionScene):
    @property
    def rules(self) -> Rules:
        return self.ui.settings.rules.of_a_new_game

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The line-up, with every name filled in."""
        return self.session.lobby.with_names(self.t.language)

    @property
    def seats_missing(self) -> int:
        seats = with_partner(self.session.lobby.seats, self.rules)
        return max(0, self.rules.fewest_players - len(seats))

    def minutes_with(self, rules: Rules) -> int:
        lineup = self.session.lobby
        seats = lineup.seats if rules.coop == self.rules.coop else lineup.fitted_to(rules)
        return minutes(rules, with_partner(seats, rules), self.has_phone)

    def choose_rules(self, chosen: Mapping[str, object]) -> None:
        before = self.ui.settings.rules
        for rule, value in chosen.items():
            if getattr(before, rule) != value:
                self.ui.change(f"rules.{rule}", value)
        if self.rules.coop != before.coop:
            self.session.lobby.fit_to(self.rules)

    def has_phone(self, seat: Seat) -> bool:
        return any(self.phones.connected(person) for person in seat.people)
