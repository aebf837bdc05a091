"""Printing that survives a console without Unicode and a reader that has gone away."""

import io
import json
import os
import sys
from typing import TextIO

from game.words.i18n.notices import Notice, one_line, os_cause


def prepare() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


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
        if not isinstance(error, BrokenPipeError):
            raise Notice("cannot_print", cause=os_cause(error)) from error


def say_json(value: object) -> None:
    # Escapes mean the same in every encoding.
    say(json.dumps(value))


def complain(sentence: str) -> None:
    """One line on standard error."""
    if sys.stderr is not None:
        try:
            print(one_line(sentence), file=sys.stderr, flush=True)
        except OSError:
            _silence(sys.stderr)
