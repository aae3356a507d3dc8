"""Loads, schedules and writes. It knows no output format; `kidsudoku` exports its public part."""
