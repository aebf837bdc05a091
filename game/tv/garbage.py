"""Collects garbage in frames that have nothing else to do."""

import gc

_YOUNG, _YOUNG_AT_THE_LATEST = 500, 20_000
_COLLECTIONS_PER_OLDER_ONE = 5
# Such as a long history or the lexicons, which every full collection would walk again.
_MANY_SURVIVORS = 20_000


def take_over() -> None:
    """What is loaded now stays. Python collects by itself only if no frame is quiet for long."""
    gc.freeze()
    gc.set_threshold(_YOUNG_AT_THE_LATEST)


def collect_if_due(*, only_young: bool) -> bool:
    """Returns whether it was."""
    young, *collections = gc.get_count()
    if young < _YOUNG:
        return False
    due = [age for age, count in enumerate(collections, 1) if count >= _COLLECTIONS_PER_OLDER_ONE]
    generation = min(max(due, default=0), 1 if only_young else 2)
    gc.collect(generation)
    if generation == len(collections) and len(gc.get_objects()) > _MANY_SURVIVORS:
        gc.freeze()
    return True
