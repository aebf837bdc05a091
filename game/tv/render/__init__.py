"""From a list of things to draw to pixels."""
