"""Text while it is being typed."""
