"""Hues and Cues for the TV. Every module is internal; docs/commands.md says what is public."""

__version__ = "1.2.0"
