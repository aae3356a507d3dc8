"""What the server answers: the API, the gallery, and each campaign's page and book."""
