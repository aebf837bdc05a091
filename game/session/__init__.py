"""A game being played, with no window and no socket."""
