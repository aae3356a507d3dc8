title: One leads to another
box: 2x2
puzzle: |
  4 . | 1 2
  2 . | 3 .
  ----+----
  1 . | . 3
  3 . | 2 1
