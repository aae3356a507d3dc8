"""Measurements, each as a ratio to something else that is timed in the same run. `make bench` runs them."""
