"""Solving as a person does: the ladder of techniques, its steps, and the level that follows."""
