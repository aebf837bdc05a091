"""Brings a record or a players.json of format 1 or 2 to the newest format, before it is checked.

The data is unchecked here, so whatever has the wrong shape is left for the schema to name.
"""

from collections.abc import Iterator
from typing import Any

from game.formats.hand_edits import as_keyword
from game.formats.record_schema import FORMAT, ChosenRules
from game.words.i18n.notices import Notice, Warnings

Object = dict[str, Any]
# The format in which each key and move first appeared, where that is not format 1.
_TOP_KEYS = {"started": 2, "language": 2, "themes": 3, "daily": 3}
_PLAYER_KEYS = {"id": 2, "free_pick": 2, "members": 2, "helping_hand": 3, "language": 3}
_RULES = dict.fromkeys(("laps", "cues", "guessing", "coop", "long_cues"), 2)
_RULES |= dict.fromkeys(("board", "cues_ahead", "themes", "doubles", "quiz"), 3)
_MOVE_KEYS = {"person": 3}
_MOVES = {"last_lap": 2, "double": 3}


def migrate(document: Object, version: int, warnings: Warnings) -> None:
    """Changes `document`, so that it means in the newest format what it meant in its own."""
    if version == FORMAT:
        return

    def ignore_later_keys(entry: Object, path: str, first_formats: dict[str, int]) -> None:
        for key in [key for key in entry if first_formats.get(key, 1) > version]:
            del entry[key]
            warnings.add(Notice("needs_format", key=path + key, format=first_formats[key]))

    def migrate_player(path: str, player: Object) -> None:
        ignore_later_keys(player, path, _PLAYER_KEYS)
        for member_path, member in _entries(player, "members", path):
            migrate_player(member_path, member)

    ignore_later_keys(document, "", _TOP_KEYS)
    for path, player in _entries(document, "players"):
        migrate_player(path, player)
    if isinstance(rules := document.get("rules"), dict):
        if version == 1:
            ignore_later_keys(rules, "rules.", _RULES)
            _ignore_unknown_rules(rules, warnings)
        for key in rules:
            if _RULES.get(key, 1) > version:
                rules[key] = Notice("not_in_format", format=_RULES[key])
    for path, move in _entries(document, "moves"):
        ignore_later_keys(move, path, _MOVE_KEYS)
        if isinstance(move.get("player"), dict):
            migrate_player(f"{path}player.", move["player"])
        if (first_format := _MOVES.get(as_keyword(move.get("do")), 1)) > version:
            move["do"] = Notice("not_in_format", format=first_format)


def _ignore_unknown_rules(rules: Object, warnings: Warnings) -> None:
    """In format 1 an unknown rule is no fault."""
    for key in [key for key in rules if key not in ChosenRules.model_fields]:
        del rules[key]
        warnings.add(warnings.unknown_key(f"rules.{key}", ["rules.free_pick"]))


def _entries(holder: Object, key: str, path: str = "") -> Iterator[tuple[str, Object]]:
    """The objects in one of `holder`'s lists, each with the start of its keys' paths."""
    entries = holder.get(key)
    for index, entry in enumerate(entries if isinstance(entries, list) else ()):
        if isinstance(entry, dict):
            yield f"{path}{key}[{index}].", entry
