title: Little detective
box: 2x2
puzzle: |
  . . | . 1
  . . | . 4
  ----+----
  3 . | . .
  1 . | . 3
