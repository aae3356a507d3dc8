"""What a board is: its shape, its rules as data, and whether it keeps them."""
