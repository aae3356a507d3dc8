title: Three rows
box: 1x3
puzzle: |
  . 3 .
  3 2 1
  2 1 .
