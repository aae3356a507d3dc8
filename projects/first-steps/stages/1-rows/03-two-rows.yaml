title: Two rows
box: 1x3
puzzle: |
  2 . 1
  3 1 .
