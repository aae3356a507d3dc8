title: More gaps
box: 1x3
puzzle: |
  . 3 .
  3 . .
  2 . 3
