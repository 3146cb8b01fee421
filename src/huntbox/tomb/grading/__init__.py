"""Checking a student's program against the tomb's rules."""
