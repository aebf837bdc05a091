"""Runs each part in a process of its own, and exits with 1 if a budget is missed."""

import importlib
import os
import subprocess
import sys

PARTS = ("frames", "process", "memory", "computer", "pace", "phones", "history")


def main(parts: list[str]) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if not set(parts) <= set(PARTS):
        print(f"The parts are: {', '.join(PARTS)}", file=sys.stderr)
        return 2
    if len(parts) != 1:
        command = [sys.executable, "-m", "tools.measure.benchmark"]
        return max(subprocess.call([*command, part]) for part in parts or PARTS)
    figures = importlib.import_module(f"tools.measure.benchmark.{parts[0]}").measure()
    print(*figures, sep="\n")
    return any(figure.missed for figure in figures)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
