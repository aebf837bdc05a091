"""The shape of all that the game and the phones' page say to each other.

`python -m tools.make.phone_types` makes the page's types from these schemas.
"""
