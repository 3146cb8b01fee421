"""The parts of a creature: its genes, its energy, its memory, its senses and its steering."""
