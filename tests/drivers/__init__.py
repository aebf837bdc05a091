"""Ways to play the real game by events, for the tests and the tools."""
