"""The rules of the treasure hunt. Start with `hunt.py`.

The rules ask nothing, print nothing and read no file. A seat is a player's number, from 0.
"""
