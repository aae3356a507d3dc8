title: First steps
description: From one row of three to a whole 6x6 board, for a child of four and up.
author: Kid Sudoku
language: en
license: MIT
