"""Says outright who sat at the table in a record of format 1 or 2.

Those formats left pawns, ids and repeated names to be worked out, and wrote a pawn's name for
somebody who was never named. people.json holds the ids that came of it, so the steps and the words
here are those of the last release of format 2, and must not follow the engine or the locales.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.formats.record_schema import MoveKind, PlayerEntry, RenameMove
from game.words.i18n.system_language import installed_language

LAST_FORMAT_WITH_IMPLIED_PEOPLE = 2
_PAWNS = ("star", "heart", "moon", "cat", "fish", "rocket", "crown", "flower", "bolt", "tree")
_VIETNAMESE = "sao,tim,trăng,mèo,cá,tên lửa,vương miện,hoa,tia chớp,cây".split(",")  # noqa: SIM905
_PAWN_NAMES = {
    "en": dict(zip(_PAWNS, _PAWNS, strict=True)),
    "vi": dict(zip(_PAWNS, _VIETNAMESE, strict=True)),
}
_MEMBER_NAMES = {"en": "player", "vi": "bạn số"}
_IDS_OF_THE_UNNAMED = {f"name:{name}" for name in (*_PAWNS, *_VIETNAMESE)}


@dataclass
class _Holder:
    """Whoever has a seat, as the release saw them."""

    name: str
    pawn: str
    id: str
    played_as: str = ""  # the name under which they last gave a cue or placed a pawn


def settle_people(record: dict[str, Any]) -> None:
    """Gives each player in `record` a pawn and an id, and empties the names that the game gave."""
    table = _OldTable(record.get("language"))
    # A part with the wrong shape ends the work. The schema names the fault when it gets there.
    with suppress(ValueError, LookupError, TypeError):
        record["players"] = table.sit_down(record["players"])
        for move in record["moves"]:
            if isinstance(move, dict):
                table.follow(move)
    table.name_ids_afresh()


class _OldTable:
    def __init__(self, language: object) -> None:
        own = installed_language(language) if isinstance(language, str) else None
        self._languages = [own] if own in _PAWN_NAMES else list(_PAWN_NAMES)
        self._in_play: dict[int, _Holder] = {}
        self._pawns: dict[int, str] = {}  # of every seat, also of those that have left
        self._people: list[dict[str, Any]] = []
        self._last_names: dict[str, str] = {}  # by id

    def sit_down(self, players: object) -> list[dict[str, Any]]:
        if not isinstance(players, list):
            raise TypeError
        entries = list(map(_written_out, players))
        asked_for = {PlayerEntry.model_validate(entry).pawn for entry in entries}
        for seat, entry in enumerate(entries):
            self._seat(seat, entry, _free_pawns({*asked_for, *self._pawns.values()}))
        return entries

    def follow(self, move: dict[str, Any]) -> None:
        head = MoveKind.model_validate(move)
        seat = head.seat
        if head.do in ("cue", "guess"):
            holder = self._in_play[seat]
            holder.played_as = self._last_names.get(holder.id, "")
        elif head.do == "leave":
            del self._in_play[seat]
        elif head.do == "rename":
            holder, text = self._in_play[seat], RenameMove.model_validate(move).text
            holder.name = self._last_names[holder.id] = self._own_name(text, seat)
            if holder.name != clean_text(text, NAME_LIMIT):
                move["text"] = holder.name
        elif head.do in ("join", "takeover"):
            if (replaced := self._in_play.get(seat)) and replaced.played_as:
                self._last_names[replaced.id] = replaced.played_as
            move["player"] = entry = _written_out(move["player"])
            in_play = {other.pawn for other in self._others(seat)}
            spare = _free_pawns(set(self._pawns.values())) or _free_pawns(in_play)
            self._seat(seat, entry, spare)

    def name_ids_afresh(self) -> None:
        """Somebody who was named during the game was known by that name, not by the pawn's."""
        for person in self._people:
            if person["id"] in _IDS_OF_THE_UNNAMED and (name := self._last_names[person["id"]]):
                person["id"] = _id_from(name)

    def _seat(self, seat: int, entry: dict[str, Any], spare: list[str]) -> None:
        player, others = PlayerEntry.model_validate(entry), self._others(seat)
        is_free = player.pawn and all(player.pawn != other.pawn for other in others)
        pawn = self._pawns.setdefault(seat, player.pawn if player.pawn and is_free else spare[0])
        name = self._own_name(player.name, seat)
        own_id = player.id or _id_from(name)
        while any(other.id == own_id for other in others):
            own_id += "+"
        self._in_play[seat] = _Holder(name, pawn, own_id)
        entry["pawn"] = pawn
        given = [_PAWN_NAMES[language][pawn] for language in self._languages]
        self._settle(entry, name, own_id, given, is_person=not (player.computer or player.members))
        if player.members:
            given = [_MEMBER_NAMES[language] for language in self._languages]
            for member in entry["members"]:
                name = clean_text(member["name"], NAME_LIMIT) or "?"
                self._settle(member, name, member.get("id") or _id_from(name), given)

    def _settle(
        self,
        entry: dict[str, Any],
        name: str,
        own_id: str,
        given: list[str],
        is_person: bool = True,
    ) -> None:
        """`given` has the names that the game would have given, without their numbers."""
        if re.sub(r"( \d+)+$", "", name.casefold()) in given:
            name = ""
        if name != clean_text(entry["name"], NAME_LIMIT):  # a long one is left to give its warning
            entry["name"] = name
        entry["id"] = own_id
        if is_person:
            self._people.append(entry)
            self._last_names[own_id] = name

    def _others(self, seat: int) -> list[_Holder]:
        return [holder for other, holder in self._in_play.items() if other != seat]

    def _own_name(self, typed: str, seat: int) -> str:
        taken = {other.name.casefold() for other in self._others(seat)}
        name = candidate = clean_text(typed, NAME_LIMIT) or f"#{seat + 1}"
        number = 1
        while candidate.casefold() in taken:
            number += 1
            candidate = f"{name[: NAME_LIMIT - len(f' {number}')].rstrip()} {number}"
        return candidate


def _written_out(player: object) -> dict[str, Any]:
    """The player as an object without nulls, which the schema takes as left out."""
    if not isinstance(entry := PlayerEntry.written_out(player), dict):
        raise TypeError
    if isinstance(entry.get("members"), list):
        entry["members"] = list(map(_written_out, entry["members"]))
    return {key: value for key, value in entry.items() if value is not None}


def _free_pawns(taken: set[str] | set[str | None]) -> list[str]:
    return [pawn for pawn in _PAWNS if pawn not in taken]


def _id_from(name: str) -> str:
    return f"name:{name.casefold()}"
