"""The rules of the treasure hunt. They ask nothing, print nothing and read no file."""
