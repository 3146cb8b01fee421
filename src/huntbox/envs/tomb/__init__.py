"""The tomb as an environment: an agent's observations, actions and rewards."""
