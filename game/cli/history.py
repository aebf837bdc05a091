"""`hues history`: the finished games, and each person's figures."""

import re
from datetime import date
from pathlib import Path

from game.cli import console
from game.history.household import PastGame, Regular
from game.history.live import History
from game.words.i18n.locale import Translator

_DECIMALS = 2


def read_history(folder: Path, language: str, *, with_rounds: bool = True) -> History:
    """Warns of each file that it has to skip."""
    history = History(folder, with_rounds=with_rounds)
    history.wait_until_read()
    for complaint in history.complaints:
        console.complain(complaint.sentence(language))
    return history


def show_history(folder: Path, language: str, *, as_json: bool) -> int:
    history = read_history(folder, language, with_rounds=False)
    household = history.wait_until_read()
    people = [person for person in household.people if person.finished]
    people.sort(key=lambda one: (-len(one.finished), -one.wins, one.name.casefold()))
    if as_json:
        console.say_json({"games": len(household.finished), "people": list(map(_entry, people))})
        return 0
    t = Translator(language)
    lines = [_game_line(history, game, t) for game in household.finished]
    lines.append(t("history.printed.games", count=len(household.finished)))
    console.say("\n".join(lines + [_person_line(person, t) for person in people]))
    return 0


def _entry(person: Regular) -> dict[str, object]:
    average = person.points_per_pawn
    return {
        "name": _name_as_recorded(person),
        "games": len(person.finished),
        "wins": person.wins,
        "points_per_pawn": average and round(average, _DECIMALS),
    }


def _name_as_recorded(person: Regular) -> str:
    """The name without the Roman number that tells two namesakes apart on a screen."""
    recorded = person.appearances[-1].part.person.name
    return recorded if re.fullmatch(f"{re.escape(recorded)} [IVX]+", person.name) else person.name


def _printed(name: str) -> str:
    """A name with the punctuation of the list is quoted, so that no part reads as a score."""
    return f"“{name}”" if {":", ","} & set(name) else name


def _game_line(history: History, game: PastGame, t: Translator) -> str:
    summary = game.summary
    seats = [seat for seat in history.seats_of(game, t.language) if seat.in_play]
    seats.sort(key=lambda seat: -seat.score)
    scores = [f"{_printed(seat.name)}: {seat.score}" for seat in seats]
    if summary.table_score is not None:  # in co-op only the table has a score
        names = ", ".join(_printed(seat.name) for seat in seats)
        scores = [f"{names}: {t('history.together', count=summary.table_score)}"]
    day = date.fromtimestamp(summary.started) if summary.started else t("history.unknown_day")
    puzzle = f"  ({t('daily.of_day', day=summary.daily)})" if summary.daily else ""
    return f"{day}  {', '.join(scores)}{puzzle}"


def _person_line(person: Regular, t: Translator) -> str:
    figures = [
        t("history.games", count=len(person.finished)),
        t("history.wins", count=person.wins),
    ]
    if (average := person.points_per_pawn) is not None:
        figures.append(t("history.printed.average", points=f"{average:.{_DECIMALS}f}"))
    return f"{_printed(person.name)}: {', '.join(figures)}"
