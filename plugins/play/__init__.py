"""`ks-play`, the terminal helper for solving."""
