"""The garden in numbers: what a learner sees, does and earns."""
