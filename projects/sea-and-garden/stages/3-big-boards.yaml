- title: The open sea
  size: 9x9
  generate: {difficulty: easy, symmetry: mirror}

- title: The whole garden
  theme: garden
  size: 9x9
  generate: {difficulty: normal, symmetry: rotational}
