"""Boards in plain text, on one line or as grids."""
