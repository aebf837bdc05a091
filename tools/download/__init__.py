"""Builds the archive that players download. `tools/package` runs it."""
