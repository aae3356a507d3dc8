"""The generator. What a seed gives is a promise."""
