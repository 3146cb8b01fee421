"""Gymnasium and PettingZoo environments on the games' own rules."""
