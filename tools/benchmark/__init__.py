"""Measures the real scenes. Usage: python -m tools.benchmark [PART...]; see docs/speed.md."""
