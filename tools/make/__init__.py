"""Scripts that make the assets and the README's pictures."""
