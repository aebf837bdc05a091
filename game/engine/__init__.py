"""The rules. Pure and deterministic: no files, clock, global randomness or sentences."""
