"""Buttons, and the screens that hold them."""
