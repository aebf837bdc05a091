"""Hues and Cues for the TV. Every module here is internal; docs/commands.md lists what is public."""

__version__ = "1.0.0"
