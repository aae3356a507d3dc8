# yaml-language-server: $schema=../.schemas/stage.json
#
# One file can hold several stages: start each with a dash.
# Try a mistake: change a dot to a 1, build again, and read what ks-build says.

- title: Four boxes
  # A 4x4, 6x6, 8x8 or 9x9 board needs no `box`.
  puzzle: |
    1 . | 3 .
    . 4 | 1 2
    ----+----
    2 1 | . 3
    . 3 | 2 .

- title: Your own way
  # A puzzle must have exactly one solution, unless you say that any will do.
  unique: false
  puzzle: |
    1 2 | . 4
    . 4 | 1 2
    ----+----
    2 . | 4 .
    4 . | 2 .
