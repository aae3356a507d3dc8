# yaml-language-server: $schema=../../.schemas/theme.json
#
# This file is optional. Without it, the pictures in this folder are used in the order of their names.

author: Kid Sudoku
license: MIT

# Each file, with the name that hints and screen readers call it by. Only those listed here are used.
pictures:
  1-fish.svg: fish
  2-star.svg: starfish
  3-whale.svg: whale
  4-crab.svg: crab
  5-turtle.svg: turtle
  6-octopus.svg: octopus
  7-shell.svg: shell
  8-boat.svg: boat
  9-jellyfish.svg: jellyfish
