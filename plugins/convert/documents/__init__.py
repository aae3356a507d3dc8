"""Boards in JSON and XML."""
