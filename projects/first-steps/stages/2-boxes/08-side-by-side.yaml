title: Side by side
box: 2x2
puzzle: |
  1 4 | . 2
  . 2 | . 4
