"""Which phone is which person."""
