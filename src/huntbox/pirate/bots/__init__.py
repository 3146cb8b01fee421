"""The computer pirates, and the odds behind the expert and the hint."""
