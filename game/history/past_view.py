"""A past game as the recap needs it: read again from its record, under today's names."""

from dataclasses import replace
from pathlib import Path

from game.engine.scoring import ScoredRound
from game.engine.seats import Seat
from game.engine.views import View
from game.formats.records import read_record
from game.history.household import Household, PastGame
from game.history.summary import game_key, humans_in
from game.storage.reading import read_text
from game.words.i18n.notices import Notice


def past_view(folder: Path, household: Household, game: PastGame, someone: str) -> View | Notice:
    """Forgotten people are called `someone`, and their cues have no words."""
    path = folder / "games" / game.summary.file
    try:
        view = read_record(read_text(path)).view()
    except Notice as cause:
        return Notice("record_skipped", file=path, cause=cause)
    humans = humans_in(view)
    if game_key(view) != game.summary.key or len(humans) != len(game.people):
        return Notice("record_changed", file=path)
    people = dict(zip(humans, game.people, strict=True))

    def is_forgotten(player: Seat) -> bool:
        return not player.computer and all(people.get(one.id, "") is None for one in player.people)

    def renamed(player: Seat) -> Seat:
        if player.members:
            return replace(player, members=tuple(map(renamed, player.members)))
        if is_forgotten(player):
            return replace(player, name=someone)
        known = household.person(people.get(player.id))
        return replace(player, name=known.name) if known else player

    def retold(scored: ScoredRound) -> ScoredRound:
        cues = zip(scored.cues, scored.cues_by, strict=True)
        return scored._replace(
            cues=tuple(None if is_forgotten(giver) else text for text, giver in cues),
            cues_by=tuple(map(renamed, scored.cues_by)),
            pawns=tuple(
                one._replace(pawn=one.pawn._replace(by=renamed(one.pawn.by)))
                for one in scored.pawns
            ),
        )

    players, rounds = tuple(map(renamed, view.seats)), tuple(map(retold, view.history))
    return view._replace(players=players, history=rounds)
