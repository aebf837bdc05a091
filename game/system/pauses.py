"""Two settings of the interpreter. Without either, the worst frame is over its budget."""

import gc
import sys
from functools import cache

_MOST_NEW_BLOCKS = 15_000  # of memory; a full collection walks as many in about 3 ms
_THREAD_SWITCH_SECONDS = 0.0005


@cache
def keep_pauses_short() -> None:
    """A full collection stops every thread, for 50 ms once the word lists or a history are loaded.

    So full collections come often, and whatever a large load has left is kept out of later ones.
    """
    frozen_blocks = sys.getallocatedblocks()

    def freeze_what_was_loaded(phase: str, collection: dict[str, int]) -> None:
        nonlocal frozen_blocks
        if phase == "stop" and collection["generation"] == 2:
            blocks = sys.getallocatedblocks()
            if blocks > frozen_blocks + _MOST_NEW_BLOCKS:
                gc.freeze()
                frozen_blocks = blocks

    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 0)
    gc.callbacks.append(freeze_what_was_loaded)
    # Each blit lets another thread run, by default for 5 ms.
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
