"""Players as records hold them, and players.json, the line-up that is remembered."""

from collections.abc import Iterable
from dataclasses import fields as fields_of
from dataclasses import replace

from game.engine.cleaning import NAME_LIMIT
from game.engine.rules import MOST_IN_A_TEAM, MOST_PLAYERS
from game.engine.setup import PAWNS, Player
from game.formats.json_objects import JsonObject, json_document, json_list, open_document, to_json
from game.formats.validators import LEVEL, LIST, SWITCH, TEXT, one_of
from game.words.i18n.notices import Notice, Warnings, shortened

LINEUP_FORMAT = 2
_FORMAT_1_KEYS = ("name", "pawn", "computer", "colour_help")
_KEYS = tuple(field.name for field in fields_of(Player))
_PAWN = one_of(PAWNS)


def read_player(value: object, path: str, version: int, warnings: Warnings) -> Player:
    fields = JsonObject({"name": value} if isinstance(value, str) else value, path, warnings)
    fields.warn_of_others(_FORMAT_1_KEYS if version == 1 else _KEYS, of_format_2=_KEYS)
    player = Player(
        fields.required("name", TEXT),
        fields.optional("pawn", _PAWN) or "",
        fields.optional("computer", LEVEL),
        bool(fields.optional("colour_help", SWITCH)),
    )
    fields.warn_if_long(player.name, NAME_LIMIT, f"{path}.name")
    if version == 1:
        return player
    members = tuple(
        read_player(member, f"{path}.members[{at}]", version, warnings)
        for at, member in enumerate(fields.optional("members", LIST) or [])
    )
    if len(members) > MOST_IN_A_TEAM or any(one.members or one.computer for one in members):
        raise Notice("not_a_team", key=f"{path}.members", limit=MOST_IN_A_TEAM)
    free_pick = bool(fields.optional("free_pick", SWITCH))
    return replace(
        player, id=fields.optional("id", TEXT) or "", free_pick=free_pick, members=members
    )


def read_players(top: JsonObject, version: int) -> tuple[Player, ...]:
    entries = enumerate(top.required("players", LIST))
    return tuple(read_player(one, f"players[{at}]", version, top.warnings) for at, one in entries)


def player_entry(player: Player) -> dict[str, object]:
    entry = {key: getattr(player, key) for key in _KEYS}
    entry["members"] = list(map(player_entry, player.members))
    return {key: value for key, value in entry.items() if value or key == "name"}


def write_players(players: Iterable[Player]) -> str:
    return json_list(to_json(player_entry(player)) for player in players)


def read_lineup(text: str, warnings: Warnings | None = None) -> tuple[Player, ...]:
    top, version = open_document(text, LINEUP_FORMAT, warnings or Warnings())
    top.warn_of_others(("format", "players"))
    players = read_players(top, version)
    for player in players[MOST_PLAYERS:]:
        top.warnings.add(Notice("no_seat_left", name=shortened(player.name), limit=MOST_PLAYERS))
    return players[:MOST_PLAYERS]


def write_lineup(players: Iterable[Player]) -> str:
    return json_document(format=LINEUP_FORMAT, players=write_players(players))
