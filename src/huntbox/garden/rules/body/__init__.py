"""The parts of an animal: its genes, its energy, its memory, its senses and its steering."""
