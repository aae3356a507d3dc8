"""Where everything is kept: the database and the blobs."""
