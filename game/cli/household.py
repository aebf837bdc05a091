"""The user's past games, for a command."""

from game.cli import console
from game.history.corrections import load_corrections
from game.history.household import Household
from game.history.index import Index
from game.system.paths import user_data_folder


def read_household(language: str) -> Household:
    """Warns of each file that it has to skip."""
    folder = user_data_folder()
    index = Index(folder)
    games = index.update()
    corrections, complaints = load_corrections(folder)
    for complaint in complaints + index.skipped:
        console.complain(complaint.sentence(language))
    return Household(games, corrections)
