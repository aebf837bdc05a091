"""The window, the screens and the sound."""
