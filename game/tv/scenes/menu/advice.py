"""What is worth knowing about the next game, in a few sentences."""

from game.colour.board import SEA
from game.engine.rules import Rules
from game.session.lobby import Lobby
from game.session.named_games import GAMES, game_of
from game.session.session import Session
from game.words.i18n.locale import Translator

_SENTENCES_SHOWN, _NAMES_SHOWN = 2, 2


def advice(t: Translator, session: Session) -> str:
    """The sentences that matter most."""
    lobby = session.lobby
    if lobby.seats_missing:
        return why_it_does_not_fit(t, lobby)
    seats, rules = lobby.seats, lobby.rules
    at_the_tv = [seat for seat in seats if not (seat.computer or session.has_phone(seat))]
    record = session.history.record_to_beat(seats, rules)
    changed = _changed_rules(t, rules, session.settings.rules.timer)
    sentences = (
        rules.at_once and len(at_the_tv) > 1 and t("advice.one_mouse"),
        reason_for_sea(t, session),
        changed and t("changed.all", rules=", ".join(changed)),
        record and record.text(t),
        rules.coop and len(seats) == 1 and t("advice.alone"),
    )
    return "\n".join([one for one in sentences if isinstance(one, str) and one][:_SENTENCES_SHOWN])


def reason_for_sea(t: Translator, session: Session) -> str:
    """Recommends Sea, if somebody has colour help and another board is chosen."""
    names = [person.shown_name for person in session.lobby.people if person.colour_help]
    if not names or session.lobby.rules.board == SEA.name:
        return ""
    who = ", ".join(names[:_NAMES_SHOWN])
    if len(names) > _NAMES_SHOWN:
        who = t("menu.and_more", names=who, count=len(names) - _NAMES_SHOWN)
    return t("advice.sea", names=who)


def why_it_does_not_fit(t: Translator, lobby: Lobby) -> str:
    """Says why a line-up has too few seats, and what to do."""
    if not lobby.seats:
        return t("misfit.nobody")
    game = t(f"game.{game_of(lobby.rules)}")
    if lobby.has_teams:
        return t("misfit.too_few_teams", game=game)
    return t("misfit.too_few", game=game, count=lobby.seats_missing)


def _changed_rules(t: Translator, rules: Rules, timer: int) -> list[str]:
    """Words for each rule that differs from the nearest named game."""
    plain = GAMES[game_of(rules)]
    words = {
        "laps": t("changed.laps", count=rules.laps) if rules.laps else t("changed.usual_laps"),
        "cues": t("changed.one_cue"),
        "guessing": t("changed.at_once"),
        "themes": t("changed.themes"),
        "has_doubles": t("changed.doubles"),
        "long_cues": t("changed.long_cues"),
        "free_pick": t("changed.free_pick"),
    }
    changed = [text for rule, text in words.items() if getattr(rules, rule) != getattr(plain, rule)]
    return changed + ([t("changed.timer", count=timer)] if timer else [])
