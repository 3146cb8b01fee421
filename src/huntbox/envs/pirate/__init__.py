"""The pirate game in numbers: what a learner sees, does and earns."""
