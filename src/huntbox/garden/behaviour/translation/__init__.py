"""Translating behaviours into Python that Numba compiles, and that does just what they do.

Numba never sees a user's code, since it accepts much that it runs differently. The translator
works out the kind of every value, and refuses, with its line, whatever it does not know to be the
same on both engines. It writes a check wherever Python would raise an exception.
"""
