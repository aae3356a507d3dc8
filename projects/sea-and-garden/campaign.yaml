title: Sea and garden
description: Picture puzzles that grow from four fish to a whole garden.
author: Kid Sudoku
language: en
license: MIT
theme: sea
seed: 2718
plugins:
  book: {per_page: 2, cutouts: true}
