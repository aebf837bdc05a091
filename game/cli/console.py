"""Printing that survives a console without Unicode and a reader that has gone away."""

import errno
import io
import json
import os
import sys
from typing import TextIO

from game.words.i18n.notices import Notice, one_line, os_cause

_WINDOWS = os.name == "nt"


def prepare() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives pipes and files a code page that has no Vietnamese.
            unicode = _WINDOWS and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if unicode else None, errors="backslashreplace")


def _silence(stream: TextIO) -> None:
    # Otherwise Python tries the failed write again at exit, and reports it.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)


def say(text: str) -> None:
    """Print and flush. A closed pipe is ignored; any other failure raises a Notice."""
    try:
        print(text, flush=True)
    except OSError as error:
        _silence(sys.stdout)
        if not (isinstance(error, BrokenPipeError) or (_WINDOWS and error.errno == errno.EINVAL)):
            raise Notice("cannot_print", cause=os_cause(error)) from error


def say_json(value: object) -> None:
    # Escapes mean the same in every encoding.
    say(json.dumps(value))


def complain(sentence: str) -> None:
    """Prints one line on standard error."""
    if sys.stderr is not None:
        try:
            print(one_line(sentence), file=sys.stderr, flush=True)
        except OSError:
            _silence(sys.stderr)
