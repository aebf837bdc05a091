"""What the screens before a game know of the next one."""

from collections.abc import Mapping

from game.engine.rules import Rules
from game.engine.setup import Player
from game.session.named_games import minutes, with_partner
from game.tv.scene import SessionScene


class BeforeGameScene(SessionScene):
    @property
    def rules(self) -> Rules:
        return self.ui.settings.rules.of_a_new_game

    @property
    def seats(self) -> tuple[Player, ...]:
        """The line-up, with every name filled in."""
        return self.session.lineup.with_names(self.t.language)

    @property
    def seats_missing(self) -> int:
        seats = with_partner(self.session.lineup.players, self.rules)
        return max(0, self.rules.fewest_players - len(seats))

    def minutes_with(self, rules: Rules) -> int:
        lineup = self.session.lineup
        seats = lineup.players if rules.coop == self.rules.coop else lineup.fitted_to(rules)
        return minutes(rules, with_partner(seats, rules), self.has_phone)

    def choose_rules(self, chosen: Mapping[str, object]) -> None:
        before = self.ui.settings.rules
        for rule, value in chosen.items():
            if getattr(before, rule) != value:
                self.ui.change(f"rules.{rule}", value)
        if self.rules.coop != before.coop:
            self.session.lineup.fit_to(self.rules)

    def has_phone(self, seat: Player) -> bool:
        return any(self.phones.connected(person) for person in seat.people)
