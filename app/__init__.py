"""The download: a folder with the studio, `ks-build` and `ks-play`, which needs no Python. `make app` builds it."""
