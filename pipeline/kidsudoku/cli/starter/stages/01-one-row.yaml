# yaml-language-server: $schema=../.schemas/stage.json
#
# The smallest puzzle: one row that needs a 1, a 2 and a 3.

title: One row

# A box is a block of cells that holds every number once. This one is 1 row by 3 columns.
box: 1x3

# Write a digit for each number that is given, and a dot for each empty cell.
# Keep the two spaces before each row.
puzzle: |
  1 . 3
