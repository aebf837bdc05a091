"""The one line under the title: whatever matters most about the next game."""

from collections.abc import Sequence

from game.engine.rules import Rules
from game.engine.seats import Seat
from game.formats.settings import RuleSettings
from game.session.named_games import GAMES, game_of
from game.words.i18n.locale import Translator


def why_it_does_not_fit(t: Translator, rules: Rules, seats: Sequence[Seat]) -> str:
    """For a line-up with too few seats: why, and what to do."""
    if not seats:
        return t("misfit.nobody")
    game, missing = t(f"game.{game_of(rules)}"), rules.fewest_players - len(seats)
    if any(seat.members for seat in seats):
        return t("misfit.too_few_teams", game=game)
    return t("misfit.too_few", game=game, count=missing)


def changed_rules(t: Translator, settings: RuleSettings) -> list[str]:
    """In words, what differs from the nearest named game."""
    rules = settings.of_a_new_game
    plain = GAMES[game_of(rules)]
    words = {
        "laps": t("changed.laps", count=rules.laps) if rules.laps else t("changed.usual_laps"),
        "cues": t("changed.one_cue"),
        "guessing": t("changed.at_once"),
        "long_cues": t("changed.long_cues"),
        "free_pick": t("changed.free_pick"),
    }
    changed = [text for rule, text in words.items() if getattr(rules, rule) != getattr(plain, rule)]
    return changed + ([t("changed.timer", count=settings.timer)] if settings.timer else [])
