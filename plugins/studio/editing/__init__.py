"""What every edit is made with: a draft of the files, and the history that can undo it."""
