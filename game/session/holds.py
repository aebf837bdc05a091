"""Why play is held. The timer and the computers wait for every hold."""

from enum import StrEnum


class Hold(StrEnum):
    """When several apply, players are told of the first."""

    PAUSE = "pause"
    REVEAL = "reveal"
    TIE = "tie"  # an extra round is being announced
    SPELLING = "spelling"  # a computer needs a cue that was only said aloud
    DIALOG = "dialog"  # somebody at the TV is typing, peeking or answering a question
    REFEREE = "referee"  # a giver is reading an objection on their phone
    NEXT_ROUND = "next_round"  # somebody has stopped the count to the next round


OF_ONE_TURN = frozenset({Hold.REVEAL, Hold.TIE, Hold.SPELLING, Hold.REFEREE, Hold.NEXT_ROUND})
STOP_PEOPLE = frozenset({Hold.PAUSE, Hold.REVEAL})
