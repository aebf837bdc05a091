"""The rules that can be chosen. Records and settings name them alike."""

from typing import Any

from game.engine.rules import MOST_LAPS, Guessing
from game.formats.validators import SWITCH, Validator, one_of, whole_number

CHOOSABLE: dict[str, Validator[Any]] = {
    "free_pick": SWITCH,
    "laps": whole_number(0, MOST_LAPS),
    "cues": whole_number(1, 2),
    "guessing": one_of(Guessing),
    "coop": SWITCH,
    "long_cues": SWITCH,
}
