"""A coverage-guided fuzzer for every parser of ours: `make fuzz`, or `make fuzz FUZZ="svg --seconds 600"`."""
