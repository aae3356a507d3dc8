"""How many solutions a puzzle has, and which: the search in Python, and the way to the C kernel."""
