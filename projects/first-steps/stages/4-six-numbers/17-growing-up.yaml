title: Growing up
box: 2x3
puzzle: |
  3 1 . | 2 6 .
  4 6 2 | 5 . 3
  ------+------
  . 2 3 | . 4 5
  . 4 6 | 3 2 1
