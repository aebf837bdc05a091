"""Text in, values out: records, line-ups and settings."""
