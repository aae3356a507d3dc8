"""Boards in CSV and in workbooks."""
