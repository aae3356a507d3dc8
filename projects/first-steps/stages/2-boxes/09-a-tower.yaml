title: A tower
box: 2x2
puzzle: |
  3 4
  . .
  ---
  . 2
  1 .
