"""The table's card: one phone without a seat, which is passed to each giver who has no phone."""

from game.engine.state import Phase
from game.session.running_game import RunningGame


def giver_with_the_card(game: RunningGame) -> int | None:
    """The seat whose secret the card phone may have now."""
    view, giver = game.view, game.view.giver
    if view.phase in (Phase.SCORED, Phase.OVER) or view.seats[giver].computer:
        return None
    return None if game.on_phone(giver) or giver in game.sent_to_tv else giver
