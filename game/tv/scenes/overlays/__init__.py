"""Screens that open on top of another."""
