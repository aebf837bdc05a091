"""Makes this process's writes fail as a real disk's would. Permissions do not stop root."""

import errno
import os
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

# Each fault's error, and the calls that meet it.
FAULTS = {
    "full": (errno.ENOSPC, ("fsync",)),
    "read-only": (errno.EROFS, ("open", "replace", "rename", "unlink")),
    "no renames": (errno.EIO, ("replace", "rename")),
    "no moves": (errno.EIO, ("rename",)),
}


class FailingDisk(ExitStack):
    """Within a `with`, set `fault` to one of FAULTS."""

    def __init__(self) -> None:
        super().__init__()
        self.fault = ""
        for name in {name for _, names in FAULTS.values() for name in names}:
            self.enter_context(patch.object(os, name, self._failing(name, getattr(os, name))))

    def mend(self) -> None:
        self.fault = ""

    def _failing(self, name: str, real: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            code, names = FAULTS.get(self.fault, (0, ()))
            if name in names and (name != "open" or arguments[1] & (os.O_RDWR | os.O_WRONLY)):
                raise OSError(code, os.strerror(code))
            return real(*arguments, **options)

        return call
