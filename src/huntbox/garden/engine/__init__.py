"""Running the garden's rules, as plain Python or compiled, and reading the results."""
