"""Usage: set_up_venv.py [EXTRAS]

Makes .venv and installs the project there with those extras, if that is still to do.
"""

import os
import subprocess
import sys
import zlib
from pathlib import Path

_TOP = Path(__file__).resolve().parents[1]
_VENV = _TOP / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _has_pip() -> bool:
    command = [str(_PYTHON), "-m", "pip", "--version"]
    return _PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


def _run(*command: object, failure: str) -> None:
    if subprocess.run([str(word) for word in command], stdout=sys.stderr).returncode:
        sys.exit(failure)


def main(extras: str = "") -> None:
    stamp = _VENV / f"installed-{extras or 'game'}"
    wanted = os.fsencode(f"{_TOP} {zlib.crc32((_TOP / 'pyproject.toml').read_bytes())}")
    if _PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not _has_pip():
        advice = f"Python could not make {_VENV}; on Debian or Ubuntu, install python3-venv."
        _run(sys.executable, "-m", "venv", "--clear", _VENV, failure=advice)
    print(f"Installing into {_VENV}. This needs the internet once.", file=sys.stderr)
    project = f"{_TOP}[{extras}]" if extras else _TOP
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    _run(_PYTHON, *install, project, failure="The libraries could not be installed.")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    main(*sys.argv[1:])
