"""OKLab, and the board's colours."""
