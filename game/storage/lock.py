"""A lock between running copies of the game. The system frees it when its process dies."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

_NO_LOCKS_HERE = (errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


class Lock:
    def __init__(self, path: Path, patience_seconds: float) -> None:
        self.path = path
        self._patience_seconds = patience_seconds
        self._held: tuple[BaseFileLock, os.stat_result] | None = None

    @property
    def lost(self) -> bool:
        """Whether its file was deleted while it was held, so that it keeps nobody out."""
        try:
            return self._held is not None and not os.path.samestat(self._held[1], self.path.stat())
        except OSError:
            return True

    def acquire(self) -> None:
        """Raises TimeoutError if another copy holds it, or another OSError."""
        if self._held and not self.lost:
            return
        self.release()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # The library's fallback locks by the file's presence, which would outlive a kill.
        lock = FileLock(
            self.path, self._patience_seconds, thread_local=False, fallback_to_soft=False
        )
        try:
            lock.acquire()
            self._held = lock, self.path.stat()
        except OSError as error:
            lock.release()
            if error.errno not in _NO_LOCKS_HERE:  # there, saving unguarded beats not saving
                raise

    def release(self) -> None:
        held, self._held = self._held, None
        if held:
            with suppress(OSError):
                held[0].release()

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *_error: object) -> None:
        self.release()


def lock_beside(file: Path, patience_seconds: float = 5) -> Lock:
    return Lock(file.with_suffix(".lock"), patience_seconds)
