"""The garden's art. A figure is drawn from simple shapes, facing +x, within 1 of its origin."""
