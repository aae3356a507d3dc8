# Both ways of filling this box are right, so the child cannot lose.
title: Your own way
box: 2x2
puzzle: |
  1 .
  . 4
unique: false
