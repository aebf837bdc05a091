"""Collects garbage in frames that have little else to do."""

import gc
import sys

_YOUNG, _YOUNG_AT_THE_LATEST = 500, 20_000
_COLLECTIONS_PER_OLDER_ONE = 5
# Such as a long history or the lexicons, which every full collection would walk again.
_MANY_SURVIVORS = 20_000

_modules_kept = 0


def take_over() -> None:
    """Python collects by itself only if no frame is quiet for long."""
    _keep_for_good()
    gc.set_threshold(_YOUNG_AT_THE_LATEST)


def _keep_for_good() -> None:
    global _modules_kept
    _modules_kept = len(sys.modules)
    gc.freeze()


def collect_if_due(*, skip_oldest: bool) -> bool:
    """Returns whether it was."""
    young, *collections = gc.get_count()
    if young < _YOUNG:
        return False
    due = [age for age, count in enumerate(collections, 1) if count >= _COLLECTIONS_PER_OLDER_ONE]
    generation = min(max(due, default=0), 1 if skip_oldest else 2)
    gc.collect(generation)
    imported = len(sys.modules) > _modules_kept  # the phones' server is thousands of objects
    if imported or (generation == 2 and len(gc.get_objects()) > _MANY_SURVIVORS):
        _keep_for_good()
    return True
