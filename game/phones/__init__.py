"""Phones as private cards and controllers. Importing this package loads no server."""
