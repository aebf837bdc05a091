"""A newcomer who waited for the disk may find that another has taken their seat and pawn."""

from dataclasses import replace

from game.engine.moves import Join
from game.engine.tidying import spare_pawns
from game.engine.views import View
from game.words.i18n.locale import translate


def join_as_of_now(move: Join, view: View, language: str) -> Join:
    """With the next seat, and a free pawn. Somebody named after their pawn is so again."""
    player, playing = move.player, [view.players[seat] for seat in view.in_play]
    spare = spare_pawns(view.players, playing)
    if spare and any(other.pawn == player.pawn for other in playing):
        if player.name == translate(language, f"pawn.{player.pawn}"):
            player = replace(player, name=translate(language, f"pawn.{spare[0]}"))
        player = replace(player, pawn=spare[0])
    return Join(len(view.players), player)
