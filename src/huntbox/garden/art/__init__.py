"""The garden's figures. Each is drawn from primitives, facing +x, within 1 of its own origin."""
