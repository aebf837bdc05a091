"""The user's past games, for a command."""

from game.cli import console
from game.history.live import History
from game.system.paths import user_data_folder


def read_history(language: str, *, with_rounds: bool = True) -> History:
    """Warns of each file that it has to skip."""
    history = History(user_data_folder(), with_rounds=with_rounds)
    history.wait_until_read()
    for complaint in history.complaints:
        console.complain(complaint.sentence(language))
    return history
