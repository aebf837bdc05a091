"""Players as records hold them, and players.json, the line-up that is remembered."""

from collections.abc import Iterable
from dataclasses import asdict

from game.engine.cleaning import NAME_LIMIT
from game.engine.setup import PAWNS, Player
from game.formats.json_objects import JsonObject, json_document, json_list, open_document, to_json
from game.formats.validators import LEVEL, LIST, SWITCH, TEXT, one_of
from game.words.i18n.notices import Warnings

LINEUP_FORMAT = 2
_FORMAT_1_KEYS = ("name", "pawn", "computer", "colour_help")
_PAWN = one_of(PAWNS)


def read_player(value: object, path: str, version: int, warnings: Warnings) -> Player:
    fields = JsonObject(value, path, warnings)
    fields.warn_of_others(_FORMAT_1_KEYS if version == 1 else (*_FORMAT_1_KEYS, "id"))
    player = Player(
        fields.required("name", TEXT),
        fields.optional("pawn", _PAWN) or "",
        fields.optional("computer", LEVEL),
        bool(fields.optional("colour_help", SWITCH)),
        "" if version == 1 else fields.optional("id", TEXT) or "",
    )
    fields.warn_if_long(player.name, NAME_LIMIT, f"{path}.name")
    return player


def read_players(top: JsonObject, version: int) -> tuple[Player, ...]:
    entries = enumerate(top.required("players", LIST))
    return tuple(read_player(one, f"players[{at}]", version, top.warnings) for at, one in entries)


def player_entry(player: Player) -> dict[str, object]:
    return {key: value for key, value in asdict(player).items() if value or key == "name"}


def write_players(players: Iterable[Player]) -> str:
    return json_list(to_json(player_entry(player)) for player in players)


def read_lineup(text: str) -> tuple[Player, ...]:
    return read_players(*open_document(text, LINEUP_FORMAT, Warnings()))


def write_lineup(players: Iterable[Player]) -> str:
    return json_document(format=LINEUP_FORMAT, players=write_players(players))
