"""What is public, under whose name, and how it is found."""
