title: Two long rows
box: 2x3
puzzle: |
  1 . 4 | 2 . 3
  5 2 3 | 6 1 .
