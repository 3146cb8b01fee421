"""The tomb in numbers: what a learner sees, does and earns."""
