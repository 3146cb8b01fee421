"""Building the objects of the tomb's rules, for plain Python and for compiled batches."""
