title: Look across
box: 2x2
puzzle: |
  . . | . .
  . 3 | 1 4
  ----+----
  . . | . 2
  . . | 3 1
