"""The plugins that come with Kid Sudoku. Each uses the public API alone, as any other would."""
