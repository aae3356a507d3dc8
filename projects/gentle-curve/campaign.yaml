title: Gentle curve
description: A campaign with a check of its own, which keeps each stage close to those before it.
plugins:
  ./jumps.py: {steepest: 3}
