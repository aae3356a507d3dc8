# yaml-language-server: $schema=../.schemas/stage.json
#
# A board can be any rectangle of whole boxes. Bars and spaces are only there for your eyes.

title: Two boxes
box: 2x2
puzzle: |
  2 . | 4 1
  . 1 | . 2
