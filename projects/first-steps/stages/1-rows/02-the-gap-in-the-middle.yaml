title: The gap in the middle
box: 1x3
size: 1x3
puzzle: |
  3 . 1
