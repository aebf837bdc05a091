"""`hues replay`: plays game records through the rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from game.cli.console import complain, say, say_json
from game.engine.standings import Verdict
from game.engine.state import Phase
from game.engine.views import View
from game.formats.records import BadMove, read_record
from game.people.register import Register
from game.people.showing import shown_view
from game.storage.reading import read_text
from game.words.i18n.locale import translate
from game.words.i18n.notices import Notice, Warnings, one_line


def replay(files: Sequence[str], language: str, *, as_json: bool) -> int:
    status = 0
    for file in files:
        warnings = Warnings()
        try:
            view = read_record(read_text(Path(file), streams=True), warnings).view()
        except Notice as fault:
            status = 1
            complain(Notice("in_file", file=file, cause=fault).sentence(language))
            if as_json:
                say_json(_fault_fields(fault, language))
            continue
        finally:  # a key that was ignored may be the cause of the fault
            for warning in warnings.about(file):
                complain(warning.sentence(language))
        if as_json:
            say_json(_game_fields(view))
        else:
            heading = [f"{one_line(file)}:"] if len(files) > 1 else []
            say("\n".join([*heading, *_story(shown_view(Register(), language, view), language)]))
    return status


def _fault_fields(fault: Notice, language: str) -> dict[str, object]:
    if isinstance(fault, BadMove):
        return {"error": fault.cause.phrase(language), "move": fault.index}
    return {"error": fault.phrase(language), "move": None}


def _game_fields(view: View) -> dict[str, object]:
    seats = range(len(view.seats))
    rounds = [
        {"giver": one.giver, "target": one.target.name, "points": list(map(one.points, seats))}
        for one in view.history
    ]
    # Scripts were promised the leaders of a finished game, even on no points.
    winners = view.leaders if view.phase is Phase.OVER and not view.rules.coop else ()
    winner = winners[0] if len(winners) == 1 else None
    return {
        "scores": view.scores,
        "winner": winner,
        "winners": winners,
        "over": view.phase is Phase.OVER,
        "table_score": view.table_score,
        "stars": _stars(view),
        "rounds": rounds,
    }


def _stars(view: View) -> int | None:
    return view.standings.rating.stars if view.verdict is Verdict.RATING else None


def _apart_from_a_score(name: str) -> str:
    """A name such as Sam 2 is quoted, so that no part of it reads as points."""
    return f"“{name}”" if name[-1:].isdigit() or "," in name else name


def _story(view: View, language: str) -> Iterator[str]:
    words = partial(translate, language)
    names = [seat.name for seat in view.seats]
    for number, scored in enumerate(view.history, 1):
        cues = (
            words("cli.replay.cue", cue=cue) if cue else words("cli.replay.spoken")
            for cue in scored.cues
        )
        giver, target = scored.cues_by[0].name, scored.target.name
        yield words(
            "cli.replay.round", number=number, giver=giver, target=target, cues=", ".join(cues)
        )
        for seat in sorted({scored.giver, *(one.pawn.seat for one in scored.pawns)}):
            pawns = [one.pawn for one in scored.pawns if one.pawn.seat == seat]
            part = ", ".join(pawn.square.name for pawn in pawns) or words("cli.replay.giver")
            name = pawns[0].by.name if pawns else giver
            yield f"  {name} ({part}): +{scored.points(seat)}"
    scores = (
        words(
            "cli.replay.score" if seat in view.in_play else "cli.replay.left",
            name=_apart_from_a_score(name),
            score=score,
        )
        for seat, (name, score) in enumerate(zip(names, view.scores, strict=True))
    )
    yield words("cli.replay.scores", scores=", ".join(scores))
    if winners := [names[seat] for seat in view.standings.winners]:
        yield words(
            "cli.replay.winner" if len(winners) == 1 else "cli.replay.tie", who=", ".join(winners)
        )
    if view.table_score is not None:
        most = len(view.history) * view.rules.most_for_a_guesser
        yield words("cli.replay.table_score", score=view.table_score, most=most)
    if view.phase is not Phase.OVER:
        yield words("cli.replay.unfinished")
