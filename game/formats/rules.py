"""The rules that can be chosen. Records and settings name them alike."""

from typing import Any

from game.engine.rules import MOST_LAPS, Guessing, Rules
from game.formats.json_objects import JsonObject
from game.formats.validators import SWITCH, Validator, one_of, whole_number
from game.words.i18n.notices import Notice, shortened

CHOOSABLE: dict[str, Validator[Any]] = {
    "free_pick": SWITCH,
    "laps": whole_number(0, MOST_LAPS),
    "cues": whole_number(1, 2),
    "guessing": one_of(Guessing),
    "coop": SWITCH,
    "long_cues": SWITCH,
}


def read_rules(rules: JsonObject, version: int) -> Rules:
    if version == 1:
        rules.warn_of_others(["free_pick"], of_format_2=CHOOSABLE)
        return Rules(bool(rules.optional("free_pick", SWITCH)))
    for key in rules.values:
        if key not in CHOOSABLE:  # it might change the game
            raise Notice("unknown_rule", key=shortened(key), known=", ".join(CHOOSABLE))
    chosen: dict[str, Any] = {key: rules.optional(key, one) for key, one in CHOOSABLE.items()}
    return Rules(**{key: value for key, value in chosen.items() if value is not None})


def rules_entry(rules: Rules) -> dict[str, object]:
    return {key: getattr(rules, key) for key in CHOOSABLE if key != "laps" or rules.laps}
