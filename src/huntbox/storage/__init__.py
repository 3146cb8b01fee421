"""Reading people's files, writing safely, and keeping recordings and saves."""
