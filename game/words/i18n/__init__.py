"""Translations, and messages about files and flags."""
