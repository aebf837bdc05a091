"""What every part may ask of the computer: where files are, and a background thread."""
