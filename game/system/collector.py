"""Keeps Python's garbage collector from holding up a frame."""

import gc
from functools import cache


@cache
def spare_the_collector(_loaded: str) -> None:
    """Takes all that exists out of later collections, once for each thing that has been loaded.

    A full collection that walks the modules, the word lists or a long history stops every thread
    for 50 ms or more, which is over the budgets of a frame and of a computer's decision.
    """
    gc.freeze()
