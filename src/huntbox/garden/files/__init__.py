"""The garden's files: scenarios and their settings in, tracks and the census out."""
