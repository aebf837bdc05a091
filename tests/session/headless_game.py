"""A whole game with a person, a dawdler and two computers. Prints what happened as JSON."""

import json
import sys

from game.engine.moves import Cue, Guess, Next, Pick
from game.engine.seats import Level
from game.engine.squares import SQUARES
from game.engine.state import GUESS_PHASES, Phase
from game.history.live import History
from game.session.commands import StartGame
from game.session.holds import Hold
from game.session.session import Session
from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from game.system.paths import user_data_folder
from tests.drivers.seats import seat_for

DAWDLER = 1


def persons_move(session, cues):
    view = session.game.view
    if view.phase is Phase.SCORED:
        return Next(0)
    if view.computers_turn or (view.turn == DAWDLER and session.game.countdown.seconds_left):
        return None
    if view.phase is Phase.PICK:
        return Pick(view.giver, session.game.view_of(session.game.view.giver).card[0])
    if view.phase in GUESS_PHASES:
        taken = {pawn.square for pawn in view.pawns}
        return Guess(view.turn, next(square for square in SQUARES if square not in taken))
    return Cue(view.giver, next(cues))


def play():
    files = UserFiles(load_settings(None, {"language": "en", "rules.timer": 5}))
    computers = [seat_for("", computer=level) for level in (Level.EASY, Level.HARD)]
    session = Session(
        files, History(user_data_folder()), [seat_for("An"), seat_for("Bo"), *computers], seed=3
    )
    session.run(StartGame(0))
    cues, refusals = iter(["lemon", "grape", "moss", "brick", "ocean", "plum", "mint"]), []
    while session.game.view.phase is not Phase.OVER:
        files.saves.flush()
        session.computers.worker.flush()
        session.update(1)
        for hold in (Hold.REVEAL, Hold.TIE):
            session.game.release(hold)
        files.saves.flush()
        session.update(0)
        if move := persons_move(session, cues):
            session.game.submit(move, session.game.turn, refusals.append)
    files.close()
    moves = sorted({(move.seat, move.do) for move in session.game.table.moves})
    refused = [refusal.key for refusal in refusals if refusal]
    return {"moves": moves, "refused": refused, "winners": session.game.view.standings.winners}


if __name__ == "__main__":
    print(json.dumps({**play(), "modules": list(sys.modules)}))
