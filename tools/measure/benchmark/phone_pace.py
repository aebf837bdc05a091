"""How often a table of phones waits for a first cue, when guests prepare whenever they may."""

import asyncio
import os
import tempfile
from unittest.mock import patch

from game.engine.seats import PAWNS
from game.engine.squares import SQUARES
from game.engine.state import Phase
from tests.phones.harness import Phone, running_tv
from tools.measure.benchmark.figures import Figure

_CUES = ("lemon", "ocean", "grape", "moss", "cherry", "sand", "plum", "mint")


async def _act(phone: Phone, cue: str) -> None:
    """Does one thing that the phone's screen offers, if it offers any."""
    secret, guessing = phone.state["secret"], phone.state["guessing"]
    if phone.state["hold"]:
        await phone.move("release", hold=phone.state["hold"])
    elif guessing and guessing["may_place"]:
        await phone.move("guess", square=SQUARES[phone.state["seat"]].name)
    elif secret and secret["ahead"] and not secret["target"]:
        await phone.prepare(0, cue)
    elif secret and not secret["ahead"] and secret["pick_id"]:
        await phone.move("pick", square=secret["card"][0])
    elif secret and not secret["ahead"] and secret["cue_form"]:
        await phone.move("cue", text=cue)
    elif phone.state["next"]:
        await phone.move("next")


async def _first_cues_waited_for(**rules: bool) -> int:
    async with running_tv() as tv:
        phones = [await tv.join(pawn.title(), pawn) for pawn in PAWNS[: len(_CUES)]]
        tv.start(laps=1, cues=1, **rules)
        waited_in = set()
        while (view := tv.table.view()).phase is not Phase.OVER and not view.tie_round:
            for phone, cue in zip(phones, _CUES, strict=True):
                await tv.settle()
                await _act(phone, cue)
                if (view := tv.table.view()).phase is Phase.FIRST_CUE and not view.tie_round:
                    waited_in.add(view.round_id)
        return len(waited_in)


def _measured(**rules: bool) -> int:
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ, HUES_HOME=scratch):
        return asyncio.run(_first_cues_waited_for(**rules))


def measure() -> list[Figure]:
    return [
        Figure("waits in a lap of eight phones", _measured(), "first cues", 1),
        Figure("the same without cues ahead", _measured(cues_ahead=False), "first cues"),
    ]
