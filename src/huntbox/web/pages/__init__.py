"""The Python half of each page of the site. Each module has a `PAGE`, a subclass of `Page`."""
