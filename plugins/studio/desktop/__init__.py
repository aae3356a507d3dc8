"""What a double click needs: one studio however often it comes, and a way to speak without a console."""
