"""A lock between running copies of the game. The system frees it when its process dies."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


def lock_beside(file: Path, patience_seconds: float = 5) -> "BaseFileLock":
    """Acquiring it raises TimeoutError if another copy holds it, or another OSError."""
    from filelock import FileLock  # too slow to load for a first frame that needs no lock

    return FileLock(file.with_suffix(".lock"), patience_seconds, thread_local=False)
