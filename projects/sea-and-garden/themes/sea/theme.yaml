author: Kid Sudoku
license: MIT

# Each file, with the name that hints and screen readers call it by.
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
