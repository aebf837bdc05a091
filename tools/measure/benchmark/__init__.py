"""Measures the real scenes: python -m tools.measure.benchmark [PART...]. See docs/figures.md."""
