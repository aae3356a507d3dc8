"""What a command shows in a terminal, or prints for another program."""
