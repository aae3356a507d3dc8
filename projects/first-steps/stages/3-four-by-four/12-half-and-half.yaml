title: Half and half
box: 2x2
puzzle: |
  2 . | . .
  4 . | 1 2
  ----+----
  3 4 | . 1
  . . | 3 .
