# yaml-language-server: $schema=../../.schemas/theme.json
#
# This file is optional. Without it, the pictures in this folder are used in the order of their names.

author: Kid Sudoku
license: MIT

# Each file, with the name that hints and screen readers call it by. Only those listed here are used.
pictures:
  1-sun.svg: sun
  2-ladybird.svg: ladybird
  3-tree.svg: tree
  4-butterfly.svg: butterfly
  5-flower.svg: flower
  6-snail.svg: snail
  7-carrot.svg: carrot
  8-grapes.svg: bunch of grapes
  9-mushroom.svg: mushroom
