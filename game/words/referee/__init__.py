"""What a cue may be."""
