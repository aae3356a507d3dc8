"""`ks-server`. It needs the extra `server`, so nothing is imported until it runs."""
