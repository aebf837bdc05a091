"""The game on the TV. The only package that imports pygame."""
