"""The people who have played here, their cues and their games."""
