"""Pure Python that rules may use: the game protocol, vectors, chance, errors and recordings."""
