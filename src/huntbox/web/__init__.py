"""Huntbox in a browser: its back end, the Python half of each page, and building the site."""
